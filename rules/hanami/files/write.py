"""From a position to the keys of a file."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any, TypeVar

from rules.hanami.board import Space
from rules.hanami.box import HanamiBox
from rules.hanami.files.boards import write_board
from rules.hanami.files.box import write_box
from rules.hanami.model import Position
from rules.hanami.notation import UNSEEN, write_placed
from rules.hanami.tiles import TOKENS

T = TypeVar("T")


def write_position(position: Position) -> dict[str, Any]:
    board = position.board

    def by_space(values: Mapping[Space, T], write: Callable[[Space, T], Any]) -> dict[str, Any]:
        spaces = sorted(values, key=board.order.__getitem__)
        return {space: write(space, values[space]) for space in spaces}

    def by_player(values: Mapping[str, T], write: Callable[[T], Any]) -> dict[str, Any]:
        return {name: write(values[name]) for name in position.players if name in values}

    return {
        "board": write_board(board.layout),
        **write_box(HanamiBox.of(position)),
        "players": list(position.players),
        "to_move": position.to_move,
        "tokens": by_space(position.tokens, lambda _, held: sorted(map(str, held))),
        "tiles": by_space(position.tiles, lambda space, tile: write_placed(tile, space, board)),
        "hands": by_player(position.hands, lambda hand: [str(tile or UNSEEN) for tile in hand]),
        "piles": by_player(position.piles, lambda pile: [str(tile) for tile in pile]),
        "collected": {
            name: {token.value: position.count(name, token) for token in TOKENS}
            for name in position.players
        },
        "ties": [token.value for token in position.ties],
        "abilities": by_player(position.abilities, lambda ability: ability and ability.value),
        "passes": position.passes,
        "options": asdict(position.options),
        "partial": position.partial,
    }
