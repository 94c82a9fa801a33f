"""The result of one transition, as terms."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from solver.hibachi.smt.play.state import State
from solver.hibachi.smt.seats import Who
from solver.smt.figures import Statement
from solver.smt.terms import FALSE, Bool, Num, num


class AwardTerms(NamedTuple):
    """An award, if `given` holds. What it is for follows from the kind of transition."""

    given: Bool = FALSE
    to: Who = ()
    amount: Num = num(0)


class Transition(NamedTuple):
    after: State  # it counts only if the game `advances`
    consumes: Bool = FALSE  # the record's step is one of the options here, and is used up
    choice: Bool = FALSE  # there is a real choice
    who: Who = ()  # whose it is; nobody for the table
    hidden: Bool = FALSE  # a `?` chip would have to be revealed
    award: AwardTerms = AwardTerms()
    if_stopped: State | None = None  # the state if the game stops here, where that is not unchanged
    pending: Mapping[str, Any] = {}  # the figures of what is waited for, if the game stops here
    before: Sequence[Statement] = ()  # true before any step is taken, unless a chip is hidden
    then: Sequence[Statement] = ()  # true once the game has moved on

    @property
    def advances(self) -> Bool:
        return ~self.hidden & (self.consumes | ~self.choice)
