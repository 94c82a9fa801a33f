"""A book as a value: its words, its chapters of proved puzzles, and how it is printed."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from puzzles.puzzle import Difficulty, Puzzle

LONGEST_TITLE = 200  # letters

_GRADES = {
    Difficulty.EASY: "One good idea is enough for these. Use them to get to know the pieces.",
    Difficulty.MEDIUM: "The obvious move fails from here on. Find out why, and look again.",
    Difficulty.HARD: "Several things must go right at once, and the tempting moves come close.",
    Difficulty.EXPERT: "The deepest in the book. Work back from the ending that you need.",
}


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
    A5 = "a5"
    DIGEST = "5.5x8.5"  # the trim sizes, in inches
    TRADE = "6x9"
    ROYAL = "7x10"
    WORKBOOK = "8x10"
    FULL = "8.5x11"


class Stock(StrEnum):
    WHITE = "white"
    CREAM = "cream"


@dataclass(frozen=True)
class Imprint:
    """What the copyright page says. Whatever is empty is left out."""

    publisher: str = ""
    copyright: str = ""  # Markdown
    isbn: str = ""
    date: datetime.date | None = None


@dataclass(frozen=True)
class Cover:
    picture: bytes = b""  # a PNG or a JPEG, in place of the honeycomb
    blurb: str = ""  # Markdown, for the back
    spine_title: str = ""  # if the title is too long for the spine


@dataclass(frozen=True)
class Chapter:
    title: str
    puzzles: Sequence[Puzzle[Any]]
    introduction: str = ""


@dataclass(frozen=True)
class Book:
    """A title or subtitle that is left empty is made from the book's contents."""

    chapters: Sequence[Chapter]
    title: str = ""
    subtitle: str = ""
    author: str = ""
    introduction: str = ""  # Markdown
    paper: Paper = Paper.A4
    large_print: bool = False
    fonts: Sequence[Path] = ()  # files or folders, for letters that the built-in fonts lack
    imprint: Imprint = field(default_factory=Imprint)
    cover: Cover = field(default_factory=Cover)
    stock: Stock = Stock.WHITE

    @property
    def puzzles(self) -> list[Puzzle[Any]]:
        return [puzzle for chapter in self.chapters for puzzle in chapter.puzzles]


def chapters_by_difficulty(puzzles: Sequence[Puzzle[Any]]) -> list[Chapter]:
    """One chapter for each grade that occurs. Puzzles of one grade keep their order."""
    graded = {grade: [p for p in puzzles if p.difficulty is grade] for grade in Difficulty}
    return [
        Chapter(grade.capitalize(), found, _GRADES[grade])
        for grade, found in graded.items()
        if found
    ]
