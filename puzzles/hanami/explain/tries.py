"""Tries: tempting turns that fail, such as the greedy turn and variants of the solution."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, permutations

from puzzles.hanami import variants
from puzzles.hanami.actions import special_of
from puzzles.hanami.grade.greedy import greedy_turns, strongest_first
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
from solver.hanami import narration
from solver.hanami.answer import Solution
from solver.hanami.claims import refute
from solver.hanami.played_turn import PlayedTurn, margin, play_turn, turns_of
from solver.hanami.search import solutions
from solver.hanami.search.replay import pile_of, under_way

_MOST_TRIES = 3
_NARROW = 2
_MOST_ORDERS = 200


def tries_for(position: Position, solution: Solution, budget: Budget) -> tuple[Try[Solution], ...]:
    """Up to three tries: the greediest turn, and then those that come nearest to winning."""
    actions = turns_of(position, solution)[0].actions
    attempts = chain(
        variants.parts(actions),
        () if solution.is_plan else variants.rearranged(position, actions),
        variants.with_other_tiles(position, actions),
    )
    variations = []
    for attempt in attempts:
        budget.check()
        if (turn := play_turn(position, attempt)) and turn.contests:
            variations.append(turn)
    obvious = greedy_turns(position)
    tempting = [*obvious[:1], *sorted([*variations, *obvious], key=_distance_from_win)]
    found = _explained(position, filter(_is_sensible, tempting), budget)
    if solution.is_plan and (other := next(_other_openings(position, solution, budget), None)):
        return (*found[: _MOST_TRIES - 1], other)
    return found


def _is_sensible(turn: PlayedTurn) -> bool:
    """Whether a turn takes or ties a token, or narrowly ends the game, with no idle action."""
    best = max((margin(result.totals, turn.hero) for result in turn.contests), default=0)
    level = turn.score.decided_by != "majority"
    if best < 0 and not (turn.after.over and (level or best >= -_NARROW)):
        return False
    for action in turn.actions:
        if isinstance(action, steps.Place) and action.facing and not _counts(turn, action.space):
            return False
    parts = (play_turn(turn.position, part) for part in variants.parts(turn.actions))
    return not any(part and _result(part) == _result(turn) for part in parts)


def _counts(turn: PlayedTurn, space: Space) -> bool:
    return any(
        tile.space == space and contest.strength(tile.placed, tile.faced, result.token)
        for result in turn.contests
        for tile in result.touching
    )


def _result(turn: PlayedTurn) -> object:
    return repr(turn.after.collected), tuple(turn.parks), len(turn.after.ties)


def _distance_from_win(turn: PlayedTurn) -> tuple[object, ...]:
    """A sort key, lowest for a short turn that ends the game and only just loses."""
    standings = turn.score.standings
    rival = max(standing for name, standing in standings.items() if name != turn.hero)
    shortfall = tuple(
        max(0, theirs - ours) for theirs, ours in zip(rival, standings[turn.hero], strict=True)
    )
    specials = sum(bool(special_of(action)) for action in turn.actions)
    ties_short = 0 if turn.after.over else TIE_SPACES - len(turn.after.ties)
    behind = -sum(min(0, margin(result.totals, turn.hero)) for result in turn.contests)
    cost = specials, len(turn.actions)
    return ties_short, shortfall, -turn.taken, cost, behind, str(turn.actions)


def _other_openings(position: Position, plan: Solution, budget: Budget) -> Iterator[Try[Solution]]:
    """Failing openings in which the draw tile changes places with a later tile of the plan."""
    *before, draw = plan.actions
    assert isinstance(draw, steps.Place | steps.Dango)
    for turn in turns_of(position, plan):
        rest = turn.actions[len(plan.actions) :]
        for later in rest:
            if not isinstance(later, steps.Place) or later.space == draw.space:
                continue
            opening = (*before, replace(draw, space=later.space))
            finish = [replace(later, space=draw.space) if it is later else it for it in rest]
            for found in _failed_opening(position, Solution(opening), budget):
                if (shown := play_turn(position, (*opening, *finish), turn.top)) and not shown.wins:
                    example = f"Say that you draw the {turn.top}, and play {listed(finish)}."
                    why = narration.failure(shown, shown.hero)
                    found = Try(found.move, f"{found.reason} {example} {why}")
                yield found


def _failed_opening(position: Position, move: Solution, budget: Budget) -> Iterator[Try[Solution]]:
    if not try_fault(position, move, budget) and (why := refute(position, move, budget)):
        yield Try(move, why.replace("`", ""))


def _lucky_openings(position: Position, budget: Budget) -> Iterator[Try[Solution]]:
    """The openings that win with some draws but not all. Those that win with most come first."""
    tops, wins = sorted(set(pile_of(position))), Counter[Solution]()
    for top in tops if tops[1:] else ():
        lucky = replace(position, piles={**position.piles, position.to_move: (top,)})
        openings = (_up_to_draw(move.actions) for move in islice(solutions(lucky, budget), 3))
        wins.update(dict.fromkeys(map(Solution, filter(None, openings)), 1))
    for opening, _ in wins.most_common():
        yield from _failed_opening(position, opening, budget)


def _up_to_draw(actions: Sequence[steps.Action]) -> tuple[steps.Action, ...]:
    """A turn's opening: any ability, and the draw tile. Empty if the turn does not draw."""
    draws = [action for action in actions if special_of(action) == Kind.DRAW][:1]
    uses = [action for action in actions if special_of(action) in tuple(Ability)]
    return (*uses, *draws) if draws else ()


def _explained(
    position: Position, turns: Iterable[PlayedTurn], budget: Budget
) -> tuple[Try[Solution], ...]:
    """The first few turns that fail, each with a different result, as tries."""
    found: dict[object, Try[Solution]] = {}
    for turn in turns:
        way = _result(turn)
        move = Solution(turn.actions or (steps.Pass(),))
        if way not in found and not turn.wins and not try_fault(position, move, budget):
            found[way] = Try(move, narration.failure(turn, turn.hero))
        if len(found) == _MOST_TRIES:
            break
    return tuple(found.values())


def try_fault(position: Position, move: Solution, budget: Budget) -> str | None:
    """Why a move is no try, since it wins or is illegal, or None if it is one."""
    if refute(position, move, budget) is None:
        return "it wins"
    tops: list[Tile | None] = list(dict.fromkeys(pile_of(position))) or [None]
    orders = list(islice(permutations(move.actions), _MOST_ORDERS))
    by_top = ((play_turn(position, order, top) for order in orders) for top in tops)
    turns = [next(filter(None, each), None) for each in by_top]
    if not any(turns):
        return f"it is not legal: {_breach(position, move)}"
    return "it wins" if all(turn and turn.wins for turn in turns) else None


def _breach(position: Position, move: Solution) -> str:
    try:
        under_way(position, move.actions, pile_of(position)).finish_turn()
    except IllegalAction as illegal:
        return str(illegal)
    return ""


def near_misses(position: Position, budget: Budget) -> tuple[Try[Solution], ...]:
    """The best tries in a position that has no solution.

    They are lucky draws, turns that end the game or are one token short, and greedy turns.
    """
    hero = position.to_move
    counts = {token: position.count(hero, token) for token in TOKENS}
    richer = [counts | {token: counts[token] + 1} for token in TOKENS]
    easier = [replace(position, collected={**position.collected, hero: held}) for held in richer]
    # With such a lead, any turn that ends the game wins.
    far_ahead = dict.fromkeys(TOKENS, len(position.tokens) + 1)
    easier.append(replace(position, collected={hero: far_ahead}))
    if len(position.ties) + 1 < TIE_SPACES:
        easier.append(replace(position, ties=(*position.ties, TOKENS[0])))
    attempts = [move.actions for each in easier for move in islice(solutions(each, budget), 3)]
    attempts += [turn.actions for turn in greedy_turns(position)]
    attempts += [other for each in attempts for other in variants.with_other_tiles(position, each)]
    turns = [turn for attempt in attempts if (turn := play_turn(position, attempt))]
    turns.sort(key=_distance_from_win)
    nearest = _explained(position, turns or _first_steps(position), budget)
    return (*islice(_lucky_openings(position, budget), 1), *nearest)


def _first_steps(position: Position) -> Iterator[PlayedTurn]:
    """Turns for when no park can be closed: a tile by the park with fewest gaps, or any turn."""
    hand = strongest_first(position)
    gaps = sorted(
        (contest.gaps(position.board, position.tiles, p) for p in position.tokens), key=len
    )
    attempts: list[list[steps.Action]]
    attempts = [[steps.Place(tile, gap)] for near in gaps[:1] for gap in near for tile in hand]
    attempts += [[action] for action in islice(choices.placements(State(position)), 1)]
    return filter(None, (play_turn(position, attempt) for attempt in [*attempts, []]))
