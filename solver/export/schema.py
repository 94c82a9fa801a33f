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
    return schema
