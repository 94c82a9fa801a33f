"""Each puzzle as files to post on a forum: its picture, its solution's picture, and its text."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from puzzles.book.content import (
    Block,
    Column,
    Grid,
    Paragraph,
    Run,
    Section,
    Steps,
    Strong,
    marked_up,
    prose,
    runs_of,
)
from puzzles.book.matter import matter
from puzzles.book.model import Book
from puzzles.book.pages import pages_for
from puzzles.book.pdf import FONT_ADVICE
from puzzles.book.plain import Serialiser
from puzzles.book.post import SIGNATURE, Post, post_text
from puzzles.puzzle import Puzzle
from rules.drawing.typesetting import to_pngs
from rules.errors import BadInput, Problem
from rules.writing import write_atomically

_TEMPLATES = Path(__file__).with_name("templates")
_WIDTH, _MARGIN = 375, 12  # points, which are a small phone's pixels
_PIXELS = 3  # to a point
_ROOM = (490, 1000)  # parks far apart go one under another, so that their names stay large
_STYLE = {
    "width": _WIDTH,
    "height": _WIDTH,
    "margin": _MARGIN,
    "body_width": _WIDTH - 2 * _MARGIN,
    "body_height": _ROOM[1],
    "room": 360,
    "text_size": 15,
    "large_print": False,
}
_ANY_DATE = {"year": 2000, "month": 1, "day": 1}  # for the PDF/A that checks the glyphs
_SOLUTION = "-solution"
_LONGEST_NAME = 180  # bytes
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)  # on Windows


def write_cards(book: Book, folder: Path) -> list[Path]:
    """Write three files for each puzzle, and return their paths.

    Raises `BadInput`, with nothing written, if a letter has no glyph or a file would be lost.
    """
    content = matter(book, 2, prose(""))
    entries = [entry for chapter in content["chapters"] for entry in chapter["puzzles"]]
    names = card_names([puzzle.record.file or puzzle.id for puzzle in book.puzzles])
    posts = list(map(_post, names, book.puzzles, entries))
    for post in posts:
        _check_replaceable(folder / post.file)
    source = b"\n".join((_TEMPLATES / name).read_bytes() for name in ("blocks.typ", "card.typ"))
    jobs = [_inputs(post, content["colours"]) for post in posts]
    pictures = to_pngs(source, jobs, book.fonts, FONT_ADVICE, 72 * _PIXELS)
    written = []
    for post, (front, back) in zip(posts, pictures, strict=True):
        files = {
            post.picture: front,
            post.solved_picture: back,
            post.file: post_text(post).encode(),
        }
        for name, data in files.items():
            write_atomically(folder / name, data)
            written.append(folder / name)
    return written


def card_names(files: Sequence[str]) -> list[str]:
    """A plain name after each puzzle's file. No two cards' files clash, even if case is ignored."""
    names = []
    taken: set[str] = set()
    for file in files:
        stem = re.sub(r"[^\w.-]+", "-", unicodedata.normalize("NFC", Path(file).stem))
        stem = stem.encode()[:_LONGEST_NAME].decode(errors="ignore").strip(".-") or "puzzle"
        name = stem = f"puzzle-{stem}" if _DEVICE.match(stem) else stem
        number = 1
        while (needed := {name.casefold(), name.casefold() + _SOLUTION}) & taken:
            number += 1
            name = f"{stem}-{number}"
        taken |= needed
        names.append(name)
    return names


def _check_replaceable(path: Path) -> None:
    """Raise `BadInput` if a card's text would take the place of somebody's own."""
    if path.is_file() and SIGNATURE.encode() not in path.read_bytes():
        cause = "already exists, and is not a card; move it, or choose another folder"
        raise BadInput([Problem(cause, str(path))])


def _post(name: str, puzzle: Puzzle[Any], entry: dict[str, Any]) -> Post:
    pages = pages_for(puzzle.record.game.name)
    box, hints = puzzle.record.box, entry["hint_lines"]
    reminders = [Paragraph(marked_up(words), aside=True) for words in pages.reminders(box)]
    author = puzzle.record.note("author")
    return Post(
        file=f"{name}.md",
        picture=f"{name}.png",
        solved_picture=f"{name}{_SOLUTION}.png",
        title=entry["title"],
        kind=f"{entry['kind']} · {entry['difficulty']}",
        question=entry["question"],
        diagram=pages.diagram(puzzle, _ROOM),
        facts=[*entry["beside"], *_sections(entry["facts"])],
        reminders=Section("Remember", reminders),
        hints=Steps(hints, [str(n + 1) for n in range(len(hints))]),
        solved=pages.solution(puzzle, _ROOM)[0],
        answer=[*entry["answer"], Section("", [Paragraph(marked_up(pages.key), aside=True)])],
        tries=[Section("Tempting, but wrong", each.blocks) for each in entry["tries"]],
        credit=f"By {author}. " * bool(author) + f"{pages.credit} {SIGNATURE}",
    )


def _sections(rows: Sequence[Sequence[Column]]) -> Iterator[Section]:
    return (section for row in rows for column in row for section in column)


def _narrowed(sections: Column) -> Column:
    return [replace(each, blocks=list(map(_stacked, each.blocks))) for each in sections]


def _stacked(block: Block) -> Block:
    """A table with columns of words is too wide for a phone: each of its rows becomes lines."""
    if not (isinstance(block, Grid) and block.header and {"l", "*"} & set(block.columns[1:])):
        return block
    rows = []
    for row in block.rows:
        runs: list[Run] = []
        for letter, heading, cell in zip(block.columns, block.header, row, strict=True):
            if cell:
                gap = "\n" if letter in "l*" else "\u2003"
                label: list[Run] = [Strong(f"{heading}:"), "\u00a0"] if heading else []
                runs += [gap * bool(runs), *label, *runs_of(cell)]
        rows.append([runs])
    return Grid("*", rows, ruled=True)


def _inputs(post: Post, colours: dict[str, str]) -> dict[str, str]:
    serialiser = Serialiser()
    narrow = replace(post, facts=_narrowed(post.facts), answer=_narrowed(post.answer))
    data = {"card": serialiser.plain(vars(narrow)), "colours": colours, "style": _STYLE}
    data["art"] = [
        {"svg": f.svg(), "width": f.width, "height": f.height, "least": 0}
        for f in serialiser.figures
    ]
    return {"book": json.dumps({"title": "card", "author": "", "date": _ANY_DATE, **data})}
