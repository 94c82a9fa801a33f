"""What solving "win this turn" gives, for any game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar


class Engine(StrEnum):
    BOTH = "both"
    RULES = "rules"
    Z3 = "z3"


class Crosscheck(StrEnum):
    AGREE = "agree"
    DISAGREE = "disagree"
    UNDECIDED = "undecided"
    SKIPPED = "skipped"

    @property
    def settled(self) -> bool:
        """Whether the answer may be given as a verdict."""
        return self in (Crosscheck.AGREE, Crosscheck.SKIPPED)

    @classmethod
    def worst(cls, checks: Iterable["Crosscheck"]) -> "Crosscheck":
        """The gravest of several checks: `skipped` only if none was made."""
        order = (cls.DISAGREE, cls.UNDECIDED, cls.AGREE, cls.SKIPPED)
        return min(checks, key=order.index, default=cls.SKIPPED)


class Answer(Protocol):
    """A solution, or a claimed one. `str` gives it in one line."""

    def to_json(self) -> dict[str, Any]:
        """An item of `solutions` in the output of `solve`."""

    def to_file(self) -> Any:
        """The value of `solution` in a file."""


A = TypeVar("A", bound=Answer)
A_co = TypeVar("A_co", bound=Answer, covariant=True)


@dataclass(frozen=True)
class Default:
    """Keys that the file left out, and how the answer turns on them."""

    keys: tuple[str, ...]
    text: str
    decided: bool | None = True  # None: a limit was reached before that was known

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, Any]:
        return {"keys": list(self.keys), "decided": self.decided, "text": self.text}


@dataclass(frozen=True)
class Solved(Generic[A_co]):
    solutions: tuple[A_co, ...]
    complete: bool  # the list holds every solution
    crosscheck: Crosscheck
    doubt: str = ""  # what each engine said if they disagree, or why Z3 did not decide
    explanation: tuple[str, ...] = ()  # lines of text that follow the list of solutions
    extras: Mapping[str, Any] = field(default_factory=dict)  # the game's further JSON keys
    defaults: tuple[Default, ...] | None = None  # None: they were not looked for
    # The lines of play that are printed, for `GameSolver.explained` to replay.
    lines: tuple[Any, ...] = field(default=(), compare=False, repr=False)
    summary: tuple[str, ...] = ()  # a short form of `explanation`, if the game has one

    @property
    def winnable(self) -> bool:
        return bool(self.solutions)

    @property
    def unique(self) -> bool:
        return self.complete and len(self.solutions) == 1

    def to_json(self) -> dict[str, Any]:
        return {
            "winnable": self.winnable,
            "complete": self.complete,
            "solutions": [solution.to_json() for solution in self.solutions],
            **self.extras,
            **({} if self.defaults is None else {"defaults": [d.to_json() for d in self.defaults]}),
            "crosscheck": self.crosscheck.value,
            **({"doubt": self.doubt} if self.doubt else {}),
        }
