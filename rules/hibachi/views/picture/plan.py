"""Where each space, tray and chip goes in a picture of the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from typing import NamedTuple

from rules.drawing.svg import XY, text_width
from rules.hibachi.components import MISS, OUT, space_name
from rules.hibachi.table import Point, Table, bounds, middle

SIDE = 460  # a table's longer side, inside the rim
RIM = 9
LEAST_TEXT = 15  # which is 7 points when the table is 224 points wide
TRAY_TEXT = 17

_LARGEST_PITCH, _LEAST_PITCH = 36.0, 32.0  # from one chip's centre to the next
_CHIP_SHARE = 0.95  # of the pitch
_TRAY_PADDING = 5
_TRAY_GAP = 6


class Tray(NamedTuple):
    """A frame under the table, with its caption on the left."""

    left: float
    top: float
    width: float
    height: float
    indent: float  # where its chips begin

    @property
    def columns(self) -> int:
        return max(1, int((self.width - self.indent - _TRAY_PADDING) // _LARGEST_PITCH))

    @property
    def middle(self) -> XY:
        """The centre of the part that holds chips."""
        return self.left + (self.indent + self.width) / 2, self.top + self.height / 2


@dataclass(frozen=True)
class Plan:
    """The layout of a table with `counts` chips in its spaces. Without them it has no trays.

    Chips are never shrunk past reading: a space that cannot hold its chips gets a tray for them.
    """

    table: Table
    counts: Mapping[str, int] | None = field(default=None, hash=False)

    @cached_property
    def _box(self) -> tuple[float, float, float, float]:
        low, high = bounds(self.table.rim)
        return float(low.x), float(low.y), float(high.x - low.x), float(high.y - low.y)

    @cached_property
    def scale(self) -> float:
        return SIDE / max(self._box[2:])

    def place(self, point: Point) -> XY:
        left, top = self._box[:2]
        return RIM + (float(point.x) - left) * self.scale, RIM + (float(point.y) - top) * self.scale

    @cached_property
    def _outside(self) -> XY:
        width, height = (side * self.scale + 2 * RIM for side in self._box[2:])
        return width if self.counts is None else max(width, SIDE * 0.8), height

    @cached_property
    def size(self) -> XY:
        width, height = self._outside
        return width, max((tray.top + tray.height for tray in self.trays.values()), default=height)

    @cached_property
    def discs(self) -> Mapping[str, tuple[float, float, float]]:
        """The centre of each space, and the radius that its contents may fill."""
        found = {}
        for space in self.table.spaces:
            low, high = bounds(space.outlines[0])
            radius = float(min(high.x - low.x, high.y - low.y)) * self.scale / 2
            found[space.name] = *self.place(middle(space.outlines[0])), max(radius, 20)
        return found

    def count(self, space: str) -> int:
        return (self.counts or {}).get(space, 0)

    def _across(self, space: str) -> int:
        """How many chips fit across a space."""
        return int(2 * self.discs[space][2] / _LEAST_PITCH + 0.01)

    def _capacity(self, space: str) -> int:
        """How many chips a space can show with their centres inside it."""
        across = self._across(space)
        return across + (across - 1) * (across > 2)

    @cached_property
    def trays(self) -> Mapping[str, Tray]:
        if self.counts is None:
            return {}
        width, top = self._outside
        split = width * 0.64
        crowded = (space for space in self.discs if self.count(space) > self._capacity(space))
        shelves = [{MISS: (0.0, split), OUT: (split + _TRAY_GAP, width)}]
        shelves += [{space: (0.0, width)} for space in crowded]
        trays: dict[str, Tray] = {}
        for shelf in shelves:
            top += _TRAY_GAP
            flat = {
                name: Tray(left, top, right - left, 0, text_width(space_name(name), TRAY_TEXT) + 14)
                for name, (left, right) in shelf.items()
            }
            rows = max(ceil(self.count(name) / tray.columns) or 1 for name, tray in flat.items())
            height = rows * _LARGEST_PITCH + 2 * _TRAY_PADDING
            trays |= {name: tray._replace(height=height) for name, tray in flat.items()}
            top += height
        return trays

    def chip_places(self, space: str) -> tuple[float, list[XY]]:
        """The size of a space's chips, and their centres. On the table they hang under its name."""
        count = self.count(space)
        if tray := self.trays.get(space):
            columns, pitch, (x, y) = tray.columns, _LARGEST_PITCH, tray.middle
            top = y - ceil(count / columns) * pitch / 2
        else:
            (x, top, radius), columns = self.discs[space], self._across(space)
            pitch = min(max(radius * 1.4 / max(count, 2), _LEAST_PITCH), _LARGEST_PITCH)
        centres = []
        for index in range(count):
            line, place = divmod(index, columns)
            in_line = min(columns, count - line * columns)
            centres.append((x + (place - (in_line - 1) / 2) * pitch, top + (line + 0.5) * pitch))
        return pitch * _CHIP_SHARE, centres
