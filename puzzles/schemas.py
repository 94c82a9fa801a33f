"""JSON Schemas for editors. They describe the usual spellings; the readers accept more."""

import json
from pathlib import Path
from typing import Any

from puzzles.game import COMPOSERS
from rules.catalogue import data_folder
from rules.game import GAMES, Game, game_named
from rules.reading.words import one_of
from solver.export.schema import export_schema

_ROOT = Path(__file__).parent.parent
_DIALECT: dict[str, Any] = {"$schema": "https://json-schema.org/draft/2020-12/schema"}


def schema_for(kind: str = "game") -> dict[str, Any]:
    """`game` (a file of any game), a game's name, `board`, `book` or `export`."""
    games = {name: _game_schema(name) for name in GAMES}
    by_game = [
        {
            "if": {"properties": {"game": {"const": name}}, "required": ["game"]},
            "then": {"$ref": f"#/$defs/{name}"},
        }
        for name in games
    ]
    parts = {name: part for s in games.values() for name, part in s["$defs"].items()}
    book = _read(_ROOT / "puzzles/book/book.schema.json")
    book["$defs"]["entry"]["properties"]["generate"] = {"enum": list(COMPOSERS)}
    schemas: dict[str, dict[str, Any]] = {
        "game": _DIALECT
        | {
            "title": "A game file for gyoji",
            "type": "object",
            "required": ["game"],
            "properties": {"game": {"enum": list(GAMES)}},
            "allOf": by_game,
            "$defs": {name: _embedded(schema, name) for name, schema in games.items()},
        },
        **games,
        "board": _DIALECT | parts["board"],
        "book": book,
        "export": export_schema(),
    }
    return schemas[one_of("kind of schema", kind, schemas)]


def _embedded(schema: dict[str, Any], name: str) -> Any:
    """The schema as it reads under `$defs`. Editors follow pointers, but not a nested `$id`."""
    body = json.dumps({key: value for key, value in schema.items() if key != "$schema"})
    return json.loads(body.replace('"$ref": "#', f'"$ref": "#/$defs/{name}'))


def _read(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_text("utf-8")))


def _game_schema(name: str) -> dict[str, Any]:
    """The game's own keys, those that every game has, and the options of its catalogue."""
    game, own = game_named(name), data_folder(name) / "file.schema.json"
    schema = _read(own) if own.exists() else _keys_only(game)
    for part, entries in _read(_ROOT / "rules/data/record.schema.json").items():
        schema[part] |= entries
    schema["$defs"] |= game.schema_defs("file")
    counts = game.player_counts
    schema["properties"]["players"] |= {"minItems": min(counts), "maxItems": max(counts)}
    if options := game.catalogue.options:
        schema["properties"]["options"] = {
            "description": "The readings in force.",
            "type": "object",
            "additionalProperties": False,
            "properties": {key: {"enum": list(option.values)} for key, option in options.items()},
        }
    return schema


def _keys_only(game: Game[Any, Any]) -> dict[str, Any]:
    """The schema of a game that stores none: its keys and no others, with any values."""
    keys: dict[str, Any] = {key: {} for key in (*game.keys, "play", "solution")}
    return _DIALECT | {
        "type": "object",
        "required": ["game", "players"],
        "additionalProperties": False,
        "properties": {"game": {"const": game.name}, **keys},
        "$defs": {},
    }
