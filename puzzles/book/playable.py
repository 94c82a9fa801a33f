"""A puzzle as the data that the scripts in `static/` play, and that data as JSON."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from puzzles.book.content import Picture
from rules.drawing.figure import Figure, centred
from rules.drawing.svg import Svg, at
from rules.english import printable

PIECE_SIZE = 50  # pieces and icons fit a box of this side, around the origin


@dataclass(frozen=True)
class Piece:
    """Something that lies on the board or in a hand, drawn around the origin."""

    art: Svg
    name: str

    def figure(self) -> Figure:
        return centred(PIECE_SIZE, PIECE_SIZE, self.art)


def icon(figure: Figure, name: str) -> Piece:
    """A figure as a piece, as large as a piece may be."""
    fitted = figure.scaled(PIECE_SIZE / max(figure.width, figure.height))
    return Piece(at(-fitted.width / 2, -fitted.height / 2, fitted.body), name)


@dataclass(frozen=True)
class Spot:
    """A part of the board that the reader can pick."""

    name: str
    x: float
    y: float
    outline: str  # path data
    description: str


@dataclass(frozen=True)
class Surface:
    """A board or a table without its pieces, as `static/surface.js` draws it."""

    width: float
    height: float
    ground: Svg  # under the pieces
    overlay: Svg  # over them
    spots: Sequence[Spot]


@dataclass(frozen=True)
class Playable:
    """A game's data for its player in `static/GAME/player.js`."""

    data: object
    how_to_play: Sequence[str]
    locator: Picture | None = None  # where the diagram lies, if it is part of a larger board


def as_json(data: object, art: Callable[[Piece], str] = lambda piece: piece.art) -> dict[str, Any]:
    """A dataclass as JSON, without fields that are None.

    Each piece becomes its place in the added list `kinds`, where `art` gives its markup.
    """
    kinds: dict[Piece, int] = {}

    def members(value: Any) -> dict[str, Any]:
        parts = ((field.name, getattr(value, field.name)) for field in fields(value))
        return {name: plain(part) for name, part in parts if part is not None}

    def plain(value: Any) -> Any:
        match value:
            case Piece():
                return kinds.setdefault(value, len(kinds))
            case Svg():
                return str(value)
            case str():
                return printable(value)
            case float():
                return round(value, 2)
            case list() | tuple():
                return [plain(item) for item in value]
            case Mapping():
                return {printable(key): plain(item) for key, item in value.items()}
        return members(value) if is_dataclass(value) else value

    return members(data) | {"kinds": [members(kind) | {"art": art(kind)} for kind in kinds]}
