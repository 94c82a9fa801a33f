"""A solution in words: hints, reasoning, and how several solutions differ."""

from collections.abc import Iterator, Mapping, Sequence

from puzzles.hanami.lines import Line, lines_of, trick_of
from rules.hanami import steps
from rules.hanami.engine import contest, ending
from rules.hanami.engine.contest import Contest, Touching
from rules.hanami.engine.reasons import verdict_in_words
from rules.hanami.engine.scoring import Score, score
from rules.hanami.engine.state import State
from rules.hanami.model import Ability, Placed, Position
from rules.hanami.steps import Action
from rules.hanami.tiles import TOKENS, Kind
from rules.reading.words import counted, listed
from solver.hanami.answer import Solution

QUESTION = "Find the turn that ends the game with you as its only winner."
PLAN_HINT = "Begin with the draw tile, and have an answer ready for every tile in your pile."


def hints(position: Position, solution: Solution, themes: Sequence[str]) -> tuple[str, ...]:
    line = lines_of(position, solution)[0]
    twists = {
        "forced-tie": " A tie can be as good as a capture.",
        "gift": " You need not win every token.",
        "tie-break": " Count the tie-breaks too.",
    }
    twist = next((words for theme, words in twists.items() if theme in themes), "")
    found = [f"Aim for this ending: {_ending(line)}.{twist}"]
    if line.parks:
        found.append(f"The turn resolves {'only ' * (len(line.parks) == 1)}{listed(line.parks)}.")
    tools = [_tool(trick) for action in solution.actions if (trick := trick_of(action))]
    if solution.is_plan:
        found.append(PLAN_HINT)
    elif tools:
        found.append(f"It takes {counted(solution.size, 'action')}, using {listed(tools)}.")
    elif solution.size:
        found.append(f"It takes {counted(solution.size, 'tile')}, with no trick or ability.")
    return tuple(found)


def _tool(trick: str) -> str:
    return f"your {trick.replace('-', ' ')}" if trick in tuple(Ability) else f"the {trick} tile"


def _ending(line: Line) -> str:
    words = {
        ending.TIES_FULL: "the four tie spaces are full",
        ending.STALEMATE: "every player has passed",
    }
    return listed(words.get(why, f"no {why} is left in the parks") for why in line.after.endings)


def reasoning(position: Position, solution: Solution) -> tuple[str, ...]:
    lines = lines_of(position, solution)
    line = lines[0]
    paragraphs = [_state_of_play(position)]
    if solution.then:
        tiles = sorted(solution.then)
        paragraphs.append(
            f"No one turn wins whatever is drawn, but after {listed(solution.actions, 'and then')} "
            f"each of the {len(tiles)} kinds of tile has an answer. Suppose that {tiles[0]} comes."
        )
    story = [sentence for action in line.actions if (sentence := _trick_told(line, action))]
    story += [_contest_told(line, result) for result in line.contests]
    if story:
        paragraphs.append(" ".join(story))
    return (*paragraphs, f"The game ends, as {_ending(line)}. {_score_told(line)}")


def _state_of_play(position: Position) -> str:
    now = score(State(position).collected)
    return f"Before the turn, {_leads(now)}."


def _leads(result: Score) -> str:
    by_player: dict[str | None, list[str]] = {}
    for token in TOKENS:
        by_player.setdefault(result.majorities[token], []).append(token)
    parts = [
        f"{name or 'nobody'} leads in {listed(tokens, 'and' if name else 'or')}"
        for name, tokens in sorted(by_player.items(), key=lambda item: item[0] is None)
    ]
    return ", and ".join([", ".join(parts[:-1]), parts[-1]]) if len(parts) > 1 else parts[0]


def _trick_told(line: Line, action: Action) -> str:
    before, after = line.position.tiles, line.after.tiles

    def named(space: str, tiles: Mapping[str, Placed]) -> str:
        placed = tiles.get(space) or after[space]
        owner = "your" if placed.owner == line.hero else f"{placed.owner}'s"
        return f"{owner} {placed.tile}"

    match action:
        case steps.Move(source, target):
            return f"The move tile fills {source}, and sends {named(target, after)} to {target}."
        case steps.Place(tile, space) if tile.kind is Kind.COVER:
            return f"The cover turns {space} into a cat of {tile.strength}."
        case steps.Place(tile, space, facing) if tile.kind is Kind.COPY:
            faced = named(facing, after) if isinstance(facing, str) and facing in after else ""
            return f"The copy at {space} {f'counts as {faced}' if faced else 'only fills a gap'}."
        case steps.SwapTokens(_, first, first_park, second, second_park):
            return f"The swap puts the {first} in {second_park} and the {second} in {first_park}."
        case steps.Takoyaki(give, take):
            return f"Takoyaki gives up one {give} for the {take} on the tie spaces."
        case steps.Taiyaki(tile, space):
            return f"Taiyaki makes your {tile} a boat at {space}, where it counts for every type."
        case steps.Dango(tile):
            return f"Dango places your {tile} as if it were fast."
        case steps.TurnDown(_, space):
            return f"Face down, {named(space, before)} at {space} counts for nothing."
        case steps.GreenTea(first, second):
            swapped = f"{named(first, before)} to {second}, and {named(second, before)} to {first}"
            return f"Green tea brings {swapped}."
        case steps.Bicycle(source, target):
            return f"The bicycle slides {named(source, before)} from {source} to {target}."
    return ""


def _contest_told(line: Line, result: Contest) -> str:
    def total(player: str) -> str:
        own = (_counts(tile, result) for tile in result.touching if tile.placed.owner == player)
        parts = [str(amount) for amount in own if amount]
        working = f" ({' + '.join(parts)})" if len(parts) > 1 else ""
        return f"{'you' if player == line.hero else player} {result.totals[player]}{working}"

    ranked = sorted(result.totals, key=lambda player: -result.totals[player])
    figures = ", ".join(total(player) for player in ranked if result.totals[player])
    fate = {None: "is tied", line.hero: "is yours"}.get(result.winner, f"goes to {result.winner}")
    return f"The {result.token} at {result.park} {fate}: {figures or 'nobody has any strength'}."


def _counts(tile: Touching, result: Contest) -> int:
    return contest.strength(tile.placed, tile.faced, result.token)


def _score_told(line: Line) -> str:
    result = line.score
    told = f"Now {_leads(result)}, so {verdict_in_words(result)}"
    if result.decided_by == "majority":
        return f"{told}."
    stage = len(result.stages) - 1
    level = result.stages[stage - 1][1]
    figures = sorted((result.standings[player][stage] for player in level), reverse=True)
    return f"{told}: {figures[0]} to {figures[1]}."


def contrast(position: Position, found: Sequence[Solution]) -> Iterator[str]:
    shared = set.intersection(*(set(solution.identity) for solution in found))
    yield f"All of these have: {', '.join(sorted(shared))}" if shared else "They share no action."
    for number, solution in enumerate(found, 1):
        line = lines_of(position, solution)[0]
        own = ", ".join(action for action in solution.identity if action not in shared)
        resolves = listed(line.parks) or "no park"
        yield f"{number:>3}. has {own or 'no more'}; it resolves {resolves}, and {_ending(line)}."
