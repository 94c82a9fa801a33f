"""Tries: tempting turns that fail, such as the greedy turn and variants of the solution."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, permutations

from puzzles.hanami import variants
from puzzles.hanami.actions import special_of
from puzzles.hanami.explain.phrases import first_within
from puzzles.hanami.explain.refutation import reason
from puzzles.hanami.grade.greedy import greedy_turns, strongest_first
from puzzles.hanami.grade.temptation import (
    ending_turns,
    far_ahead,
    is_sensible,
    result_of,
    tempting_turns,
)
from puzzles.puzzle import REASON_WORDS, Try
from rules.english import listed
from rules.hanami import steps
from rules.hanami.engine import choices, contest
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import TIE_SPACES, Ability, Position
from rules.hanami.steps import spaces_of
from rules.hanami.tiles import TOKENS, Kind, Tile
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.claims import refute
from solver.hanami.played_turn import PlayedTurn, margin, play_turn, turns_of
from solver.hanami.search import solutions
from solver.hanami.search.replay import ability_uses, pile_of, under_way

_MOST_TRIES = 3
_MOST_ORDERS = 200
_DECOY_USES = 40


def tries_for(position: Position, solution: Solution, budget: Budget) -> tuple[Try[Solution], ...]:
    """Up to three tries. Turns that end the game and lose come before any that let it go on."""
    right = turns_of(position, solution)[0]
    turns = [*tempting_turns(position, solution, budget), *ending_turns(position, budget)]
    turns += _with_spare_tools(position, right, [turn for turn in turns if turn.after.over])
    turns = sorted(map(_without_idle_ability, turns), key=_distance_from_win)
    endings = _varied([turn for turn in turns if turn.after.over], right)
    found = _explained(position, endings, right, budget)
    if solution.is_plan and (other := next(_other_openings(position, solution, budget), None)):
        found = tuple(each for each in found if each.move != other.move)
        return (*found[: _MOST_TRIES - 1], other)
    # One that only prolongs the game earns its place by taking a token which has to be tied.
    greedy = [turn for turn in turns if not turn.after.over]
    if found:
        greedy = [turn for turn in greedy if turn.parks == right.parks and turn.taken > right.taken]
    return (*found, *_explained(position, greedy, right, budget)[:1])[:_MOST_TRIES]


def _without_idle_ability(turn: PlayedTurn) -> PlayedTurn:
    """The same turn, with a plain placement for a boat made a boat or a fast tile made fast."""
    match turn.actions:
        case (steps.Taiyaki(tile, space), *rest) if tile.kind is Kind.BOAT:
            pass
        case (steps.Dango(tile, space), *rest) if tile.fast:
            pass
        case _:
            return turn
    return play_turn(turn.position, (steps.Place(tile, space), *rest), turn.top) or turn


def _with_spare_tools(
    position: Position, right: PlayedTurn, endings: list[PlayedTurn]
) -> list[PlayedTurn]:
    """Losing turns that look better for an ability that the solution leaves unused."""
    if not endings or isinstance(right.actions[0], steps.AbilityUse):
        return []
    found = []
    for turn in sorted(endings, key=_distance_from_win)[:2]:
        near = {at for park in turn.parks for at in (park, *position.board.neighbours[park])}
        uses = (u for u in ability_uses(position) if not spaces_of(u) or near & {*spaces_of(u)})
        for use in islice(uses, _DECOY_USES):
            longer = play_turn(position, (use, *turn.actions))
            if not longer or longer.wins or not longer.after.over:
                continue
            if _distance_from_win(longer)[:2] <= _distance_from_win(turn)[:2] and is_sensible(
                longer
            ):
                found.append(longer)
    return found


def _varied(turns: list[PlayedTurn], right: PlayedTurn) -> Iterator[PlayedTurn]:
    """The nearest miss at the solution's parks, then turns with a new park or tool, then others."""
    near = [turn for turn in turns if turn.parks == right.parks][:1]
    seen: set[object] = set(map(special_of, right.actions))
    later = []
    for turn in (*near, *turns):
        features = {tuple(turn.parks), *map(special_of, turn.actions)}
        if features <= seen:
            later.append(turn)
        else:
            seen |= features
            yield turn
    yield from later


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
                    fuller = f"{found.reason} {example} {reason(shown, turn)}"
                    found = Try(found.move, first_within(REASON_WORDS, [fuller], found.reason))
                yield found


def _failed_opening(position: Position, move: Solution, budget: Budget) -> Iterator[Try[Solution]]:
    if not try_fault(position, move, budget) and (why := refute(position, move, budget)):
        # The claim's refutation ends by repeating the opening, in the notation.
        luck = why.partition(", nothing wins after")[0].replace("`", "")
        brief = [f"{luck}, nothing wins."] if luck != why.replace("`", "") else []
        yield Try(move, first_within(REASON_WORDS, brief, "Not every draw then gives a win."))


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
    position: Position, turns: Iterable[PlayedTurn], right: PlayedTurn | None, budget: Budget
) -> tuple[Try[Solution], ...]:
    """The first few turns that fail, each for a reason of its own, as tries."""
    found: list[Try[Solution]] = []
    seen: set[object] = set()
    for turn in turns:
        move, why = Solution(turn.actions or (steps.Pass(),)), reason(turn, right)
        keys = result_of(turn), why.partition(",")[0]  # the opening clause names what goes wrong
        if seen.isdisjoint(keys) and not turn.wins and not try_fault(position, move, budget):
            seen.update(keys)
            found.append(Try(move, why))
        if len(found) == _MOST_TRIES:
            break
    return tuple(found)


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
    easier.append(far_ahead(position))
    if len(position.ties) + 1 < TIE_SPACES:
        easier.append(replace(position, ties=(*position.ties, TOKENS[0])))
    attempts = [move.actions for each in easier for move in islice(solutions(each, budget), 3)]
    attempts += [turn.actions for turn in greedy_turns(position)]
    attempts += [other for each in attempts for other in variants.with_other_tiles(position, each)]
    turns = [turn for attempt in attempts if (turn := play_turn(position, attempt))]
    turns.sort(key=_distance_from_win)
    nearest = _explained(position, turns or _first_steps(position), None, budget)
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
