"""What a book needs from a game, and where each game keeps it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol, cast

from puzzles.book.content import Column, Picture, Row, Verbatim, curled
from puzzles.book.playable import Playable
from puzzles.identity import is_generated
from puzzles.puzzle import Puzzle
from rules.drawing.figure import Figure
from rules.drawing.svg import XY
from solver.solving import A


@dataclass(frozen=True)
class Facts:
    """With the diagram, all that a reader needs to solve a puzzle."""

    below: Sequence[Row]
    beside: Column = ()
    locator: Picture | None = None  # a tiny map of the whole board


class Pages(Protocol):
    """A game's part of a book. Each game has one as `PAGES` in `pages/game.py`.

    `room` is the size, in a drawing's own units, that a diagram can have without being shrunk.
    """

    title: str
    credit: str  # who made the game
    key: str  # what the marks in a solution's diagram mean

    def caveat(self, box: Any) -> str:
        """Whose components the puzzles use, and which were not checked against a copy."""

    def rules(self, box: Any) -> tuple[Row, Row]:
        """The rules of the game with this box, and the notation, on two pages."""

    def reminders(self, box: Any) -> Sequence[str]:
        """The rules and marks that a puzzle needs when it stands alone, with `*strong*` words."""

    def example(self, box: Any) -> Column:
        """A small puzzle, thought through step by step."""

    def ornaments(self, box: Any) -> Sequence[Figure]:
        """Small pictures for the cover."""

    def hero(self, puzzle: Puzzle[Any]) -> str:
        """The player whose part the reader takes."""

    def diagram(self, puzzle: Puzzle[Any], room: XY) -> Picture:
        """The position. Its description, with the facts, is enough to solve the puzzle.

        The description has a line for each part of the picture.
        """

    def facts(self, puzzle: Puzzle[Any]) -> Facts: ...

    def solution(self, puzzle: Puzzle[Any], room: XY) -> tuple[Picture, Column]:
        """The answer as a diagram and in words."""

    def move(self, move: Any) -> str:
        """A move as a reader is to see it."""

    def playable(self, puzzle: Puzzle[Any], room: XY) -> Playable: ...


def tries_of(puzzle: Puzzle[A]) -> list[tuple[A, str]]:
    """Each try and its refutation, without the rules' ids, which a book does not explain."""
    ids = "|".join(puzzle.record.game.catalogue.rules)
    reasons = ((t.move, re.sub(rf" \[(?:{ids})\]", "", t.reason)) for t in puzzle.tries)
    return [(move, printed(puzzle, "tries", reason)) for move, reason in reasons]


def authors_tries(puzzle: Puzzle[A]) -> list[tuple[A, str]]:
    """The tries whose refutations the author wrote."""
    return [(move, reason) for move, reason in tries_of(puzzle) if isinstance(reason, Verbatim)]


def printed(puzzle: Puzzle[Any], key: str, text: str) -> str:
    """`text` with typographic marks, or just as typed if the author wrote the key `key`."""
    # Even in a generated file, an author may have rewritten the idea and the explanation.
    generated = is_generated(puzzle.id) and key in ("hints", "tries")
    ours = generated or puzzle.record.notes[key].is_empty
    return curled(text) if ours else Verbatim(text)


def pages_for(game: str) -> Pages:
    return cast(Pages, import_module(f"puzzles.{game}.pages.game").PAGES)
