"""JSON Schemas for editors. They describe the usual spellings; the readers accept more."""

import json
from pathlib import Path
from typing import Any

from rules.game import GAMES, game_named
from rules.reading.words import one_of
from solver.export.schema import export_schema

_ROOT = Path(__file__).parent.parent


def schema_for(kind: str = "game") -> dict[str, Any]:
    """`game` (a file of any game), a game's name, `board`, `book` or `export`."""
    games = {name: _game_schema(name) for name in GAMES}
    dialect = {"$schema": next(iter(games.values()))["$schema"]}
    by_game = [
        {
            "if": {"properties": {"game": {"const": name}}, "required": ["game"]},
            "then": {"$ref": f"#/$defs/{name}"},
        }
        for name in games
    ]
    parts = {name: part for s in games.values() for name, part in s["$defs"].items()}
    schemas: dict[str, dict[str, Any]] = {
        "game": dialect
        | {
            "title": "A game file for gyoji",
            "type": "object",
            "required": ["game"],
            "properties": {"game": {"enum": list(GAMES)}},
            "allOf": by_game,
            "$defs": {name: _embedded(schema, name) for name, schema in games.items()},
        },
        **games,
        "board": dialect | parts["board"],
        "book": _read("puzzles/book/book.schema.json"),
        "export": export_schema(),
    }
    return schemas[one_of("kind of schema", kind, schemas)]


def _embedded(schema: dict[str, Any], name: str) -> Any:
    """The schema as it reads under `$defs`. Editors follow pointers, but not a nested `$id`."""
    body = json.dumps({key: value for key, value in schema.items() if key != "$schema"})
    return json.loads(body.replace('"$ref": "#', f'"$ref": "#/$defs/{name}'))


def _read(path: str) -> dict[str, Any]:
    return dict(json.loads((_ROOT / path).read_text("utf-8")))


def _game_schema(name: str) -> dict[str, Any]:
    """The game's own keys, those that every game has, and the options of its catalogue."""
    schema, shared = (
        _read(f"rules/{name}/data/file.schema.json"),
        _read("rules/data/record.schema.json"),
    )
    for part, entries in shared.items():
        schema[part] |= entries
    schema["$defs"] |= game_named(name).schema_defs("file")
    options = game_named(name).catalogue.options
    schema["properties"]["options"] = {
        "description": "The readings in force.",
        "type": "object",
        "additionalProperties": False,
        "properties": {key: {"enum": list(option.values)} for key, option in options.items()},
    }
    return schema
