"""The table's measurements, in exact millimetres. This is data only: both engines read it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Context
from fractions import Fraction
from functools import cache
from typing import Any

from rules.english import quoted
from rules.errors import BadInput
from rules.hibachi.components import ACTIONS, DATA
from rules.reading.document import read_data
from rules.reading.words import fold

FURTHEST = 100_000  # millimetres from the origin

_NUMBER = r"[-+]?(?:\d{1,12}(?:\.\d{0,20})?|\.\d{1,20})(?:e[-+]?[01]?\d)?"
_LENGTH = re.compile(rf"({_NUMBER}) ?(?:mm)?", re.ASCII)
_POINT = re.compile(rf"[(\[]? ?({_NUMBER}) ?(?:mm ?)?, ?({_NUMBER}) ?(?:mm ?)?[)\]]?", re.ASCII)


@dataclass(frozen=True, order=True)
class Point:
    """A place on the table: x to the right, y down."""

    x: Fraction
    y: Fraction

    def __str__(self) -> str:
        return f"{length_text(self.x)},{length_text(self.y)}"


@dataclass(frozen=True)
class Circle:
    centre: Point
    radius: Fraction


@dataclass(frozen=True)
class Polygon:
    """Three or more corners, either way round. It may be concave, but never crosses itself."""

    corners: tuple[Point, ...]

    def edges(self) -> Iterator[tuple[Point, Point]]:
        return zip(self.corners, self.corners[1:] + self.corners[:1], strict=True)


Outline = Circle | Polygon


@dataclass(frozen=True)
class Space:
    """A bowl or an action space: all that lies in any of its outlines."""

    name: str
    outlines: tuple[Outline, ...]


@dataclass(frozen=True)
class Table:
    rim: Outline  # its inner edge
    spaces: tuple[Space, ...]
    chip_radius: Fraction
    hole_radius: Fraction
    seats: tuple[Point, ...]  # clockwise
    stand_in: bool

    def __hash__(self) -> int:
        """Tables key several caches, and hashing every fraction would cost more than they save."""
        return hash((len(self.spaces), self.stand_in))

    def outlines(self, name: str) -> tuple[Outline, ...]:
        """The outlines of the space with this name; the first is the bowl itself."""
        return {space.name: space.outlines for space in self.spaces}[name]

    def seat(self, player: int, players: int) -> Point:
        """Where a player, counted from 0, throws from. Players spread evenly over the seats."""
        return self.seats[player * len(self.seats) // players]


def bounds(outline: Outline) -> tuple[Point, Point]:
    """The top left and bottom right corners of the box around an outline."""
    if isinstance(outline, Circle):
        x, y, radius = outline.centre.x, outline.centre.y, outline.radius
        return Point(x - radius, y - radius), Point(x + radius, y + radius)
    xs, ys = [c.x for c in outline.corners], [c.y for c in outline.corners]
    return Point(min(xs), min(ys)), Point(max(xs), max(ys))


def middle(outline: Outline) -> Point:
    """The centre of the box around an outline."""
    low, high = bounds(outline)
    return Point((low.x + high.x) / 2, (low.y + high.y) / 2)


def parse_length(typed: str) -> Fraction:
    """Read `19.5` or `19.5 mm` exactly."""
    match = _LENGTH.fullmatch(fold(typed))
    if not match:
        raise BadInput(f"expected a number of millimetres, such as 19.5, not {quoted(typed)}")
    length = Fraction(match[1])
    if abs(length) > FURTHEST:
        raise BadInput(f"{quoted(typed)} is beyond the limit of {FURTHEST:,} mm")
    return length


def looks_like_point(typed: str) -> bool:
    return _POINT.fullmatch(fold(typed)) is not None


def parse_point(typed: str) -> Point:
    """Read `120,85` or `(120.5, 85)` exactly."""
    match = _POINT.fullmatch(fold(typed))
    if not match:
        raise BadInput(f"expected a point in millimetres, such as 120,85, not {quoted(typed)}")
    return Point(parse_length(match[1]), parse_length(match[2]))


def length_text(length: Fraction) -> str:
    """A length as a decimal. One that was typed comes back exactly."""
    return f"{Context(prec=60).divide(length.numerator, length.denominator):f}"


def default_table(ingredients: Sequence[str] | None = None) -> Table:
    """The stand-in table, with its bowls named for the nine `ingredients` if a file has its own."""
    return _stored() if ingredients is None else _with_bowls(tuple(ingredients))


@cache
def _stored() -> Table:
    data = read_data(DATA / "table.yaml")
    return Table(
        rim=_outline(data["rim"]),
        spaces=tuple(
            Space(name, tuple(map(_outline, shapes if isinstance(shapes, list) else [shapes])))
            for name, shapes in data["spaces"].items()
        ),
        chip_radius=Fraction(str(data["chip_radius"])),
        hole_radius=Fraction(str(data["hole_radius"])),
        seats=tuple(map(_point, data["seats"])),
        stand_in=data["stand_in"],
    )


def _point(pair: Sequence[float]) -> Point:
    return Point(Fraction(str(pair[0])), Fraction(str(pair[1])))


def _outline(data: Mapping[str, Any]) -> Outline:
    if "corners" in data:
        return Polygon(tuple(map(_point, data["corners"])))
    return Circle(_point(data["centre"]), Fraction(str(data["radius"])))


@cache
def _with_bowls(ingredients: tuple[str, ...]) -> Table:
    """Known ingredients keep their bowls. New ones take the free places, without overhangs."""
    table = _stored()
    known = {space.name: space for space in table.spaces}
    free = (known[name] for name in known if name not in (*ingredients, *ACTIONS))
    spaces = [
        known.get(name) or Space(name, next(free).outlines[:1]) for name in (*ingredients, *ACTIONS)
    ]
    return replace(table, spaces=tuple(spaces))
