"""A solution in words: hints, reasoning, and how several solutions differ."""

from collections.abc import Iterator, Mapping, Sequence

from puzzles.hanami.explain import narration
from puzzles.hanami.explain.narration import several
from puzzles.hanami.explain.played_turn import Line, lines_of, played, trick_of
from puzzles.hanami.grade.themes import GIFT, forced_ties
from rules.english import listed, sentence
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import ending
from rules.hanami.engine.scoring import score
from rules.hanami.engine.state import State
from rules.hanami.model import TIE_SPACES, Ability, Placed, Position
from rules.hanami.steps import Action
from rules.hanami.tiles import NUMBERED, TOKENS, TYPED, Kind, Tile, Token
from solver.hanami.answer import Solution

QUESTION = "Find the turn that ends the game with you as its only winner."

_TWISTS = {
    GIFT: "You need not take every token yourself.",
    "forced-tie": "A {tied} token has to be tied.",
    "tie-break": "Remember the tie-breaks.",
    "two-parks": "One park will not be enough.",
}
_PLACING = ("your dango", "your taiyaki")
_BRANCHES_TOLD = 4


def hints(position: Position, solution: Solution, themes: Sequence[str]) -> tuple[str, ...]:
    """The first looks at the score, the second at the place, and the third at the means."""
    lines = lines_of(position, solution)
    line = lines[0]
    twist = next((advice for theme, advice in _TWISTS.items() if theme in themes), "")
    tied = next((tie.token for tie, _ in forced_ties(line)), "")
    first = f"{_task(line)} {twist.format(tied=tied)}".strip()
    place = f"The turn surrounds {listed(line.parks) or 'no park'}, and then {_ending(line)}."
    if len({(*other.parks, *other.after.endings) for other in lines}) > 1:
        place += " That is for one of the draws; others go differently."
    return first, place, _means(solution)


def _task(line: Line) -> str:
    hero, now = line.hero, score(State(line.position).collected)
    if now.winners == (hero,):
        return "You are ahead already. How can the game end without costing you the lead?"
    fate = "share the victory" if now.winners[1:] else "win"
    after = line.score.majorities
    swings = [token for token in TOKENS if now.majorities[token] != after[token]]
    where = f"Look at the count in {listed(swings)}." if swings else "No point has to change hands."
    if len(swings) == len(TOKENS):
        where = "All three points can change hands."
    leaders = narration.names(now.winners, hero)
    return f"If the game ended now, {leaders} would {fate}. {where}"


def _means(solution: Solution) -> str:
    if solution.is_plan:
        return "Place the draw tile before your other tiles, with an answer ready for every draw."
    tools = [_tool(trick) for action in solution.actions if (trick := trick_of(action))]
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


def _tool(trick: str) -> str:
    return f"your {trick.replace('-', ' ')}" if trick in tuple(Ability) else f"the {trick} tile"


def _ending(line: Line) -> str:
    told = {
        ending.TIES_FULL: "the four tie spaces are full",
        ending.STALEMATE: "every player has passed",
    }
    reasons = [told[why] for why in line.after.endings if why in told]
    if gone := [why for why in line.after.endings if why in TOKENS]:
        reasons.append(f"no {listed(gone, 'or')} is left in the parks")
    return listed(reasons)


def reasoning(
    position: Position, solution: Solution, themes: Sequence[str], tries: Sequence[Solution]
) -> tuple[str, ...]:
    """Where things stand, what the turn does, how it scores, and why no part can be spared."""
    lines = lines_of(position, solution)
    line, hero = lines[0], position.to_move
    # A copy is told last, as it may face what the other actions place.
    ordered = sorted(line.actions, key=lambda action: trick_of(action) == Kind.COPY)
    story = [told for action in ordered if (told := _trick_told(line, action))]
    story += [narration.working(result, hero) for result in line.contests]
    if solution.then:
        story.insert(0, f"Suppose that you draw the {min(solution.then)}.")
    outcome = (
        f"The game ends, as {_ending(line)}. "
        f"Now {narration.leads(line.score, hero)}, so {narration.verdict(line.score, hero)}."
    )
    last = _other_draws(solution, lines) if solution.then else _why_needed(line, tries)
    paragraphs = [_state_of_play(line)], story, [outcome, *_morals(line, themes)], list(last)
    return tuple(" ".join(paragraph) for paragraph in paragraphs if paragraph)


def _morals(line: Line, themes: Sequence[str]) -> Iterator[str]:
    if GIFT in themes:
        yield "Giving a token away is the price of ending the game."
    yield from _useful_losses(line)
    if "forced-tie" in themes:
        tie, rival = next(forced_ties(line))
        yield f"Had {rival} taken the {tie.token} at {tie.park}, you would not have won."


def _useful_losses(line: Line) -> Iterator[str]:
    """A token that one rival must get, so that another does not score."""
    for lost in line.contests:
        if lost.winner and lost.winner != line.hero:
            without = line.score_with(lost.winner, lost.token, -1)
            if without.winners != (line.hero,):
                yield (
                    f"It helps you that {lost.winner} takes the {lost.token} at {lost.park}: "
                    f"if nobody does, {narration.leads(without, line.hero, [lost.token])}, "
                    f"and {narration.verdict(without, line.hero)}."
                )


def _state_of_play(line: Line) -> str:
    position = line.position
    told = f"Before the turn, {narration.leads(score(State(position).collected), line.hero)}."
    if gone := [token for token in TOKENS if token in line.after.endings]:
        return " ".join([told, *(_last_of(position, token) for token in gone)])
    if ending.TIES_FULL in line.after.endings:
        needed = several(TIE_SPACES - len(position.ties), "more tie")
        return f"{told} {sentence(f'{needed} would end the game')}"
    return told


def _last_of(position: Position, token: Token) -> str:
    parks = [park for park, held in position.tokens.items() if token in held]
    return f"The last {token} {'tokens lie' if parks[1:] else 'lies'} at {listed(parks)}."


def _other_draws(plan: Solution, lines: Sequence[Line]) -> Iterator[str]:
    yield "The win needs the tile that you draw, whichever it is."
    branches = list(zip(sorted(plan.then or ()), lines, strict=True))[1:]
    for tile, line in branches[:_BRANCHES_TOLD]:
        rest = listed(line.actions[len(plan.actions) :]) or "nothing more"
        awards = (
            f": {narration.clauses(narration.awards(line.contests, line.hero))}"
            if line.contests
            else ""
        )
        yield f"If you draw the {tile}, play {rest}{awards}."
    if branches[_BRANCHES_TOLD:]:
        yield "Every other draw has its answer too."


def _why_needed(line: Line, tries: Sequence[Solution]) -> Iterator[str]:
    """What goes wrong without each action, unless a try shows it."""
    for index, action in enumerate(line.actions if line.actions[1:] else ()):
        part = played(line.position, line.actions[:index] + line.actions[index + 1 :])
        # That a park needs its gaps filled goes without saying.
        if part is None or part.wins or not part.contests or Solution(part.actions) in tries:
            continue
        fates = {(c.park, c.token, c.winner) for c in line.contests}
        changed = [c for c in part.contests if (c.park, c.token, c.winner) not in fates]
        effects = narration.awards(changed, line.hero)
        if still_open := [park for park in line.parks if park not in part.parks]:
            effects.append(
                f"{listed(still_open)} {'are' if still_open[1:] else 'is'} not surrounded"
            )
        if not part.after.over:
            yield f"Without {_named(action)}, {narration.clauses([*effects, 'the game goes on'])}."
            continue
        swings = [t for t in TOKENS if part.score.majorities[t] != line.score.majorities[t]]
        cause = f"{narration.leads(part.score, line.hero, swings)}, so " if swings else ""
        end = f"the game still ends, but {cause}{narration.verdict(part.score, line.hero)}"
        lost = f"{narration.clauses(effects)}; " if effects else ""
        yield f"Without {_named(action)}, {lost}{end}."


def _named(action: Action) -> str:
    trick = trick_of(action)
    return _tool(trick) if trick else f"the {action}"


def _trick_told(line: Line, action: Action) -> str:
    before, after = line.position.tiles, line.after.tiles

    def named(space: Space, tiles: Mapping[Space, Placed]) -> str:
        placed = tiles[space]
        tile = placed.under if placed.under and placed != before.get(space) else placed.tile
        owner = "your" if placed.owner == line.hero else f"{placed.owner}'s"
        return f"{owner} {_tile_name(tile)}"

    match action:
        case steps.Move(source, target):
            return f"The move tile takes {named(target, after)} from {source} to {target}."
        case steps.Place(tile, space) if tile.kind is Kind.COVER:
            hidden = after[space].under or tile
            counts = f"counts {tile.strength} for every type"
            return f"The cover goes over your {_tile_name(hidden)} at {space}, and {counts}."
        case steps.Place(tile, space, facing) if tile.kind is Kind.COPY:
            return _copy_told(space, str(facing), after)
        case steps.SwapTokens(_, first, first_park, second, second_park):
            return f"The swap puts the {first} in {second_park} and the {second} in {first_park}."
        case steps.Takoyaki(give, take):
            return f"Takoyaki gives up one {give} for the {take} on the tie spaces."
        case steps.Taiyaki(tile, space):
            return f"Taiyaki makes your {tile} a boat at {space}, where it counts for every type."
        case steps.Dango(tile):
            return f"Dango places your {tile} as if it were fast, so any one tile can still follow."
        case steps.TurnDown(_, space):
            return f"Turned face down, {named(space, before)} at {space} counts for nothing."
        case steps.GreenTea(first, second):
            swapped = f"{named(first, before)} to {second}, and {named(second, before)} to {first}"
            return f"Green tea brings {swapped}."
        case steps.Bicycle(source, target):
            return f"The bicycle slides {named(source, before)} from {source} to {target}."
    return ""


def _copy_told(space: Space, facing: Space, tiles: Mapping[Space, Placed]) -> str:
    faced = tiles.get(facing)
    if faced is None or faced.face_down or not faced.tile.strength:
        return f"The copy only fills {space}, and adds no strength."
    plain = faced.tile.kind in TYPED and not faced.as_boat
    counts = f"{faced.tile.strength} for {faced.tile.kind if plain else 'every type'}"
    faces = f"faces the {_tile_name(faced.tile)} at {facing}"
    return f"The copy at {space} {faces}, and so gives you {counts}."


def _tile_name(tile: Tile) -> str:
    return str(tile) if tile.kind in NUMBERED else f"{tile} tile"


def contrast(position: Position, found: Sequence[Solution]) -> Iterator[str]:
    """What all of the solutions have in common, and then what sets each apart."""
    shared = set.intersection(*(set(solution.identity) for solution in found))
    lines = (lines_of(position, solution)[0] for solution in found)
    ends = [f"surrounds {listed(line.parks) or 'no park'}; then {_ending(line)}" for line in lines]
    yield f"All of these have: {', '.join(sorted(shared))}." if shared else "They share no action."
    if alike := len(set(ends)) == 1:
        yield f"Each {ends[0]}."
    for number, (solution, end) in enumerate(zip(found, ends, strict=True), 1):
        own = ", ".join(action for action in solution.identity if action not in shared)
        apart = [f"adds {own or 'nothing'}"] * bool(shared) + [end] * (not alike)
        if apart:
            yield f"{number:>3}. {narration.clauses(apart)}."
