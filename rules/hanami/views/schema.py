"""The parts of the JSON Schemas that follow from the table of abilities."""

from typing import Any

from rules.hanami.abilities import CARDS, Card
from rules.hanami.board import Space
from rules.hanami.tiles import Tile, Token

_TILE = {"$ref": "#/$defs/tile"}
_BY_TYPE: dict[object, Any] = {
    Space: {"type": "string"},
    Token: {"$ref": "#/$defs/token"},
    Tile: _TILE,
    Tile | None: {"anyOf": [_TILE, {"type": "null"}]},
}


def schema_defs(kind: str) -> dict[str, Any]:
    """Return the `$defs` that the schema of a `file`, or of an `export`, refers to."""
    defs: dict[str, Any] = {"hanami_ability": {"enum": [ability.value for ability in CARDS]}}
    if kind == "export":
        defs["hanami_ability_use"] = {"allOf": [_use(card) for card in CARDS.values()]}
    return defs


def _use(card: Card) -> dict[str, Any]:
    def operand(field: str | list[str]) -> Any:
        if isinstance(field, str):
            return _BY_TYPE[card.action.__annotations__[field]]
        size = {"minItems": len(field), "maxItems": len(field)}
        return {"type": "array", "items": operand(field[0]), **size}

    keys = {"type": True} | {key: operand(field) for key, field in card.action.exported.items()}
    return {
        "if": {"properties": {"type": {"const": card.ability.value}}},
        "then": {
            "type": "object",
            "required": list(keys),
            "additionalProperties": False,
            "properties": keys,
        },
    }
