"""A Hanami box in words: how it differs from ours, and ours as a file to correct."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator

from rules.english import counted, listed
from rules.hanami.board import BUILT_IN, Layout, built_in_layout
from rules.hanami.box import HanamiBox, board_part
from rules.hanami.files.boards import write_map
from rules.hanami.tiles import NUMBERED, TYPED, Kind, Tile

_SPACES_NAMED = 8

_TEMPLATE = """\
# 1. One player's {size} tiles. Reported. Sort one colour by its pictures, and compare.
#    A line is one tile, unless it has a `count`. `fast` is for a tile that shows the fast mark.
tile_set:
  # The cats and the boats: these strengths are the least certain of all.
{wild}
  # The tiles of one type.
{typed}
  # The move tile, and the three special tiles.
{actions}

# 2. The greatest strength that each of these ability cards can take. Reported.
ability_limits:
{limits}

# 3. The tokens of each type, by the number of players. The 10 is told; the others are reported.
token_counts: {{{counts}}}

# 4. The maps. Reported: Tokyo by one source, Nihon by three that agree. Compare your board with
#    `gyoji show tokyo -o tokyo.png`. In `map`, `.` is land, `~` water, a digit a park of that size
#    and `-` no space. `areas` has the fewest players with which each space is in play.
#    Another name adds a board, and a path in place of a map reads a board file.
boards:
{boards}
"""


def template(box: HanamiBox) -> str:
    """The box's components as commented YAML, the least certain first."""
    tiles = Counter(box.tile_set.tiles)

    def entries(kinds: Iterable[Kind]) -> str:
        return "\n".join(_entry(tile, n) for tile, n in tiles.items() if tile.kind in set(kinds))

    return _TEMPLATE.format(
        size=tiles.total(),
        wild=entries(NUMBERED - TYPED),
        typed=entries(TYPED),
        actions=entries(set(Kind) - NUMBERED),
        limits="\n".join(f"  {ability}: {most}" for ability, most in box.ability_limits.items()),
        counts=", ".join(f"{players}: {count}" for players, count in box.token_counts.items()),
        boards="\n".join(_board(box.board(name, 4).layout) for name in reversed(box.board_names)),
    )


def _board(layout: Layout) -> str:
    grids = write_map(layout).items()
    lines = (f"    {key}: |\n{textwrap.indent(grid.rstrip(), ' ' * 6)}" for key, grid in grids)
    return "\n".join((f"  {layout.name}:", *lines))


def _entry(tile: Tile, count: int) -> str:
    values = [f"count: {count}"] * (count > 1)
    values += [f"strength: {tile.strength}"] * bool(tile.strength and tile.kind not in NUMBERED)
    values += [f"fast: {str(tile.fast).lower()}"] * (tile.kind is Kind.CAT)
    return f"  - {{tile: {tile}, {', '.join(values)}}}" if values else f"  - {tile}"


def differences(box: HanamiBox) -> Iterator[tuple[str, str]]:
    """Each component that is not ours, and how it differs."""
    ours = HanamiBox()
    own, usual = Counter(box.tile_set.tiles), Counter(ours.tile_set.tiles)
    if own != usual:
        added, gone = _tiles(own - usual, usual), _tiles(usual - own, own)
        both = f"{added} in place of {gone}"
        yield "tile_set", both if added and gone else f"adds {added}" if added else f"lacks {gone}"
    for ability, most in box.ability_limits.items():
        if most != (limit := ours.ability_limits[ability]):
            yield ability.value, f"takes a strength of up to {most}, not {limit}"
    counts = [
        f"{count} of each type for {players} players, not {ours.token_counts[players]}"
        for players, count in box.token_counts.items()
        if count != ours.token_counts[players]
    ]
    if counts:
        yield "token_counts", "; ".join(counts)
    for name, layout in box.boards.items():
        if not layout.is_ours:
            yield board_part(name), _map_difference(name, layout)


def _tiles(tiles: Counter[Tile], others: Iterable[Tile]) -> str:
    """The tiles, with their speed or strength where the name alone would not tell them apart."""

    def told_apart(tile: Tile) -> str:
        twin = next((other for other in others if str(other) == str(tile)), tile)
        speed = ("fast " if tile.fast else "slow ") * (twin.fast != tile.fast)
        return f"{speed}{tile}{f' of strength {tile.strength}' * (twin.strength != tile.strength)}"

    return listed(told_apart(tile) + f" (x{count})" * (count > 1) for tile, count in tiles.items())


def _map_difference(name: str, layout: Layout) -> str:
    if name not in BUILT_IN:
        return f"a further board, of {counted(len(layout.cells), 'space')}"
    unlike = set(layout.cells) ^ set(built_in_layout(name).cells)
    spaces = sorted({cell.space for cell in unlike})
    if len(spaces) > _SPACES_NAMED:
        return f"differs at {len(spaces)} spaces"
    return f"differs at {listed(spaces)}"
