"""Winning this turn: Z3 confirms a list of solutions, or finds one of its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from rules.hanami.model import Position
from rules.hanami.steps import Action, Pass
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.smt import crowded, free_turn, winning
from solver.hanami.smt.actions import action_terms, encode_actions, read_actions, spaces_named
from solver.hanami.smt.encoding import PINNED
from solver.hanami.smt.geometry import area_of
from solver.hanami.smt.plans import Plans
from solver.hanami.smt.turn import TurnTerms
from solver.smt.session import Session
from solver.smt.terms import Bool
from solver.smt.wrapper import ONE_SHOT


def confirm(
    position: Position, solutions: Sequence[Solution], complete: bool, budget: Budget
) -> str | None:
    """Z3's objection to a list of solutions and plans, or None if it proves the list right."""
    for solution, times in Counter(solutions).items():
        if times > 1:
            return f"`{solution}` is listed more than once"
    start, plans = winning.begin(position), Plans(position, budget)
    for solution in solutions:
        if solution.is_plan:
            objection = plans.objection(solution)
        else:
            objection = _objection(position, start, solution, budget)
        if objection:
            return f"`{solution}` {objection}"
    if not complete or (not solutions and crowded.surely_unwinnable(position, budget)):
        return None
    turns = _WinningTurns(start, area_of(position).terrain, Session(budget, ONE_SHOT))
    for solution in solutions:
        if not solution.is_plan:
            turns.exclude(solution.actions)
    other = next(turns.solutions(), None) or next(plans.others(solutions), None)
    return None if other is None else f"`{other}` also wins, and is not listed"


def find(position: Position, limit: int | None, budget: Budget) -> tuple[list[Solution], bool]:
    """The solutions and plans in order, and whether those are all. A cut list may vary."""
    more = None if limit is None else limit + 1
    turns = _WinningTurns(winning.begin(position), area_of(position).terrain, Session(budget))
    found = list(islice(turns.solutions(), more))
    # An opening has at least one action, and a plan comes after the solutions of its size.
    if len(found) != more or found[-1].size > 1:
        found += list(islice(Plans(position, budget).others(found), more))
    return sorted(found)[:limit], limit is None or len(found) <= limit


class _WinningTurns:
    """The winning turns whose actions name only the given spaces."""

    def __init__(self, start: TurnTerms, spaces: free_turn.Spaces, session: Session) -> None:
        self.turn = free_turn.with_any_actions(start, spaces)
        self.wins = winning.wins(self.turn)
        self.session = session

    def one(self, *assuming: Bool) -> tuple[Action, ...] | None:
        placed = self.turn.state.placed
        values = self.session.find([placed, *action_terms(self.turn.actions)], *assuming)
        if values is None:
            return None
        return read_actions(self.turn.actions, values) + (() if values[placed] else (Pass(),))

    def exclude(self, actions: Sequence[Action]) -> None:
        """Leave out every turn that has all of these actions."""
        self.session.add(~winning.includes(self.turn, actions))

    def solutions(self) -> Iterator[Solution]:
        """Each solution, fewest actions first: a win with no smaller win in it is a solution."""
        self.session.add(self.wins)
        size, most = winning.size(self.turn), 0
        while self.session.possible():
            while (actions := self.one(size <= most)) is not None:
                yield Solution(actions)
                self.exclude(actions)
            most += 1


def _objection(
    position: Position, start: TurnTerms, solution: Solution, budget: Budget
) -> str | None:
    named = dict.fromkeys(spaces_named(solution.actions))
    spaces = [space for space in named if space in area_of(position).terrain]
    parts = _WinningTurns(start, spaces, Session(budget, logic=None))
    pinned = encode_actions(solution.actions, position.tile_set, PINNED)
    if not parts.session.holds(winning.wins(start.then_all(pinned))):
        return "is not a legal, winning turn"
    part = parts.one(parts.wins, winning.is_part_of(parts.turn, solution.actions))
    return None if part is None else f"has a part that wins: `{Solution(part)}`"
