"""The book as one HTML file, in which the reader plays."""

import json
from base64 import b64encode
from dataclasses import fields, is_dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from puzzles.book.content import prose
from puzzles.book.matter import matter
from puzzles.book.model import Book
from puzzles.book.pages import pages_for
from puzzles.book.plain import Serialiser
from puzzles.book.playable import PIECE_SIZE, Piece, Playable
from puzzles.puzzle import Puzzle
from rules.drawing.figure import centred
from rules.drawing.svg import SERIF, Svg, document, tag
from rules.english import printable

_TEMPLATES = Path(__file__).with_name("templates")
_ROOM = (500, 560)  # narrow, so that a phone can show the spaces large enough to tap
_COVER_ROWS = 4
_GUIDE = prose(
    "Playing",
    "Build your answer with the buttons beside the diagram and the spaces in it, then press "
    "*Check*. This browser remembers which puzzles you have solved, and nothing is sent anywhere.",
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
    for entry, puzzle in zip(entries, book.puzzles, strict=True):
        pages = pages_for(puzzle.record.game.name)
        playable = pages.playable(puzzle, _ROOM)
        entry["description"] = printable(pages.diagram(puzzle, _ROOM).description)
        play = _PlayableSerialiser(serialiser).data(playable)
        entry.update(key=_key(puzzle), board=Markup(_board(playable)), play=play)
    data["large_print"] = book.large_print
    data["art"] = [
        {"body": Markup(f.body), "width": round(f.width, 2), "height": round(f.height, 2)}
        for f in serialiser.figures
    ]
    script = _template("play.js") + _template("book.js")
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
        serif=SERIF,
        style=Markup(_template("book.css")),
        script=Markup(script),
        script_hash=f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}",
    )


def _template(name: str) -> str:
    return (_TEMPLATES / name).read_text("utf-8")


def _key(puzzle: Puzzle[Any]) -> str:
    """The key of a puzzle's progress: a hash of its position, which outlasts a reordering."""
    return sha256(json.dumps(puzzle.record.to_data(), sort_keys=True).encode()).hexdigest()[:16]


def _board(playable: Playable) -> Svg:
    ground = playable.ground
    scenery = tag("g", ground.body, tag("g", class_="pieces"), playable.overlay, aria_hidden="true")
    spots = tag("g", class_="spots")
    return document(ground.width, ground.height, scenery, spots)


class _PlayableSerialiser:
    """A `Playable` as the page's script reads it. Pieces and art are numbered."""

    def __init__(self, serialiser: Serialiser) -> None:
        self.serialiser = serialiser
        self.kinds: dict[Piece, int] = {}

    def data(self, playable: Playable) -> dict[str, Any]:
        parts = ("spots", "places", "pieces", "stock", "menus", "stages", "spellings")
        data = {part: self._plain(getattr(playable, part)) for part in parts}
        kinds = [{"art": self._plain(p.art), "name": p.name, "tags": p.tags} for p in self.kinds]
        return {**data, "kinds": kinds}

    def _plain(self, value: Any) -> Any:
        match value:
            case Piece():
                return self.kinds.setdefault(value, len(self.kinds))
            case Svg():
                return self.serialiser.number(centred(PIECE_SIZE, PIECE_SIZE, value))
            case str():
                return printable(value)
            case float():
                return round(value, 2)
            case list() | tuple():
                return [self._plain(item) for item in value]
            case dict():
                return {printable(key): self._plain(item) for key, item in value.items()}
        if not is_dataclass(value):
            return value
        parts = ((field.name, getattr(value, field.name)) for field in fields(value))
        return {name: self._plain(part) for name, part in parts if part not in (None, "", ())}
