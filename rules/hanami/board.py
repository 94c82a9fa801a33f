"""Hex boards as frozen networkx graphs: the whole map, and the subgraph that is in play."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rules.reading.document import read_data

if TYPE_CHECKING:
    from networkx import Graph

Space = str  # such as `P8`

DATA = Path(__file__).with_name("data")
BUILT_IN = ("nihon", "tokyo")
NO_SPACE = "-"
SYMBOLS = (".", "~", "1", "2", "3", NO_SPACE)


class Terrain(StrEnum):
    LAND = "land"
    WATER = "water"
    PARK = "park"


class Direction(IntEnum):
    """Clockwise from the top. The value is an index into `Board.ring`."""

    N = 0
    NE = 1
    SE = 2
    S = 3
    SW = 4
    NW = 5

    def __str__(self) -> str:
        return self.name.lower()


_TERRAINS = {".": Terrain.LAND, "~": Terrain.WATER}  # any other symbol is the size of a park

# Column and row steps by direction, for columns A, C, E… and for B, D, F…, which sit lower.
_STEPS = (
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
)


def space_name(column: int, row: int) -> Space:
    """Return the name of a space from its column and row, both counted from 0."""
    letters = ""
    column += 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


@lru_cache(maxsize=20_000)
def coordinates(space: Space) -> tuple[int, int]:
    """Return the column and row of a space, both counted from 0."""
    letters, digits = re.findall(r"[A-Z]+|\d+", space)
    column = 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(digits) - 1


def beside(space: Space, direction: Direction) -> Space | None:
    """Return the next hex on an endless map, or None above row 1 or left of column A."""
    column, row = coordinates(space)
    across, down = _STEPS[column % 2][direction]
    if column + across < 0 or row + down < 0:
        return None
    return space_name(column + across, row + down)


class Cell(NamedTuple):
    space: Space
    symbol: str  # as on the map
    fewest_players: int


@dataclass(frozen=True)
class Layout:
    """A whole map, for any number of players. Only ours, and a box's, have names."""

    cells: tuple[Cell, ...]  # row by row
    name: str | None = None

    @classmethod
    def from_grids(
        cls, symbols: list[list[str]], areas: list[list[str]] | None, name: str | None = None
    ) -> "Layout":
        cells = tuple(
            Cell(space_name(column, row), symbol, int(areas[row][column]) if areas else 2)
            for row, line in enumerate(symbols)
            for column, symbol in enumerate(line)
            if symbol != NO_SPACE
        )
        return cls(cells, name)

    @cached_property
    def is_ours(self) -> bool:
        return self.name in BUILT_IN and self == built_in_layout(self.name)

    def board(self, players: int) -> "Board":
        """Return the part that is in play. Its derived members are worked out only once."""
        return self._boards.setdefault(players, Board(self, players))

    @cached_property
    def _boards(self) -> dict[int, "Board"]:
        return {}

    @cached_property
    def spaces(self) -> Mapping[Space, Cell]:
        return {cell.space: cell for cell in self.cells}

    @cached_property
    def graph(self) -> "Graph[Space]":
        """The frozen graph of the whole map. Spaces that touch are joined by an edge.

        Nodes come row by row, with `terrain`, `size` (0 unless a park), `column`, `row` and
        `fewest_players`.
        """
        import networkx

        graph: Graph[Space] = networkx.Graph()
        at = {coordinates(cell.space): cell for cell in self.cells}
        for (column, row), (space, symbol, fewest) in at.items():
            terrain = _TERRAINS.get(symbol, Terrain.PARK)
            size = int(symbol) if terrain is Terrain.PARK else 0
            graph.add_node(
                space, terrain=terrain, size=size, column=column, row=row, fewest_players=fewest
            )
        graph.add_edges_from(
            (cell.space, near.space)
            for (column, row), cell in at.items()
            for across, down in _STEPS[column % 2][:3]  # the other three are these, reversed
            if (near := at.get((column + across, row + down)))
        )
        networkx.freeze(graph)
        return graph


@dataclass(frozen=True)
class Board:
    """The spaces in play for a number of players.

    `graph` is the board. The other members are derived from it once, for the engine's hot loops,
    and list the spaces row by row.
    """

    layout: Layout
    players: int

    @cached_property
    def graph(self) -> "Graph[Space]":
        """The frozen subgraph of `Layout.graph` that is in play."""
        import networkx

        whole = self.layout.graph
        unused = [at for at, node in whole.nodes.items() if node["fewest_players"] > self.players]
        if not unused:
            return whole
        # Not `subgraph`, whose nodes may come in the order of a set, which differs between runs.
        graph = whole.copy()
        graph.remove_nodes_from(unused)
        networkx.freeze(graph)
        return graph

    @cached_property
    def terrain(self) -> Mapping[Space, Terrain]:
        return {space: node["terrain"] for space, node in self.graph.nodes.items()}

    @cached_property
    def land(self) -> tuple[Space, ...]:
        return tuple(space for space, kind in self.terrain.items() if kind is Terrain.LAND)

    @cached_property
    def water(self) -> tuple[Space, ...]:
        return tuple(space for space, kind in self.terrain.items() if kind is Terrain.WATER)

    @cached_property
    def parks(self) -> Mapping[Space, int]:
        """Each park, and how many tokens it has room for."""
        return {space: node["size"] for space, node in self.graph.nodes.items() if node["size"]}

    @cached_property
    def order(self) -> Mapping[Space, int]:
        """Each space's place in the row-by-row order."""
        return {space: index for index, space in enumerate(self.graph)}

    @cached_property
    def ring(self) -> Mapping[Space, tuple[Space | None, ...]]:
        """Each space's six neighbours by `Direction`, with None where no space is in play."""
        rings = {}
        for space, adjacent in self.graph.adjacency():
            column, row = coordinates(space)
            near = {coordinates(other): other for other in adjacent}
            rings[space] = tuple(near.get((column + x, row + y)) for x, y in _STEPS[column % 2])
        return rings

    @cached_property
    def neighbours(self) -> Mapping[Space, tuple[Space, ...]]:
        """Each space's neighbours, clockwise from the top."""
        return {space: tuple(filter(None, ring)) for space, ring in self.ring.items()}

    @cached_property
    def edges(self) -> Mapping[Space, tuple[tuple[Space, Space], ...]]:
        """Each space paired with each of its neighbours."""
        return {at: tuple((at, to) for to in near) for at, near in self.neighbours.items()}

    @cached_property
    def land_around(self) -> Mapping[Space, tuple[Space, ...]]:
        land = frozenset(self.land)
        return {at: tuple(filter(land.__contains__, near)) for at, near in self.neighbours.items()}

    @cached_property
    def land_sets(self) -> Mapping[Space, frozenset[Space]]:
        """`land_around` for the parks, as sets."""
        return {park: frozenset(self.land_around[park]) for park in self.parks}


def _grid(text: str) -> list[list[str]]:
    return [line.split() for line in text.splitlines() if line.strip()]


@cache
def built_in_layout(name: str) -> Layout:
    data = read_data(DATA / f"{name}.yaml")
    return Layout.from_grids(_grid(data["map"]), _grid(data["areas"]), name)


def built_in_board(name: str, players: int) -> Board:
    """Return `nihon` or `tokyo`, for that many players."""
    return built_in_layout(name).board(players)


def board_from_map(text: str, players: int = 2) -> Board:
    """Return the board of a map that is known to be well formed, with every space in play."""
    return Board(Layout.from_grids(_grid(text), None), players)
