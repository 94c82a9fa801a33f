"""The rule `area`, and which hexes touch. It reads only the map's symbols, not `Board`'s tables."""

from collections.abc import Mapping
from functools import lru_cache, reduce
from typing import NamedTuple

from rules.hanami.board import Direction, Layout, Space, Terrain
from rules.hanami.model import Position

# Columns to the right, and half hexes down.
_OFFSETS = {"N": (0, -2), "NE": (1, -1), "SE": (1, 1), "S": (0, 2), "SW": (-1, 1), "NW": (-1, -1)}


class Area(NamedTuple):
    """The spaces in play, row by row."""

    terrain: Mapping[Space, Terrain]
    parks: Mapping[Space, int]  # how many tokens each holds
    ring: Mapping[Space, tuple[Space | None, ...]]  # by direction

    def spaces(self, terrain: Terrain) -> list[Space]:
        return [space for space, kind in self.terrain.items() if kind is terrain]

    def adjacent(self, space: Space) -> list[Space]:
        return [near for near in self.ring.get(space, ()) if near]

    def adjacent_land(self, space: Space) -> list[Space]:
        return [near for near in self.adjacent(space) if self.terrain[near] is Terrain.LAND]


def area_of(position: Position) -> Area:
    return area(position.board.layout, len(position.players))


@lru_cache(maxsize=8)
def area(layout: Layout, players: int) -> Area:
    """The spaces in play for this many players, with their terrain and neighbours."""
    symbols = {space: symbol for space, symbol, fewest in layout.cells if players >= fewest}
    parks = {space: int(symbol) for space, symbol in symbols.items() if symbol.isdigit()}
    terrain = {
        space: Terrain.PARK if space in parks else Terrain.WATER if it == "~" else Terrain.LAND
        for space, it in symbols.items()
    }
    at = {_centre(space): space for space in symbols}
    offsets = [_OFFSETS[way.name] for way in Direction]
    ring = {
        space: tuple(at.get((x + dx, y + dy)) for dx, dy in offsets) for (x, y), space in at.items()
    }
    return Area(terrain, parks, ring)


def next_hex(space: Space, way: Direction) -> Space | None:
    """The name of the next hex, in play or not, or None if it has no name."""
    (x, y), (dx, dy) = _centre(space), _OFFSETS[way.name]
    column, row = x + dx, (y + dy) // 2
    return f"{_letters(column)}{row}" if column and row else None


def _centre(space: Space) -> tuple[int, int]:
    """The column, from 1, and the depth in half hexes. B, D, F… sit half a hex lower."""
    letters = space.rstrip("0123456789")
    column = reduce(lambda so_far, letter: 26 * so_far + int(letter, 36) - 9, letters, 0)
    return column, 2 * int(space[len(letters) :]) + (column % 2 == 0)


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""
