"""Work that may be given up after a counted effort, which is the same in every run."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import TypeVar

from rules.errors import NoVerdict
from solver.budget import Budget
from solver.hibachi.search import Search

T = TypeVar("T")

GIVEN_UP = "it would take too long a search"


class _GivenUp(NoVerdict):
    allowance: Budget


@dataclass(frozen=True)
class _Allowance(Budget):
    outer: Budget = field(kw_only=True)
    checks: Iterator[int] = field(kw_only=True)

    def check(self) -> None:
        self.outer.check()
        if next(self.checks) <= 0:
            given_up = _GivenUp(GIVEN_UP)
            given_up.allowance = self
            raise given_up


def within(search: Search, checks: int, work: Callable[[], T]) -> T | None:
    """What `work` gives, or None if the search checks its budget so many times before that.

    A check is about a hundredth of a second. The search keeps what it has worked out.
    """
    outer = search.budget
    search.budget = _Allowance(outer.rlimit, outer.deadline, outer=outer, checks=count(checks, -1))
    try:
        return work()
    except _GivenUp as given_up:
        if given_up.allowance is not search.budget:
            raise  # it is an outer one that has run out
        return None
    finally:
        search.budget = outer
