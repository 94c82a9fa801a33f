"""Tempting turns that fail: the obvious move, and the solution's near relations."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, permutations

from puzzles.hanami.lines import TRICK_TILES, Line, lines_of, played, spaces_of, trick_of
from puzzles.puzzle import Try
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import contest
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.model import TIE_SPACES, Position
from rules.hanami.steps import Action
from rules.hanami.tiles import TOKENS, Kind, Tile
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.claims import refute
from solver.hanami.search import solutions
from solver.hanami.search.replay import pile_of, sure_draws, under_way

_MOST_TRIES = 3
_MOST_FILLINGS = 200


def grabs(position: Position) -> list[Line]:
    """For each park that plain tiles can close, the turn that takes the most there. Best first."""
    lines = (_grab(position, park) for park in sorted(position.tokens))
    return sorted(filter(None, lines), key=lambda line: (-line.taken, len(line.actions)))


def obvious_move(position: Position) -> Line | None:
    """What a player does who only counts the tokens that they can take at once."""
    return next(iter(grabs(position)), None)


def _grab(position: Position, park: Space) -> Line | None:
    board = position.board
    hand = sorted(filter(None, position.hands[position.to_move]), key=lambda t: (-t.strength, t))
    plain = [tile for tile in hand if tile.kind not in (*TRICK_TILES, Kind.BOAT)]
    gaps = contest.gaps(board, position.tiles, park)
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
    relations = [] if solution.is_plan else list(_relations(position, solution.actions, budget))
    tempting = sorted([*relations, *grabs(position)], key=_temptation)
    obvious = obvious_move(position)
    moves = _different_failures([obvious, *tempting] if obvious else tempting)
    if solution.is_plan:
        moves.insert(0, _other_opening(position, solution))
    return _explained(position, filter(None, moves), budget)


def _relations(position: Position, actions: tuple[Action, ...], budget: Budget) -> Iterator[Line]:
    """The solution with one action left out, or changed for a like one."""
    sure = sure_draws(pile_of(position))
    for index, action in enumerate(actions):
        before, after = actions[:index], actions[index + 1 :]
        alike = [
            o for o in under_way(position, before, sure).legal_actions() if _is_like(o, action)
        ]
        for middle in [(), *((other,) for other in sorted(alike, key=str))]:
            budget.check()
            line = played(position, (*before, *middle, *after))
            if line and line.contests and line.actions:
                yield line


def _is_like(other: Action, action: Action) -> bool:
    """Whether it plays on the same space, or is the same ability used elsewhere."""
    if trick_of(other) == Kind.DRAW or (isinstance(other, steps.SwapTokens) and _is_idle(other)):
        return False
    if hasattr(action, "ability") or hasattr(other, "ability"):
        shared = set(spaces_of(other)) & set(spaces_of(action))
        return type(other) is type(action) and (bool(shared) or len(spaces_of(action)) < 2)
    return spaces_of(other)[-1:] == spaces_of(action)[-1:]


def _is_idle(swap: steps.SwapTokens) -> bool:
    return swap.first == swap.second


def _temptation(line: Line) -> tuple[object, ...]:
    """Lowest for a turn that ends the game a hair short of winning, with few actions."""
    standings = line.score.standings
    rival = max(standing for name, standing in standings.items() if name != line.hero)
    shortfall = tuple(
        max(0, theirs - ours) for theirs, ours in zip(rival, standings[line.hero], strict=True)
    )
    tricks = sum(bool(trick_of(action)) for action in line.actions)
    return not line.after.over, shortfall, -line.taken, tricks, len(line.actions), str(line.actions)


def _different_failures(lines: Iterable[Line]) -> list[Solution | None]:
    """One turn for each way to fail. All but the first take a token or end the game."""
    by_result: dict[object, Solution | None] = {}
    for line in lines:
        if not line.wins and (line.taken or line.after.over or not by_result):
            result = tuple((c.park, c.token, c.winner) for c in line.contests)
            by_result.setdefault(result, Solution(line.actions))
    return list(by_result.values())


def _other_opening(position: Position, plan: Solution) -> Solution | None:
    """The draw tile on a gap that the plan leaves for later."""
    draw = plan.actions[-1]
    later = (
        space for line in lines_of(position, plan) for a in line.actions for space in spaces_of(a)
    )
    for space in later:
        if isinstance(draw, steps.Place | steps.Dango) and space != draw.space:
            opening = (*plan.actions[:-1], replace(draw, space=space))
            if played(position, opening):
                return Solution(opening)
    return None


def _explained(
    position: Position, moves: Iterable[Solution], budget: Budget
) -> tuple[Try[Solution], ...]:
    failing = (move for move in moves if not try_fault(position, move, budget))
    return tuple(
        Try(move, refute(position, move, budget) or "") for move in islice(failing, _MOST_TRIES)
    )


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
    """The turns that would win with one token more, and then those that take the most."""
    hero = position.to_move
    counts = {token: position.count(hero, token) for token in TOKENS}
    kinder = [
        replace(
            position, collected={**position.collected, hero: counts | {token: counts[token] + 1}}
        )
        for token in TOKENS
    ]
    if len(position.ties) + 1 < TIE_SPACES:
        kinder.append(replace(position, ties=(*position.ties, TOKENS[0])))
    turns = [move.actions for variant in kinder for move in islice(solutions(variant, budget), 3)]
    lines = [line for turn in turns if (line := played(position, turn))]
    moves = _different_failures(sorted([*lines, *grabs(position)], key=_temptation))
    return _explained(position, filter(None, moves), budget)
