"""Tempting turns that fail: the obvious move, and the solution's near relations."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, permutations

from puzzles.hanami.explain import narration, variants
from puzzles.hanami.explain.played_turn import TRICK_TILES, Line, lines_of, margin, played, trick_of
from puzzles.puzzle import Try
from rules.english import listed
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import choices, contest
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import TIE_SPACES, Ability, Position
from rules.hanami.tiles import TOKENS, Kind, Tile
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.claims import refute
from solver.hanami.search import solutions
from solver.hanami.search.replay import pile_of, under_way

_MOST_TRIES = 3
_NARROW = 2
_MOST_FILLINGS = 200


def grabs(position: Position) -> list[Line]:
    """The obvious moves: for each park, the plain tiles that take the most there. Best first."""
    lines = (_grab(position, park) for park in sorted(position.tokens))
    return sorted(filter(None, lines), key=lambda line: (-line.taken, len(line.actions)))


def _strongest_first(position: Position) -> list[Tile]:
    return sorted(filter(None, position.hands[position.to_move]), key=lambda t: (-t.strength, t))


def _grab(position: Position, park: Space) -> Line | None:
    board = position.board
    hand = _strongest_first(position)
    plain = [tile for tile in hand if tile.kind not in (*TRICK_TILES, Kind.BOAT)]
    gaps = contest.gaps(board, position.tiles, park)
    if len(gaps) > 1 + sum(tile.fast for tile in plain):
        return None
    water = [s for s in board.neighbours[park] if s in board.water and s not in position.tiles]
    boats = list(map(steps.Place, (tile for tile in hand if tile.kind is Kind.BOAT), water))
    lines = [
        line
        for tiles in islice(permutations(plain, len(gaps)), _MOST_FILLINGS)
        for count in range(len(boats) + 1)
        if (line := played(position, [*map(steps.Place, tiles, gaps), *boats[:count]]))
    ]
    return max(lines, key=lambda line: (line.taken, -len(line.actions)), default=None)


def tries_for(position: Position, solution: Solution, budget: Budget) -> tuple[Try[Solution], ...]:
    """The most obvious move, and then those that come nearest to winning."""
    actions = lines_of(position, solution)[0].actions
    turns = chain(
        variants.parts(actions),
        () if solution.is_plan else variants.rearranged(position, actions),
        variants.with_other_tiles(position, actions),
    )
    relations = []
    for turn in turns:
        budget.check()
        if (line := played(position, turn)) and line.contests:
            relations.append(line)
    obvious = grabs(position)
    tempting = [*obvious[:1], *sorted([*relations, *obvious], key=_temptation)]
    found = _explained(position, filter(_is_sensible, tempting), budget)
    if solution.is_plan and (other := next(_other_openings(position, solution, budget), None)):
        return (*found[: _MOST_TRIES - 1], other)
    return found


def _is_sensible(line: Line) -> bool:
    """It takes or ties a token, or ends the game narrowly, and does nothing that is of no use."""
    best = max((margin(result.totals, line.hero) for result in line.contests), default=0)
    level = line.score.decided_by != "majority"
    if best < 0 and not (line.after.over and (level or best >= -_NARROW)):
        return False
    for action in line.actions:
        if isinstance(action, steps.Place) and action.facing and not _counts(line, action.space):
            return False
    parts = (played(line.position, part) for part in variants.parts(line.actions))
    return not any(part and _result(part) == _result(line) for part in parts)


def _counts(line: Line, space: Space) -> bool:
    return any(
        tile.space == space and contest.strength(tile.placed, tile.faced, result.token)
        for result in line.contests
        for tile in result.touching
    )


def _result(line: Line) -> object:
    return repr(line.after.collected), tuple(line.parks), len(line.after.ties)


def _temptation(line: Line) -> tuple[object, ...]:
    """Lowest for a turn that ends the game a hair short of winning, with few actions."""
    standings = line.score.standings
    rival = max(standing for name, standing in standings.items() if name != line.hero)
    shortfall = tuple(
        max(0, theirs - ours) for theirs, ours in zip(rival, standings[line.hero], strict=True)
    )
    tricks = sum(bool(trick_of(action)) for action in line.actions)
    ties_short = 0 if line.after.over else TIE_SPACES - len(line.after.ties)
    behind = -sum(min(0, margin(result.totals, line.hero)) for result in line.contests)
    return ties_short, shortfall, -line.taken, tricks, len(line.actions), behind, str(line.actions)


def _other_openings(position: Position, plan: Solution, budget: Budget) -> Iterator[Try[Solution]]:
    """The draw tile changes places with a tile that the plan leaves for later."""
    *before, draw = plan.actions
    assert isinstance(draw, steps.Place | steps.Dango)
    for line in lines_of(position, plan):
        rest = line.actions[len(plan.actions) :]
        for later in rest:
            if not isinstance(later, steps.Place) or later.space == draw.space:
                continue
            opening = (*before, replace(draw, space=later.space))
            finish = [replace(later, space=draw.space) if it is later else it for it in rest]
            for found in _failed_opening(position, Solution(opening), budget):
                if (shown := played(position, (*opening, *finish), line.top)) and not shown.wins:
                    example = f"Say that you draw the {line.top}, and play {listed(finish)}."
                    found = Try(found.move, f"{found.reason} {example} {narration.failure(shown)}")
                yield found


def _failed_opening(position: Position, move: Solution, budget: Budget) -> Iterator[Try[Solution]]:
    if not try_fault(position, move, budget) and (why := refute(position, move, budget)):
        yield Try(move, why.replace("`", ""))


def _lucky_openings(position: Position, budget: Budget) -> Iterator[Try[Solution]]:
    """The draws that win with some tiles but not all. Those that win with most come first."""
    tops, wins = sorted(set(pile_of(position))), Counter[Solution]()
    for top in tops if tops[1:] else ():
        lucky = replace(position, piles={**position.piles, position.to_move: (top,)})
        openings = (_up_to_draw(move.actions) for move in islice(solutions(lucky, budget), 3))
        wins.update(dict.fromkeys(map(Solution, filter(None, openings)), 1))
    for opening, _ in wins.most_common():
        yield from _failed_opening(position, opening, budget)


def _up_to_draw(actions: Sequence[steps.Action]) -> tuple[steps.Action, ...]:
    """Any ability, and the draw tile. It is empty if the turn does not draw."""
    draws = [action for action in actions if trick_of(action) == Kind.DRAW][:1]
    uses = [action for action in actions if trick_of(action) in tuple(Ability)]
    return (*uses, *draws) if draws else ()


def _explained(
    position: Position, lines: Iterable[Line], budget: Budget
) -> tuple[Try[Solution], ...]:
    """The first few that fail, each in a different way."""
    found: dict[object, Try[Solution]] = {}
    for line in lines:
        way = _result(line)
        move = Solution(line.actions or (steps.Pass(),))
        if way not in found and not line.wins and not try_fault(position, move, budget):
            found[way] = Try(move, narration.failure(line))
        if len(found) == _MOST_TRIES:
            break
    return tuple(found.values())


def try_fault(position: Position, move: Solution, budget: Budget) -> str | None:
    if refute(position, move, budget) is None:
        return "it wins"
    tops: list[Tile | None] = list(dict.fromkeys(pile_of(position))) or [None]
    orders = list(islice(permutations(move.actions), _MOST_FILLINGS))
    lines = [next(filter(None, (played(position, o, top) for o in orders)), None) for top in tops]
    if not any(lines):
        return f"it is not legal: {_breach(position, move)}"
    return "it wins" if all(line and line.wins for line in lines) else None


def _breach(position: Position, move: Solution) -> str:
    try:
        under_way(position, move.actions, pile_of(position)).finish_turn()
    except IllegalAction as illegal:
        return str(illegal)
    return ""


def near_misses(position: Position, budget: Budget) -> tuple[Try[Solution], ...]:
    """Lucky draws, turns that would win with one token more or that end the game, and grabs."""
    hero = position.to_move
    counts = {token: position.count(hero, token) for token in TOKENS}
    richer = [counts | {token: counts[token] + 1} for token in TOKENS]
    kinder = [replace(position, collected={**position.collected, hero: held}) for held in richer]
    # With such a lead, any turn that ends the game wins.
    kinder.append(
        replace(position, collected={hero: dict.fromkeys(TOKENS, len(position.tokens) + 1)})
    )
    if len(position.ties) + 1 < TIE_SPACES:
        kinder.append(replace(position, ties=(*position.ties, TOKENS[0])))
    turns = [move.actions for variant in kinder for move in islice(solutions(variant, budget), 3)]
    turns += [line.actions for line in grabs(position)]
    turns += [other for turn in turns for other in variants.with_other_tiles(position, turn)]
    lines = [line for turn in turns if (line := played(position, turn))]
    nearest = _explained(position, sorted(lines, key=_temptation) or _first_steps(position), budget)
    return (*islice(_lucky_openings(position, budget), 1), *nearest)


def _first_steps(position: Position) -> Iterator[Line]:
    """Where no park can be surrounded: a tile by the park that is nearest to it, or any turn."""
    hand = _strongest_first(position)
    gaps = sorted(
        (contest.gaps(position.board, position.tiles, p) for p in position.tokens), key=len
    )
    turns: list[list[steps.Action]]
    turns = [[steps.Place(tile, gap)] for near in gaps[:1] for gap in near for tile in hand]
    turns += [[action] for action in islice(choices.placements(State(position)), 1)]
    return filter(None, (played(position, turn) for turn in [*turns, []]))
