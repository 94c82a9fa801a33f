"""What analysing a position and reviewing a game give, and what a game supplies for them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

from rules.errors import BadInput
from solver.budget import Budget
from solver.solving import Crosscheck, Engine

P = TypeVar("P")
S_contra = TypeVar("S_contra", contravariant=True)


@dataclass(frozen=True, kw_only=True)
class Analysis(ABC):
    """A game's advice on one position."""

    complete: bool  # every move that could matter was weighed
    crosscheck: Crosscheck
    doubt: str = ""  # how the engines differ, or what was left unchecked and why

    @abstractmethod
    def to_json(self) -> dict[str, Any]:
        """The game's own keys of `analyse --json`."""

    @abstractmethod
    def text_lines(self) -> Iterable[str]:
        """The advice for a reader, without the line on the cross-check."""

    def svg(self) -> str:
        """The advice drawn on the position."""
        raise BadInput("this game's analysis has no picture; leave out -o")


class Mistake(StrEnum):
    MISSED_WIN = "missed-win"
    ALLOWED_WIN = "allowed-win"


@dataclass(frozen=True)
class Finding:
    kind: Mistake
    better: tuple[str, ...]  # the better move, in the notation of `play`
    lines: tuple[str, ...]  # the same for a reader: what went wrong, and what was better


@dataclass(frozen=True)
class Judgement(Generic[P]):
    """The verdict on one step of a record. Steps count from 1."""

    step: int
    player: str
    finding: Finding | None = None
    unjudged: str = ""  # why there is no verdict, as a clause
    remark: str = ""  # a sentence on a step that was no mistake, such as one with no safe move
    puzzle: P | None = None  # the position before the step, if it has exactly one solution
    crosscheck: Crosscheck = Crosscheck.SKIPPED  # `skipped` if nothing was claimed or checked
    doubt: str = ""


class Analyst(Protocol[P, S_contra]):
    """A game's side of `analyse` and `review`. `GameSolver.analyst` gives it.

    Out of time, neither method raises: each gives what it has, marked as undecided.
    """

    def analyse(
        self, position: P, tries: Sequence[str], limit: int | None, engine: Engine, budget: Budget
    ) -> Analysis:
        """The best `limit` moves, or just the `tries`, as typed. It may raise `BadInput`."""

    def review(
        self, start: P, play: Sequence[S_contra], engine: Engine, budget: Budget
    ) -> Iterator[Judgement[P]]:
        """One judgement for each step of a legal game, in any order."""
