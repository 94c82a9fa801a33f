"""The book as a PDF."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from puzzles.book.content import prose
from puzzles.book.fitting import column_height, line_height, rows_height
from puzzles.book.matter import matter
from puzzles.book.model import Book, Paper
from puzzles.book.pages import pages_for
from puzzles.book.plain import Serialiser
from rules.drawing.typesetting import to_pdf
from rules.english import printable

_TEMPLATES = Path(__file__).with_name("templates")
_ADVICE = "name a font file that has them with --font FILE"
_GUIDE = prose(
    "If you are stuck",
    "The hints come after the last chapter, sorted so that you see only one for each puzzle at a "
    "time. The solutions follow, each with a diagram, the reasoning, and the tempting moves that "
    "fail. The foot of each puzzle gives the pages, and on a screen they are links.",
)


@dataclass(frozen=True)
class _Format:
    width: float  # millimetres
    height: float
    margin: float
    text_size: float  # points
    rules_size: float  # the largest at which each game's rules keep to two pages
    large_size: float
    room: float  # the width of the text, in a diagram's own units
    cover_rows: int = 6


_FORMATS = {
    Paper.A4: _Format(210, 297, 18, 11, 12.5, 16, 600),
    Paper.LETTER: _Format(215.9, 279.4, 18, 11, 12.2, 16, 620, cover_rows=5),
    Paper.A5: _Format(148, 210, 12, 8.8, 8.9, 13, 540),
}
_DIAGRAM_SHARE = 0.58  # of the width, where facts stand beside it
_LEAST_DIAGRAM = 0.5  # its height, as a share of the width
_SIZES = (1, 0.94, 0.88, 0.82)
_POINTS = 72 / 25.4  # in a millimetre
_LARGE_ROOM = 460


def book_pdf(book: Book) -> bytes:
    """The PDF, the same for the same book. Raises `BadInput` if a letter has no glyph."""
    source = b"\n".join((_TEMPLATES / name).read_bytes() for name in ("blocks.typ", "book.typ"))
    return to_pdf(source, {"book": json.dumps(_data(book))}, book.fonts, _ADVICE)


def _data(book: Book) -> Any:
    paper = _FORMATS[book.paper]
    room = _LARGE_ROOM if book.large_print else paper.room
    content = matter(book, paper.cover_rows, _GUIDE)
    entries = (entry for chapter in content["chapters"] for entry in chapter["puzzles"])
    for entry, puzzle in zip(entries, book.puzzles, strict=True):
        entry["pages"], entry["facts_size"], shape = _fit(entry, paper, book.large_print)
        entry["diagram"] = pages_for(puzzle.record.game.name).diagram(puzzle, (room, room * shape))
        entry["whole"] = _kept_whole(entry, paper, book.large_print)
    serialiser = Serialiser()
    data = serialiser.plain(content)
    data["art"] = [
        {"svg": f.svg(), "width": f.width, "height": f.height} for f in serialiser.figures
    ]
    data["style"] = {
        "width": paper.width,
        "height": paper.height,
        "margin": paper.margin,
        "diagram_share": _DIAGRAM_SHARE,
        "rules_size": paper.large_size if book.large_print else paper.rules_size,
        "solution_size": _solution_size(paper, book.large_print),
        "room": room,
        "large_print": book.large_print,
        "text_size": paper.large_size if book.large_print else paper.text_size,
    }
    return data


def check_printable(book: Book) -> None:
    """Raise at once what `book_pdf` would about the fonts, the title and the introduction."""
    words = printable(f"{book.title} {book.subtitle} {book.author} {book.introduction}")
    if book.fonts or not words.isascii():
        to_pdf(b"#sys.inputs.words", {"words": words}, book.fonts, _ADVICE)


def _solution_size(paper: _Format, large: bool) -> float:
    return paper.large_size if large else min(paper.text_size, 10)


def _body_in_ems(paper: _Format, text_size: float) -> tuple[float, float]:
    em = text_size / _POINTS
    return (paper.width - 2 * paper.margin) / em, (paper.height - 2.15 * paper.margin) / em


def _kept_whole(entry: dict[str, Any], paper: _Format, large: bool) -> dict[str, bool]:
    """Which parts of a solution are short enough that no page need end inside them."""
    width, height = _body_in_ems(paper, _solution_size(paper, large))
    under = column_height(entry["answer"], width) + 0.4 * height
    beside = 0 if large else column_height(entry["answer"], width / 2)
    return {
        "answer": max(under, beside) < 0.85 * height,
        "tries": column_height(entry["tries"], width) < 0.4 * height,
    }


def _fit(entry: dict[str, Any], paper: _Format, large: bool) -> tuple[int, float, float]:
    """How many pages a puzzle takes, and at what share of the text size its facts then fit.

    The last figure is the height that is left for the diagram, as a share of the width.
    """
    width, height = _body_in_ems(paper, paper.large_size if large else paper.text_size)
    title = line_height(entry["title"], width / 2.2)
    under_heading = height - 6.5 - 1.45 * title - line_height(entry["question"], width)
    for size in () if large else _SIZES:
        left = under_heading - size * rows_height(entry["facts"], width / size - 2)
        beside = size * column_height(entry["beside"], width * (1 - _DIAGRAM_SHARE) / size - 1.4)
        if left >= max(beside, width * _LEAST_DIAGRAM):
            return 1, size, left / width
    sections = [section for row in entry["facts"] for column in row for section in column]
    fitting = (s for s in _SIZES if s * column_height(sections, width / s - 2) < height - 3)
    return 2, next(fitting, _SIZES[-1]), max(under_heading / width, _LEAST_DIAGRAM)
