"""The book as a PDF, or as the interior and the cover that a print-on-demand service takes."""

import json
from dataclasses import asdict
from io import BytesIO
from pathlib import Path
from typing import Any

from puzzles.book import paper as limits
from puzzles.book.content import prose
from puzzles.book.layout import check_legible, puzzle_layout, solution_layout
from puzzles.book.markdown import blocks_of
from puzzles.book.matter import matter
from puzzles.book.model import Book
from puzzles.book.paper import Format, format_of, least_scale
from puzzles.book.plain import Serialiser
from rules.drawing.figure import Figure
from rules.drawing.typesetting import to_pdf
from rules.english import printable
from rules.errors import BadInput

_TEMPLATES = Path(__file__).with_name("templates")
_BOOK = ("blocks", "cover", "furniture", "front", "puzzles", "back", "book")
_WRAPPER = ("blocks", "cover", "wrapper")
_ON_THE_COVER = ("title", "subtitle", "author", "colours", "cover")
FONT_ADVICE = "name a font file that has them with --font FILE"
_BLURB = (
    "It is your turn, and you can **win by force**. Each puzzle has exactly one answer, which two "
    "independent programs have confirmed. The rules, hints and full solutions are all inside."
)
_GUIDE = prose(
    "If you are stuck",
    "The hints come after the last chapter, and you must turn a page to see a puzzle's next one. "
    "The solutions follow, each with a diagram, the idea, the reasoning, and the tempting moves "
    "that fail. The foot of each puzzle gives the pages, and on a screen they are links.",
)


def book_pdf(book: Book) -> bytes:
    """The PDF, the same for the same book. Raises `BadInput` if it cannot be printed in full."""
    return _typeset(book, _BOOK, _content(book, for_press=False))


def book_for_press(book: Book) -> tuple[bytes, bytes]:
    """The interior, and the back, spine and front as one page. Raises `BadInput` past a limit."""
    from pypdf import PdfReader

    if len(book.puzzles) > limits.MOST_PAGES:
        raise _too_thick(f"over {len(book.puzzles):,}")
    content = _content(book, for_press=True)
    interior = _typeset(book, _BOOK, content)
    pages = len(PdfReader(BytesIO(interior)).pages)
    if pages > limits.MOST_PAGES:
        raise _too_thick(f"{pages:,}")
    wrapper = {
        "blurb": blocks_of(book.cover.blurb or _BLURB),
        "sample": content["chapters"][0]["puzzles"][0]["diagram"],
        "publisher": book.imprint.publisher,
        "spine": pages * limits.LEAF[book.stock],
        "spine_title": book.cover.spine_title or content["title"],
        "has_spine_text": pages >= limits.FEWEST_FOR_SPINE_TEXT,
        "bleed": limits.BLEED,
        "barcode": limits.BARCODE,
    }
    return interior, _typeset(book, _WRAPPER, {k: content[k] for k in _ON_THE_COVER} | wrapper)


def check_printable(book: Book) -> None:
    """Raise at once what typesetting would about the fonts, the author's words and the picture."""
    own = (book.title, book.subtitle, book.author, book.introduction, book.cover.blurb)
    words = printable(" ".join((*own, book.imprint.publisher, book.imprint.copyright)))
    if book.fonts or not words.isascii():
        to_pdf(b"#sys.inputs.words", {"words": words}, book.fonts, FONT_ADVICE)
    if book.cover.picture:
        try:
            to_pdf(
                b'#image(read("/picture", encoding: none))', {}, (), "", picture=book.cover.picture
            )
        except BadInput as bad:
            raise BadInput(f"the `cover_picture` {bad}") from None


def _too_thick(pages: str) -> BadInput:
    return BadInput(
        f"the book has {pages} pages, and a printer binds at most {limits.MOST_PAGES}; "
        "split it into volumes"
    )


def _content(book: Book, for_press: bool) -> dict[str, Any]:
    paper = format_of(book)
    is_bound = for_press or paper.is_trim
    content = matter(book, paper.cover_rows, _GUIDE)
    entries = [entry for chapter in content["chapters"] for entry in chapter["puzzles"]]
    for entry, puzzle in zip(entries, book.puzzles, strict=True):
        entry |= puzzle_layout(entry, puzzle, paper) | solution_layout(entry, paper)
        if is_bound:
            check_legible(entry, puzzle, paper)
    return content | {
        "for_press": for_press,
        "is_bound": is_bound,
        "fewest_pages": limits.FEWEST_PAGES if for_press else 0,
        # A right guess saves typst from laying out every page again for another gutter.
        "likely_pages": 28 + sum(entry["pages"] + 1.1 for entry in entries),
    }


def _typeset(book: Book, templates: tuple[str, ...], content: dict[str, Any]) -> bytes:
    paper, day = format_of(book), book.imprint.date
    serialiser = Serialiser()
    data = serialiser.plain(content) | {
        "art": [_art(figure, paper) for figure in serialiser.figures],
        "style": _style(paper),
        "date": day and {"year": day.year, "month": day.month, "day": day.day},
        "has_picture": bool(book.cover.picture),
    }
    source = b"\n".join((_TEMPLATES / f"{name}.typ").read_bytes() for name in templates)
    standards = ("ua-1", "a-2b") if day else ("ua-1",)  # PDF/A must have a date
    inputs = {"book": json.dumps(data)}
    return to_pdf(source, inputs, book.fonts, FONT_ADVICE, standards, book.cover.picture)


def _art(figure: Figure, paper: Format) -> dict[str, Any]:
    whole = min(paper.body_width / figure.width, paper.body_height / figure.height)
    size = {"width": figure.width, "height": figure.height}
    return {"svg": figure.svg(), **size, "least": min(least_scale(figure), whole)}


def _style(paper: Format) -> dict[str, Any]:
    derived = ("top", "bottom", "body_width", "body_height", "gutters")
    return asdict(paper) | {name: getattr(paper, name) for name in derived}
