"""The `tile_set` key, with which an owner of the game can correct a reported value."""

from collections import Counter
from typing import Any

from rules import limits
from rules.errors import BadInput
from rules.hanami.tiles import NUMBERED, TYPED, Kind, Tile, TileSet, standard_tiles
from rules.hanami.vocabulary import Words, tile_named
from rules.reading.linked import component_fields, follow
from rules.reading.node import Fields, Node
from rules.reading.words import fold


def _built_in() -> dict[str, TileSet]:
    return {"standard": standard_tiles(), "first-game": standard_tiles().without_specials()}


def built_in_name(node: Node) -> str | None:
    name = fold(node.text()).replace(" ", "-") if node.is_text else None
    return name if name in _built_in() else None


def read_tile_set(node: Node) -> TileSet:
    if name := built_in_name(node):
        return _built_in()[name]
    if node.is_text:
        node = follow(node, "tile set", _built_in())
    if node.is_mapping:
        node = component_fields(node, "hanami", "tiles")["tiles"]
    tiles: list[Tile] = []
    for entry in node.phrases():
        with entry.checked():
            tile, count = _read_entry(entry)
            if any(str(other) == str(tile) and other != tile for other in tiles):
                raise BadInput(f"`{tile}` is already in the set with other values")
            tiles += [tile] * count
        if len(tiles) > limits.SET_TILES:
            raise node.refusal(f"a tile set is limited to {limits.SET_TILES} tiles")
    if not tiles and not node.report.errors:
        raise node.refusal("the tile set has no tiles")
    return TileSet(tuple(tiles))


def _read_entry(entry: Node) -> tuple[Tile, int]:
    if entry.is_text:
        fields = Fields(entry, {"tile": entry})
    else:
        fields = entry.fields(("tile", "count", "strength", "fast"))
    words = Words(fields["tile"].text())
    kind, named_strength = words.kind_and_strength()
    words.finish()
    usual = tile_named(kind, named_strength, standard_tiles())
    strength = fields["strength"].read(
        lambda node: node.number(1, limits.TILE_STRENGTH), named_strength or usual.strength
    )
    fast = fields["fast"].read(Node.flag, usual.fast)
    if strength != usual.strength and (kind in NUMBERED or not usual.strength):
        raise BadInput(f"`{usual}` cannot have strength {strength}")
    if fast != usual.fast and kind not in (*TYPED, Kind.CAT):
        raise BadInput(f"the rules make a {kind} tile {'always' if usual.fast else 'never'} fast")
    count = fields["count"].read(lambda node: node.number(0, limits.SET_TILES), 1)
    return Tile(kind, strength, fast), count


def write_tile_set(tile_set: TileSet) -> Any:
    for name, built_in in _built_in().items():
        if tile_set == built_in:
            return name
    return list_tiles(tile_set)


def list_tiles(tile_set: TileSet) -> list[dict[str, Any]]:
    return [
        {"tile": str(tile), "count": count, "fast": tile.fast}
        | ({"strength": tile.strength} if tile.strength and tile.kind not in NUMBERED else {})
        for tile, count in Counter(tile_set.tiles).items()
    ]
