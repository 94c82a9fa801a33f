"""`expect.position`: some keys of a position, respelt as they are written."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.box import box_name
from rules.catalogue import read_options
from rules.hanami.box import HanamiBox
from rules.hanami.catalogue import catalogue
from rules.hanami.files.boards import read_board, write_board
from rules.hanami.files.box import read_box, write_box
from rules.hanami.files.read import KEYS, read_values
from rules.hanami.files.tile_lists import tiles_by_space
from rules.hanami.files.write import write_position
from rules.hanami.model import Position
from rules.hanami.notation import on_map
from rules.hanami.vocabulary import read_space
from rules.reading.node import Node
from rules.reading.players import read_players


def read_expected(node: Node, position: Position) -> dict[str, Any]:
    fields = node.fields(KEYS)
    board = position.board
    blank = Position(board, position.players, position.to_move, tile_set=position.tile_set)

    # Here alone, `C2: null` is allowed: it says that the space is empty.
    vacant = {}
    if "tiles" in fields:
        fields["tiles"] = tiles_by_space(fields["tiles"], position.players)
        pairs = fields["tiles"].pairs()
        empty = replace(fields["tiles"], value={k: tile for k, tile in pairs if tile.is_empty})
        vacant = empty.table(lambda typed: on_map(read_space(typed), board), lambda _: None)
        fields["tiles"] = replace(empty, value={k: t for k, t in pairs if not t.is_empty})

    given = read_values(fields, list(fields), blank)
    written = write_position(replace(blank, **given))
    written["tiles"] |= vacant
    written["collected"] = {
        name: {token.value: count for token, count in counts.items()}
        for name, counts in given.get("collected", {}).items()
    }
    box = read_box(fields, HanamiBox(), box_name(position.sources))
    written |= {"tile_set": "standard", "boards": {}, "ability_limits": {}, "token_counts": {}}
    written |= write_box(box)
    others: dict[str, Callable[[Node], Any]] = {
        "board": lambda key: write_board(
            read_board(key, board.players, HanamiBox.of(position)).layout
        ),
        "name": Node.text,
        "players": lambda key: list(read_players(key)),
        "options": lambda key: read_options(key, catalogue()),
    }
    return {
        key: value.read(others[key], None) if key in others else written[key]
        for key, value in fields.items()
    }
