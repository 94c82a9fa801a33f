"""The book as one HTML file, in which the reader plays."""

import json
from base64 import b64encode
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from puzzles.book import inlining
from puzzles.book.content import prose
from puzzles.book.imprint import picture_format
from puzzles.book.matter import matter
from puzzles.book.model import Book
from puzzles.book.pages import pages_for
from puzzles.book.plain import Serialiser
from puzzles.book.playable import PIECE_SIZE, Piece, as_json
from puzzles.puzzle import Puzzle
from rules.drawing.svg import SERIF, tag
from rules.english import printable

_TEMPLATES = Path(__file__).with_name("templates")
_ROOM = (500, 560)  # narrow, so that a phone can show the spaces large enough to tap
_COVER_ROWS = 4
_GUIDE = prose(
    "Playing",
    "Build your answer with the buttons beside the diagram and the spaces in it, then press "
    "*Check* to see what happens. This browser remembers which puzzles you have solved, and "
    "nothing is sent anywhere.",
    "On a keyboard, *Tab* and the *arrow keys* move, *Enter* picks and *Escape* cancels. *C* "
    "checks, *U* undoes, *R* restarts, *H* gives a hint, *S* shows the solution, and *N* and *P* "
    "turn to the next and the previous puzzle.",
)


def book_html(book: Book) -> str:
    """A page that needs no network. The same book gives the same text."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined
    from markupsafe import Markup

    serialiser = Serialiser()
    data = serialiser.plain(matter(book, _COVER_ROWS, _GUIDE))
    entries = [entry for chapter in data["chapters"] for entry in chapter["puzzles"]]
    introduced = set()
    for entry, puzzle in zip(entries, book.puzzles, strict=True):
        game = puzzle.record.game.name
        pages = pages_for(game)
        playable = pages.playable(puzzle, _ROOM)
        entry.update(
            key=_key(puzzle),
            player=game,
            description=printable(pages.diagram(puzzle, _ROOM).description),
            play=as_json(playable.data, partial(_sprite, serialiser)),
            crop=serialiser.plain(playable.locator),
            how_to_play=playable.how_to_play,
            is_first=game not in introduced,
        )
        introduced.add(game)
    data["large_print"] = book.large_print
    data["art"] = [
        {"body": Markup(f.body), "width": round(f.width, 2), "height": round(f.height, 2)}
        for f in serialiser.figures
    ]
    script = inlining.script("book.js")
    templates = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates.get_template("book.html").render(
        book=data,
        puzzles=entries,
        cover_picture=book.cover.picture and _data_address(book.cover.picture),
        serif=SERIF,
        style=Markup(inlining.style("book.css", "surface.css", "puzzle.css")),
        script=Markup(script),
        script_hash=f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}",
    )


def _data_address(picture: bytes) -> str:
    return f"data:image/{picture_format(picture)};base64,{b64encode(picture).decode()}"


def _sprite(serialiser: Serialiser, piece: Piece) -> str:
    """Markup that shows a piece from the one drawing of it in the whole book."""
    corner = -PIECE_SIZE / 2
    link = f"#art-{serialiser.number(piece.figure())}"
    return tag("use", href=link, x=corner, y=corner, width=PIECE_SIZE, height=PIECE_SIZE)


def _key(puzzle: Puzzle[Any]) -> str:
    """The key of a puzzle's progress: a hash of its position, which outlasts a reordering."""
    return sha256(json.dumps(puzzle.record.to_data(), sort_keys=True).encode()).hexdigest()[:16]
