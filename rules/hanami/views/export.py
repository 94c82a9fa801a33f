"""A position and its play as structured JSON, for programs that have no notation parser."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from rules.hanami import steps
from rules.hanami.board import Board, Direction, Space, beside
from rules.hanami.model import ABILITY_LIMITS, TOKENS_PER_TYPE, Placed, Position
from rules.hanami.notation import direction_of
from rules.hanami.steps import AbilityUse, Action, Facing, Turn
from rules.hanami.tiles import TOKENS, Tile
from rules.ruling import Award


def export(position: Position, play: Sequence[Turn]) -> dict[str, Any]:
    """Return the board, position and play. A hand, pile or tile that is not shown is None."""
    turns = [{"player": turn.player, "actions": export_actions(turn.actions)} for turn in play]
    return {"board": _board(position.board), "position": _position(position), "play": turns}


def export_actions(actions: Sequence[Action]) -> list[dict[str, Any]]:
    return [_action(action) for action in actions]


def export_award(award: Award) -> dict[str, Any]:
    token, park = award.what.split(" at ")
    return {"step": award.step, "park": park, "token": token, "player": award.to}


def export_tile(tile: Tile | None) -> dict[str, Any] | None:
    return tile and {"kind": tile.kind.value, "strength": tile.strength, "fast": tile.fast}


def _board(board: Board) -> dict[str, Any]:
    return {
        space: {
            "terrain": terrain.value,
            "size": board.parks.get(space, 0),
            "neighbours": list(board.neighbours[space]),
            "directions": [str(way) for way in Direction if board.ring[space][way]],
        }
        for space, terrain in board.terrain.items()
    }


def _position(position: Position) -> dict[str, Any]:
    board, players = position.board, position.players
    return {
        "players": list(players),
        "to_move": position.to_move,
        "tokens": {park: sorted(map(str, position.tokens.get(park, ()))) for park in board.parks},
        "tiles": {
            space: _placed(position.tiles[space], space, board)
            for space in board.terrain
            if space in position.tiles
        },
        "hands": {name: _tiles(position.hands.get(name)) for name in players},
        "piles": {name: _tiles(position.piles.get(name)) for name in players},
        "collected": {
            name: {token.value: position.count(name, token) for token in TOKENS} for name in players
        },
        "ties": [token.value for token in position.ties],
        "abilities": {name: _word(position.abilities.get(name)) for name in players},
        "passes": position.passes,
        "partial": position.partial,
        "options": asdict(position.options),
        **_box_values(position),
    }


def _box_values(position: Position) -> dict[str, Any]:
    """The values that a rule reads, where they are not the ones in the rules' texts."""
    values: dict[str, Any] = {}
    if position.ability_limits != ABILITY_LIMITS:
        values["ability_limits"] = {str(key): n for key, n in position.ability_limits.items()}
    if position.tokens_per_type != TOKENS_PER_TYPE[len(position.players)]:
        values["tokens_per_type"] = position.tokens_per_type
    return values


def _word(value: object) -> str | None:
    return None if value is None else str(value)


def _tiles(tiles: Sequence[Tile | None] | None) -> list[Any] | None:
    return None if tiles is None else [export_tile(tile) for tile in tiles]


def _placed(placed: Placed, space: Space, board: Board) -> dict[str, Any]:
    return {
        "owner": placed.owner,
        "tile": export_tile(placed.tile),
        "facing": None if placed.facing is None else board.ring[space][placed.facing],
        "direction": _word(placed.facing),
        "as_boat": placed.as_boat,
        "face_down": placed.face_down,
        "under": export_tile(placed.under),
    }


def _aim(space: Space, facing: Facing | None) -> dict[str, str | None]:
    """Return what a copy faces. In an illegal action, the space or the direction may be None."""
    if isinstance(facing, Direction):
        return {"facing": beside(space, facing), "direction": str(facing)}
    return {"facing": facing, "direction": _word(direction_of(space, facing) if facing else None)}


def _action(action: Action) -> dict[str, Any]:
    match action:
        case steps.Place(tile, space, facing, drawing):
            put = {"tile": export_tile(tile), "space": space, "drawing": export_tile(drawing)}
            return {"type": "place", **put, **_aim(space, facing)}
        case steps.Move(source, target, facing):
            return {"type": "move", "from": source, "to": target, **_aim(target, facing)}
        case steps.Pass():
            return {"type": "pass"}
    operands = {key: _operand(action, field) for key, field in action.exported.items()}
    return {"type": action.ability.value, **operands}


def _operand(use: AbilityUse, field: str | list[str]) -> Any:
    if isinstance(field, list):
        return [_operand(use, each) for each in field]
    value = getattr(use, field)
    return export_tile(value) if isinstance(value, Tile) else _word(value)
