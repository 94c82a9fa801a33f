"""A solution in words: hints, reasoning, and how several solutions differ."""

from collections.abc import Iterator, Mapping, Sequence

from puzzles.hanami import variants
from puzzles.hanami.actions import special_of
from puzzles.hanami.grade.themes import GIFT, forced_ties
from rules.english import listed, sentence
from rules.hanami import steps
from rules.hanami.abilities import CARDS
from rules.hanami.board import Space
from rules.hanami.engine import ending
from rules.hanami.engine.scoring import score
from rules.hanami.engine.state import State
from rules.hanami.model import TIE_SPACES, Ability, Placed, Position
from rules.hanami.steps import Action
from rules.hanami.tiles import NUMBERED, TOKENS, TYPED, Kind, Tile, Token
from solver.hanami import narration
from solver.hanami.answer import Solution
from solver.hanami.narration import several
from solver.hanami.played_turn import PlayedTurn, play_turn, turns_of

QUESTION = "Find the turn that ends the game with you as its only winner."

_THEME_HINTS = {
    GIFT: "You need not take every token yourself.",
    "forced-tie": "A {tied} token has to be tied.",
    "tie-break": "Remember the tie-breaks.",
    "two-parks": "One park will not be enough.",
}
_PLACING = ("your dango", "your taiyaki")
_BRANCHES_TOLD = 4


def hints(position: Position, solution: Solution, themes: Sequence[str]) -> tuple[str, ...]:
    """Three hints: about the score, about the parks, and about the tiles and ability needed."""
    turns = turns_of(position, solution)
    turn = turns[0]
    advice = next((advice for theme, advice in _THEME_HINTS.items() if theme in themes), "")
    tied = next((tie.token for tie, _ in forced_ties(turn)), "")
    first = f"{_score_hint(turn)} {advice.format(tied=tied)}".strip()
    place = f"The turn surrounds {listed(turn.parks) or 'no park'}, and then {_ending(turn)}."
    if len({(*other.parks, *other.after.endings) for other in turns}) > 1:
        place += " That is for one of the draws; others go differently."
    return first, place, _tools_hint(solution)


def _score_hint(turn: PlayedTurn) -> str:
    hero, now = turn.hero, score(State(turn.position).collected)
    if now.winners == (hero,):
        return "You are ahead already. How can the game end without costing you the lead?"
    fate = "share the victory" if now.winners[1:] else "win"
    after = turn.score.majorities
    swings = [token for token in TOKENS if now.majorities[token] != after[token]]
    where = f"Look at the count in {listed(swings)}." if swings else "No point has to change hands."
    if len(swings) == len(TOKENS):
        where = "All three points can change hands."
    leaders = narration.names(now.winners, hero)
    return f"If the game ended now, {leaders} would {fate}. {where}"


def _tools_hint(solution: Solution) -> str:
    if solution.is_plan:
        return "Place the draw tile before your other tiles, with an answer ready for every draw."
    tools = [_tool(special) for action in solution.actions if (special := special_of(action))]
    if not solution.size:
        return "Is there any tile that you can place?"
    if not tools:
        return (
            f"It takes {several(solution.size, 'tile')}, and no ability, copy, move, cover or draw."
        )
    tools = [f"a tile placed by {tool}" if tool in _PLACING else tool for tool in tools]
    plain, tiles = solution.size - len(tools), any("tile" in tool for tool in tools)
    others = [several(plain, "other tile" if tiles else "tile")] if plain else []
    return f"It takes {listed([*tools, *others])}."


def _tool(special: str) -> str:
    is_ability = special in tuple(Ability)
    return f"your {special.replace('-', ' ')}" if is_ability else f"the {special} tile"


def _ending(turn: PlayedTurn) -> str:
    return narration.ending(turn.after.endings)


def reasoning(
    position: Position, solution: Solution, themes: Sequence[str], tries: Sequence[Solution]
) -> tuple[str, ...]:
    """Paragraphs on the standings, the turn, the final score, and why each action is needed."""
    turns = turns_of(position, solution)
    turn, hero = turns[0], position.to_move
    # A copy is told last, as it may face what the other actions place.
    ordered = sorted(turn.actions, key=lambda action: special_of(action) == Kind.COPY)
    play = [told for action in ordered if (told := _describe_special(turn, action))]
    play += [narration.sums(result, hero) for result in turn.contests]
    if solution.then:
        play.insert(0, f"Suppose that you draw the {min(solution.then)}.")
    outcome = f"The game ends, as {_ending(turn)}. Now {narration.scoring(turn.score, hero)}."
    last = _other_draws(solution, turns) if solution.then else _why_needed(turn, tries)
    paragraphs = [_state_of_play(turn)], play, [outcome, *_theme_remarks(turn, themes)], list(last)
    return tuple(" ".join(paragraph) for paragraph in paragraphs if paragraph)


def _theme_remarks(turn: PlayedTurn, themes: Sequence[str]) -> Iterator[str]:
    if GIFT in themes:
        yield "Giving a token away is the price of ending the game."
    yield from _useful_losses(turn)
    if "forced-tie" in themes:
        tie, rival = next(forced_ties(turn))
        yield f"Had {rival} taken the {tie.token} at {tie.park}, you would not have won."


def _useful_losses(turn: PlayedTurn) -> Iterator[str]:
    """A sentence for each token that one rival must get so that another does not score."""
    for lost in turn.contests:
        if lost.winner and lost.winner != turn.hero:
            without = turn.score_with(lost.winner, lost.token, -1)
            if without.winners != (turn.hero,):
                yield (
                    f"It helps you that {lost.winner} takes the {lost.token} at {lost.park}: "
                    f"if nobody does, {narration.leads(without, turn.hero, [lost.token])}, "
                    f"and {narration.verdict(without, turn.hero)}."
                )


def _state_of_play(turn: PlayedTurn) -> str:
    position = turn.position
    told = f"Before the turn, {narration.leads(score(State(position).collected), turn.hero)}."
    if gone := [token for token in TOKENS if token in turn.after.endings]:
        return " ".join([told, *(_last_of(position, token) for token in gone)])
    if ending.TIES_FULL in turn.after.endings:
        needed = several(TIE_SPACES - len(position.ties), "more tie")
        return f"{told} {sentence(f'{needed} would end the game')}"
    return told


def _last_of(position: Position, token: Token) -> str:
    parks = [park for park, held in position.tokens.items() if token in held]
    return f"The last {token} {'tokens lie' if parks[1:] else 'lies'} at {listed(parks)}."


def _other_draws(plan: Solution, turns: Sequence[PlayedTurn]) -> Iterator[str]:
    yield "The win needs the tile that you draw, whichever it is."
    branches = list(zip(sorted(plan.then or ()), turns, strict=True))[1:]
    for tile, turn in branches[:_BRANCHES_TOLD]:
        rest = listed(turn.actions[len(plan.actions) :]) or "nothing more"
        awards = narration.awards(turn.contests, turn.hero)
        result = f": {narration.clauses(awards)}" if awards else ""
        yield f"If you draw the {tile}, play {rest}{result}."
    if branches[_BRANCHES_TOLD:]:
        yield "Every other draw has its answer too."


def _why_needed(turn: PlayedTurn, tries: Sequence[Solution]) -> Iterator[str]:
    """A sentence on what goes wrong without each action, unless a try shows it."""
    for action, rest in zip(turn.actions, variants.parts(turn.actions), strict=False):
        part = play_turn(turn.position, rest)
        # That a park needs its gaps filled goes without saying.
        if part is None or part.wins or not part.contests or Solution(part.actions) in tries:
            continue
        fates = {(c.park, c.token, c.winner) for c in turn.contests}
        changed = [c for c in part.contests if (c.park, c.token, c.winner) not in fates]
        effects = narration.awards(changed, turn.hero)
        if still_open := [park for park in turn.parks if park not in part.parks]:
            effects.append(
                f"{listed(still_open)} {'are' if still_open[1:] else 'is'} not surrounded"
            )
        if not part.after.over:
            yield f"Without {_named(action)}, {narration.clauses([*effects, 'the game goes on'])}."
            continue
        swings = [t for t in TOKENS if part.score.majorities[t] != turn.score.majorities[t]]
        cause = f"{narration.leads(part.score, turn.hero, swings)}, so " if swings else ""
        end = f"the game still ends, but {cause}{narration.verdict(part.score, turn.hero)}"
        lost = f"{narration.clauses(effects)}; " if effects else ""
        yield f"Without {_named(action)}, {lost}{end}."


def _named(action: Action) -> str:
    special = special_of(action)
    return _tool(special) if special else f"the {action}"


def _describe_special(turn: PlayedTurn, action: Action) -> str:
    before, after = turn.position.tiles, turn.after.tiles

    def named(space: Space, tiles: Mapping[Space, Placed]) -> str:
        placed = tiles[space]
        tile = placed.under if placed.under and placed != before.get(space) else placed.tile
        owner = "your" if placed.owner == turn.hero else f"{placed.owner}'s"
        return f"{owner} {_tile_name(tile)}"

    match action:
        case steps.Move(source, target):
            return f"The move tile takes {named(target, after)} from {source} to {target}."
        case steps.Place(tile, space) if tile.kind is Kind.COVER:
            hidden = after[space].under or tile
            counts = f"counts {tile.strength} for every type"
            return f"The cover goes over your {_tile_name(hidden)} at {space}, and {counts}."
        case steps.Place(tile, space, facing) if tile.kind is Kind.COPY:
            return _describe_copy(space, str(facing), after)
    if isinstance(action, steps.AbilityUse):
        was = [named(space, before) for space in action.named_spaces() if space in before]
        operands = {each.name: getattr(action, each.name) for each in action.operands}
        return CARDS[action.ability].narration.format(was=was, **operands)
    return ""


def _describe_copy(space: Space, facing: Space, tiles: Mapping[Space, Placed]) -> str:
    faced = tiles.get(facing)
    if faced is None or faced.face_down or not faced.tile.strength:
        return f"The copy only fills {space}, and adds no strength."
    plain = faced.tile.kind in TYPED and not faced.as_boat
    counts = f"{faced.tile.strength} for {faced.tile.kind if plain else 'every type'}"
    faces = f"faces the {_tile_name(faced.tile)} at {facing}"
    return f"The copy at {space} {faces}, and so gives you {counts}."


def _tile_name(tile: Tile) -> str:
    return str(tile) if tile.kind in NUMBERED else f"{tile} tile"


def contrast(position: Position, solutions: Sequence[Solution]) -> list[str]:
    """Lines that say what the solutions have in common, and then what sets each apart."""
    shared = set.intersection(*(set(solution.identity) for solution in solutions))
    turns = (turns_of(position, solution)[0] for solution in solutions)
    ends = [f"surrounds {listed(turn.parks) or 'no park'}; then {_ending(turn)}" for turn in turns]
    common = f"All of these have: {', '.join(sorted(shared))}."
    lines = [common if shared else "They share no action."]
    if alike := len(set(ends)) == 1:
        lines.append(f"Each {ends[0]}.")
    for number, (solution, end) in enumerate(zip(solutions, ends, strict=True), 1):
        own = ", ".join(action for action in solution.identity if action not in shared)
        if apart := [f"adds {own or 'nothing'}"] * bool(shared) + [end] * (not alike):
            lines.append(f"{number:>3}. {narration.clauses(apart)}.")
    return lines
