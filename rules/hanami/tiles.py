"""Tokens, tiles and the set of tiles that each player has."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from typing import NamedTuple

from rules.hanami.board import DATA
from rules.reading.document import read_data


class Token(StrEnum):
    BLOSSOM = "blossom"
    LANTERN = "lantern"
    RICE = "rice"


class Kind(StrEnum):
    """What a tile shows. The first three equal the `Token` of the same name."""

    BLOSSOM = "blossom"
    LANTERN = "lantern"
    RICE = "rice"
    CAT = "cat"
    BOAT = "boat"
    MOVE = "move"
    DRAW = "draw"
    COVER = "cover"
    COPY = "copy"


TOKENS = tuple(Token)
TYPED = frozenset({Kind.BLOSSOM, Kind.LANTERN, Kind.RICE})
NUMBERED = TYPED | {Kind.CAT, Kind.BOAT}  # their names include their strength
SPECIAL = frozenset({Kind.DRAW, Kind.COVER, Kind.COPY})  # a first game may leave them out


class Tile(NamedTuple):
    """What is printed on a tile. A move or copy tile has no printed strength, which is 0 here."""

    kind: Kind
    strength: int = 0
    fast: bool = False

    def __str__(self) -> str:
        return f"{self.kind} {self.strength}" if self.kind in NUMBERED else self.kind.value


@dataclass(frozen=True)
class TileSet:
    """One player's tiles, with repeats. No two different tiles have the same name."""

    tiles: tuple[Tile, ...]

    @cached_property
    def by_name(self) -> Mapping[str, Tile]:
        return {str(tile): tile for tile in self.tiles}

    def __getitem__(self, name: str) -> Tile:
        return self.by_name[name]

    def without_specials(self) -> "TileSet":
        return TileSet(tuple(tile for tile in self.tiles if tile.kind not in SPECIAL))


@cache
def standard_tiles() -> TileSet:
    tiles = []
    for entry in read_data(DATA / "tiles.yaml")["tiles"]:
        kind, _, number = entry["tile"].partition(" ")
        tile = Tile(Kind(kind), int(number or entry.get("strength", 0)), entry.get("fast", False))
        tiles += [tile] * entry.get("count", 1)
    return TileSet(tuple(tiles))
