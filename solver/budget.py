"""How much effort an answer may take."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.errors import NoVerdict

DEFAULT_SECONDS = 300.0
DEFAULT_RLIMIT = 200_000_000


@dataclass(frozen=True)
class Budget:
    """Past either bound the work raises `NoVerdict`.

    `rlimit` bounds one Z3 query in Z3's own units, which repeat from run to run. `deadline`
    bounds everything by the clock, so nothing that must be repeatable may depend on it.
    """

    rlimit: int = DEFAULT_RLIMIT
    deadline: float | None = None  # on `time.monotonic`

    @classmethod
    def of(cls, seconds: float = DEFAULT_SECONDS, rlimit: int = DEFAULT_RLIMIT) -> "Budget":
        """A budget whose clock starts now."""
        return cls(rlimit, time.monotonic() + seconds)

    def check(self) -> None:
        """Searches call this often."""
        if self.deadline is not None and time.monotonic() > self.deadline:
            raise NoVerdict("out of time; raise --timeout to go on")


@dataclass(frozen=True)
class CountedBudget(Budget):
    """Also a bound on the number of checks, which, unlike the clock, is the same in every run."""

    checks: Iterator[int] = field(kw_only=True)  # how many are left, counting down

    def check(self) -> None:
        super().check()
        if next(self.checks) < 0:
            raise NoVerdict("out of effort")
