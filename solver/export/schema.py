"""The JSON Schema of an export."""

import json
from pathlib import Path
from typing import Any

from rules.game import GAMES, game_named

SCHEMA = Path(__file__).with_name("export.schema.json")


def export_schema() -> dict[str, Any]:
    """Return the stored schema, with the definitions that each game derives from its tables."""
    schema = dict(json.loads(SCHEMA.read_text("utf-8")))
    for name in GAMES:
        schema["$defs"] |= game_named(name).schema_defs("export")
    schema["properties"]["game"] = {"enum": list(GAMES)}
    schema["allOf"] = [_entries(name) for name in GAMES if f"{name}_entry" in schema["$defs"]]
    return schema


def _entries(game: str) -> dict[str, Any]:
    entries = {"items": {"$ref": f"#/$defs/{game}_entry"}}
    return {
        "if": {"properties": {"game": {"const": game}}},
        "then": {"properties": {"cases": entries, "games": entries}},
    }
