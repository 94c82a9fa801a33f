"""Judging a claimed answer. Its actions may be written in any order.

A plan may be claimed by its opening alone, by its opening with completions for some or all of the
tiles, or as one turn: the opening and a completion for one tile.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from rules.english import listed
from rules.hanami import steps
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.model import Position
from rules.hanami.steps import Action
from rules.hanami.tiles import Kind, Tile
from solver.budget import Budget
from solver.hanami import narration
from solver.hanami.answer import Solution, canonical, identity
from solver.hanami.played_turn import PlayedTurn
from solver.hanami.search.partial_turn import Context
from solver.hanami.search.plans import Plans
from solver.hanami.search.replay import pile_of, sure_draws, under_way, wins

Turn = tuple[Action, ...]


def same_answer(position: Position, claimed: Solution, solution: Solution) -> bool:
    """Whether a claim is this solution or plan. Each completion that it gives has to win."""
    if not solution.is_plan:
        return (
            not claimed.then and identity(_tidied(position, claimed.actions)) == solution.identity
        )
    plan = _as_plan(position, claimed)
    if plan is None or plan.identity != solution.identity:
        return False
    return _wrong_completion(position, plan) is None


def refute(position: Position, claimed: Solution, budget: Budget) -> str | None:
    """Why a claim is neither a solution nor a plan, or None if it is one."""
    turn, sure = _tidied(position, claimed.actions), sure_draws(pile_of(position))
    failure = _failure(position, turn, sure)
    if failure is None and not claimed.then:
        return _spare_actions(position, turn, sure, budget)
    if plan := _as_plan(position, claimed):
        return _wrong_completion(position, plan) or _no_plan(position, plan.actions, budget)
    if claimed.then:
        return (
            "It is no plan: a plan opens with an ability, if any, and the draw tile, "
            "and the pile holds more than one kind of tile."
        )
    return f"It {failure}"


def _phase(action: Action) -> int:
    if isinstance(action, steps.Move):
        return 3
    if isinstance(action, steps.Place):
        return {Kind.DRAW: 1, Kind.COVER: 4}.get(action.tile.kind, 2)
    return 0


def _tidied(position: Position, actions: Iterable[Action]) -> Turn:
    """The actions in an order that is legal if any is, with no pass and no redundant clause."""
    turn: list[Action] = sorted((a for a in actions if not isinstance(a, steps.Pass)), key=_phase)
    slid = {action.target: action.source for action in turn if isinstance(action, steps.Bicycle)}
    for index, action in enumerate(turn):
        if isinstance(action, steps.Move) and position.options.moved_copy == "keep-direction":
            moved = position.tiles.get(slid.get(action.source, action.source))
            ring = position.board.ring.get(action.target)
            if moved and ring and moved.facing is not None and ring[moved.facing] == action.facing:
                turn[index] = replace(action, facing=None)
        elif isinstance(action, steps.Place | steps.Dango):
            turn[index] = canonical(action)
    return tuple(turn)


def _draws(action: Action) -> bool:
    return isinstance(action, steps.Place | steps.Dango) and action.tile.kind is Kind.DRAW


def _as_plan(position: Position, claimed: Solution) -> Solution | None:
    """The claim as an opening and completions, or None if it does not have a plan's form."""
    pile = pile_of(position)
    first = next((action for action in claimed.actions if _draws(action)), None)
    if first is None or len(set(pile)) < 2:
        return None
    rest = _tidied(position, claimed.actions)
    opening = rest[: rest.index(canonical(first)) + 1]
    rest = rest[len(opening) :]
    if len(opening) > 2 or (claimed.then and rest):
        return None
    if not rest:
        return Solution(opening, claimed.then or {})
    if isinstance(first, steps.Place | steps.Dango) and first.drawing:
        return Solution(opening, {first.drawing: rest})
    if _is_legal(position, opening + rest, ()):
        return None  # it does not wait for the draw
    for tile in dict.fromkeys(pile):
        if _is_legal(position, opening + rest, sure_draws(pile, tile)):
            return Solution(opening, {tile: rest})
    return None


def _is_legal(position: Position, turn: Turn, sure: tuple[Tile, ...]) -> bool:
    try:
        under_way(position, turn, sure)
    except IllegalAction:
        return False
    return True


def _wrong_completion(position: Position, plan: Solution) -> str | None:
    pile = pile_of(position)
    if not _is_legal(position, plan.actions, ()):
        return f"It {_failure(position, plan.actions, ())}"
    for tile, rest in (plan.then or {}).items():
        if tile not in pile:
            return f"No `{tile}` is left in {position.to_move}'s pile, so it cannot be drawn."
        turn = _tidied(position, (*plan.actions, *rest))
        if failure := _failure(position, turn, sure_draws(pile, tile)):
            return f"If the draw brings `{tile}`, it {failure}"
    return None


def _no_plan(position: Position, opening: Turn, budget: Budget) -> str | None:
    """Why a legal opening is not a plan, or None if it is one."""
    draw = opening[-1]
    assert isinstance(draw, steps.Place | steps.Dango)
    use = opening[0] if len(opening) == 2 else None
    plans = Plans(Context(position, budget), pile_of(position), draw.tile)

    def defeats(ability: Action | None) -> Iterator[Tile]:
        return (t for t in plans.tiles if plans.completion(ability, draw.space, t) is None)

    if lost := [f"`{tile}`" for tile in defeats(use)]:
        luck = f"If the draw brings {listed(lost, 'or')}"
        luck = "Whatever the draw brings" if len(lost) == len(plans.tiles) else luck
        return f"{luck}, nothing wins after `{Solution(opening)}`."
    if (rest := plans.completion(use, draw.space, None)) is not None:
        whole = Solution(opening + rest)
        return f"It is no plan, as it need not wait for the draw: `{whole}` wins whatever comes."
    if isinstance(draw, steps.Dango) or (use and not any(defeats(None))):
        bare = steps.Place(draw.tile, draw.space)
        return f"The ability is not needed: `{bare}` forces a win without it."
    return None


def _spare_actions(
    position: Position, turn: Turn, sure: tuple[Tile, ...], budget: Budget
) -> str | None:
    for size in range(len(turn)):
        for kept in combinations(range(len(turn)), size):
            budget.check()
            if wins(position, part := tuple(turn[index] for index in kept), sure):
                spare = listed(f"`{a}`" for index, a in enumerate(turn) if index not in kept)
                enough = Solution(part or (steps.Pass(),))
                return f"It wins, but {spare} can be left out: `{enough}` wins too."
    return None


def _failure(position: Position, turn: Turn, sure: tuple[Tile, ...]) -> str | None:
    """Why a turn does not win, as text that follows "it", or None if it wins."""
    state, doing = under_way(position, (), sure), ""
    try:
        for action in turn:
            doing = f" at `{action}`"
            state.apply(action)
        doing = ""
        contests = state.finish_turn()
    except IllegalAction as illegal:
        return f"breaks the rule `{illegal.rule}`{doing}: {illegal.reason}."
    played = PlayedTurn(position, turn, state, tuple(contests))
    if played.wins:
        return None
    if state.over:
        verdict = narration.verdict(played.score, None)
        result = f"ends the game, but {verdict} [{played.score.decided_by}]"
    else:
        result = f"does not end the game: {narration.why_not_over(played)} [end]"
    return f"{result}. {narration.all_awards(played, None)}"
