"""A verified puzzle, and what is worked out about it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic

from rules.record import Record
from solver.solving import A


class Difficulty(StrEnum):
    """The simplest of a game's ladder of solvers that finds the answer."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True)
class Try(Generic[A]):
    """A tempting move, and why it fails."""

    move: A
    reason: str

    def to_file(self) -> dict[str, Any]:
        return {"move": self.move.to_file(), "reason": self.reason}


@dataclass(frozen=True)
class Study(Generic[A]):
    """What a composer computes from a position and its one solution."""

    difficulty: Difficulty
    themes: tuple[str, ...]
    tries: tuple[Try[A], ...]
    hints: tuple[str, ...]  # the gentlest first
    reasoning: tuple[str, ...]  # short paragraphs for the solution page
    question: str  # what the reader is asked
    lines: tuple[str, ...] = ()  # how to go on in each case, where the solution does not say


@dataclass(frozen=True)
class Puzzle(Generic[A]):
    """A file's own title, tries, hints and reasoning take the place of computed ones."""

    record: Record[Any, Any]
    solution: A
    difficulty: Difficulty
    themes: tuple[str, ...]
    tries: tuple[Try[A], ...]
    hints: tuple[str, ...]
    reasoning: tuple[str, ...]
    question: str
    lines: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """Empty for an author's own puzzle."""
        return self.record.note("id")

    @property
    def title(self) -> str:
        return self.record.title

    def notes(self) -> dict[str, Any]:
        """The keys that turn a position's file into a puzzle's."""
        return {
            "difficulty": self.difficulty.value,
            "themes": list(self.themes),
            "solution": self.solution.to_file(),
            "tries": [attempt.to_file() for attempt in self.tries],
            "hints": list(self.hints),
        }
