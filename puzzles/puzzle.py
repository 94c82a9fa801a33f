"""A verified puzzle, and what is worked out about it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic

from rules.record import Record
from solver.solving import A

# The most words in each of the texts that a composer writes.
IDEA_WORDS, EXPLANATION_WORDS, REASON_WORDS = 30, 180, 60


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
class Figures:
    """The small table that goes with an explanation. A row has a cell for each heading."""

    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    former: "Figures | None" = field(default=None, compare=False, repr=False)  # in older files

    def to_file(self) -> dict[str, Any]:
        return {"header": list(self.header), "rows": [list(row) for row in self.rows]}


@dataclass(frozen=True)
class Study(Generic[A]):
    """What a composer computes from a position and its one solution."""

    difficulty: Difficulty
    themes: tuple[str, ...]
    tries: tuple[Try[A], ...]
    hints: tuple[str, ...]  # the gentlest first
    explanation: tuple[str, ...]  # short paragraphs: what is needed, the move, why it works
    question: str  # what the reader is asked
    lines: tuple[str, ...] = ()  # how to go on in each case, where the solution does not say
    idea: str = ""  # the one sentence that makes it click
    figures: Figures = Figures()


@dataclass(frozen=True)
class Puzzle(Generic[A]):
    """A file's own title, tries, hints, idea and explanation take the place of computed ones."""

    record: Record[Any, Any]
    solution: A
    difficulty: Difficulty
    themes: tuple[str, ...]
    tries: tuple[Try[A], ...]
    hints: tuple[str, ...]
    reasoning: tuple[str, ...]  # the file's own `reasoning`, or else the explanation
    question: str
    lines: tuple[str, ...] = ()
    idea: str = ""
    explanation: tuple[str, ...] = ()
    figures: Figures = Figures()  # always computed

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
            "idea": self.idea,
            "explanation": list(self.explanation),
            "figures": self.figures.to_file(),
            "tries": [attempt.to_file() for attempt in self.tries],
            "hints": list(self.hints),
        }
