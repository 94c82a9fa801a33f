"""The keys of a Hanami box, which a game file may have too."""

import re
from dataclasses import replace
from typing import Any

from rules import limits
from rules.box import credited
from rules.catalogue import read_options
from rules.english import counted, listed, quoted
from rules.errors import BadInput
from rules.hanami.board import BUILT_IN
from rules.hanami.box import HanamiBox, board_part
from rules.hanami.catalogue import catalogue
from rules.hanami.engine.setup import lack_of_room
from rules.hanami.files.boards import read_board, write_map
from rules.hanami.files.tile_sets import built_in_name, list_tiles, read_tile_set, write_tile_set
from rules.hanami.model import ABILITY_LIMITS, HAND_SIZE, TOKENS_PER_TYPE, Ability
from rules.hanami.tiles import Kind, TileSet, standard_tiles
from rules.hanami.vocabulary import read_ability
from rules.reading.node import Fields, Node
from rules.reading.players import PLAYER_COUNTS
from rules.reading.words import fold, whole_number

BOX_KEYS = ("name", "tile_set", "boards", "token_counts", "ability_limits", "options")

_KINDS = tuple(Kind)
_BOARD_NAME = re.compile(r"[^\W_]+(?:[ _-][^\W_]+)*")


def read_box(fields: Fields, base: HanamiBox, name: str) -> HanamiBox:
    """Return `base` with what these fields replace, credited to `name`."""
    boards = fields["boards"].table(_board_name, lambda node: read_board(node, 4).layout)
    counts = fields["token_counts"].table(_players, lambda node: node.number(1, limits.TOKENS))
    strengths = fields["ability_limits"].table(
        _limited_ability, lambda node: node.number(1, limits.TILE_STRENGTH)
    )
    options = read_options(fields["options"], catalogue())
    boards = {key: replace(layout, name=key) for key, layout in boards.items()}
    parts = {board_part(key): not layout.is_ours for key, layout in boards.items()}
    parts |= {str(ability): most != ABILITY_LIMITS[ability] for ability, most in strengths.items()}
    parts |= dict.fromkeys(options, False)
    if counts:
        parts["token_counts"] = not counts.items() <= TOKENS_PER_TYPE.items()
    box = replace(
        base,
        boards={**base.boards, **boards},
        token_counts={**base.token_counts, **counts},
        ability_limits={**base.ability_limits, **strengths},
        options=replace(base.options, **options),
        sources=credited(base.sources, name, parts),
    )
    return fields["tile_set"].read(lambda node: with_tile_set(box, node, name), box)


def with_tile_set(box: HanamiBox, node: Node, name: str = "") -> HanamiBox:
    """Return the box with the tiles that a `tile_set` gives. A first game is of the box's own."""
    if (built_in := built_in_name(node)) == "first-game":
        return replace(box, tile_set=box.tile_set.without_specials())
    tile_set = read_tile_set(node)
    if name:  # so that the order of a box's list decides no deal
        tile_set = TileSet(tuple(sorted(tile_set.tiles, key=lambda t: (_KINDS.index(t.kind), t))))
    parts = {"tile_set": tile_set != standard_tiles()}
    sources = credited(box.sources, "" if built_in else name, parts)
    return replace(box, tile_set=tile_set, sources=sources)


def check_box(box: HanamiBox, fields: Fields) -> None:
    """Note why a box file cannot make a game, if it cannot."""
    if fields["tile_set"].value and (size := len(box.tile_set.tiles)) < HAND_SIZE:
        cause = f"the set has {counted(size, 'tile')}, too few for a hand of {HAND_SIZE}"
        fields["tile_set"].error(f"{cause}; list all of one player's tiles")
    places = {_board_name(key.text()): key for key, _ in fields["boards"].pairs()}
    if not box.boards:
        places = dict.fromkeys(BUILT_IN if "token_counts" in fields else (), fields["token_counts"])
    for name, place in places.items():
        # A map with no area for more players is not meant for them.
        most = max(cell.fewest_players for cell in box.board(name, 4).layout.cells)
        for players in range(min(PLAYER_COUNTS), most + 1):
            if cause := lack_of_room(box.board(name, players), box.token_counts[players]):
                place.error(cause)


def write_box(box: HanamiBox) -> dict[str, Any]:
    """Return the keys, other than `options`, that differ from ours or that a box supplied."""
    data: dict[str, Any] = {"name": box.name}
    if box.sources.get("tile_set"):
        data["tile_set"] = list_tiles(box.tile_set)
    elif box.tile_set != standard_tiles():
        data["tile_set"] = write_tile_set(box.tile_set)
    data["boards"] = {
        name: write_map(layout)
        for name, layout in box.boards.items()
        if board_part(name) in box.sources or not layout.is_ours
    }
    if "token_counts" in box.sources or box.token_counts != TOKENS_PER_TYPE:
        data["token_counts"] = {str(players): n for players, n in box.token_counts.items()}
    data["ability_limits"] = {
        ability.value: most
        for ability, most in box.ability_limits.items()
        if ability in box.sources or most != ABILITY_LIMITS[ability]
    }
    return {key: value for key, value in data.items() if value}


def _board_name(typed: str) -> str:
    name = fold(typed)
    if len(name) > limits.NAME_LENGTH or not _BOARD_NAME.fullmatch(name):
        raise BadInput(f"a board's name is a few words of letters or digits, not {quoted(typed)}")
    return name


def _players(typed: str) -> int:
    number = fold(typed).removesuffix("players").strip()
    if not number.isdigit():
        raise BadInput("`token_counts` goes by the number of players, as `{2: 7, 3: 10, 4: 13}`")
    return whole_number(number, min(PLAYER_COUNTS), max(PLAYER_COUNTS))


def _limited_ability(typed: str) -> Ability:
    if (ability := read_ability(typed)) not in ABILITY_LIMITS:
        raise BadInput(f"{ability} has no limit; only {listed(ABILITY_LIMITS)} have one")
    return ability
