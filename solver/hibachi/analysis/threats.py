"""Which rivals can force their own win once a player has taken a step."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, tee
from typing import Any

from rules.hibachi.components import CHIP_VALUES, Chip
from rules.hibachi.engine.decision import Decision
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Position
from rules.hibachi.steps import Aim, Outcome, Step, Throw
from solver.budget import Budget
from solver.hibachi.outlook import BRIEF, Outlook
from solver.hibachi.search import Search
from solver.hibachi.search.bounds import Bounds
from solver.hibachi.search.state import At, State

_CHECKS_FOR_A_SEARCH = 12
_WORK_FOR_A_SCRIPT, _WORK_FOR_A_LOOK = 60, 10  # in the search's own units


@dataclass
class Danger:
    """The rivals who can force the win. A rival knows their own face-down chips."""

    sure: list[str] = field(default_factory=list)  # whatever those chips are
    possible: list[str] = field(default_factory=list)  # if they have certain values
    is_complete: bool = True  # no other rival can

    @property
    def rivals(self) -> list[str]:
        return [*self.sure, *self.possible]

    @property
    def is_safe(self) -> bool:
        return self.is_complete and not self.rivals


def as_hero(position: Position, rival: str) -> Position:
    """The position for a rival's own win. They can make any of `rival_outcomes` at will."""
    aims = {str(outcome): Aim((outcome,)) for outcome in position.rival_outcomes}
    return replace(position, hero=rival, aims=aims, rival_outcomes=())


def with_each_value(position: Position, player: str) -> Iterator[Position]:
    """The position with each set of values that a player's face-down chips can have."""
    unknown = Chip(player, None)
    space = next((space for space, chips in position.chips.items() if unknown in chips), None)
    if space is None:
        yield position
        return
    seen = {chip for chips in position.chips.values() for chip in chips}
    unseen = [chip for value in CHIP_VALUES[::-1] if (chip := Chip(player, value)) not in seen]
    others = [chip for chip in position.chips[space] if chip != unknown]
    for chips in combinations(unseen, position.chips[space].count(unknown)):
        valued = replace(position, chips={**position.chips, space: (*others, *chips)})
        yield from with_each_value(valued, player)


class Threats:
    """The danger after each step of one choice. The throws share each rival's searches."""

    def __init__(self, due: Decision[Any], budget: Budget) -> None:
        self._due, self._budget = due, budget
        self._rivals = [name for name in due.position.players if name != due.player]
        self._before = {name: self._outlooks(due.position, name) for name in self._rivals}
        self._bounds: dict[str, Bounds] = {}
        self.work = 0

    def after(self, step: Step, work: int) -> Danger:
        """The danger after a legal step, as far as it is found with so much work for each rival."""
        danger = Danger()
        for rival in self._rivals:
            results, last = set[bool | None](), self.work + work
            for outlook, state in self._cases(rival, step):
                results.add(self._forces(outlook, state) if self.work < last else None)
                if self.work >= last or (True in results and len(results) > 1):
                    break
            if True in results:
                is_sure = results == {True} and self.work < last
                (danger.sure if is_sure else danger.possible).append(rival)
            danger.is_complete &= True in results or (None not in results and self.work < last)
        return danger

    def witness(self, rival: str, step: Step, checks: int) -> Outlook | None:
        """A position after the step, with values for the rival's chips, that the rival wins."""
        outlooks = self._outlooks(self._due.take(step, Log()), rival)
        return next((outlook for outlook in outlooks if outlook.forces(checks)), None)

    def _outlooks(self, position: Position, rival: str) -> Iterator[Outlook]:
        for valued in with_each_value(as_hero(position, rival), rival):
            yield Outlook(Search(valued, self._budget), BRIEF)

    def _cases(self, rival: str, step: Step) -> Iterator[tuple[Outlook, State]]:
        """The rival's state after the step, for each set of values of their chips."""
        if not (isinstance(step, Throw) and isinstance(step.landing, str) and not step.knocks):
            after = self._outlooks(self._due.take(step, Log()), rival)
            yield from ((outlook, outlook.game.start) for outlook in after)
            return
        self._before[rival], outlooks = tee(self._before[rival])
        for outlook in outlooks:
            game = outlook.game
            state = game.thrown(game.settled(game.start), step.value, Outcome(step.landing))
            if rival not in self._bounds:
                self._bounds[rival] = Bounds(game)
            if state.at is At.TURN and self._bounds[rival].is_lost(state):
                return  # for want of chips, whatever their values
            yield outlook, state

    def _forces(self, outlook: Outlook, state: State) -> bool | None:
        def spent() -> int:
            return outlook.search.work + _WORK_FOR_A_SCRIPT * outlook.denial.work

        self._budget.check()
        before = spent()
        result = outlook.forces_from(state, _CHECKS_FOR_A_SEARCH)
        self.work += spent() - before + _WORK_FOR_A_LOOK
        return result
