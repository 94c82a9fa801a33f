"""A game file as JSON, with numbers and flags that are not text."""

import json
import re
from collections.abc import Mapping
from typing import Any

from rules.reading.document import parse_document
from rules.reading.words import fold
from rules.writing import NEEDS_ESCAPE

TEXT_NOTES = ("title", "author", "source", "reasoning", "id")
# Under these keys, `1984` or `true` is still text.
_TEXT_KEYS = frozenset(
    {*TEXT_NOTES, "hints", "reason", "aim", "map", "areas"}
    | {"idea", "explanation", "header", "rows"}
    | {"players", "player", "to_move", "turn", "head_chef", "hero", "winners"}
)
_LITERAL = re.compile(r"true|false|-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,15})?")
_OTHER_FLAGS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


def json_object(text: str) -> dict[str, Any] | None:
    """What the text holds, if it is strict JSON."""
    try:
        data = json.loads(text)
    except ValueError:
        return None
    return data if isinstance(data, dict) else None


def with_types(value: Any, key: str = "") -> Any:
    """The numbers and flags in plain values, which the reader keeps as text."""
    if isinstance(value, dict):
        return {name: with_types(item, fold(name)) for name, item in value.items()}
    if isinstance(value, list):
        return [with_types(item, key) for item in value]
    if not isinstance(value, str) or key in _TEXT_KEYS:
        return value
    word = value.lower()
    if key == "partial":
        word = _OTHER_FLAGS.get(word, word)
    return json.loads(word) if _LITERAL.fullmatch(word) else value


def to_json(data: Mapping[str, Any]) -> str:
    text = json.dumps(data, indent=2, ensure_ascii=False)
    return NEEDS_ESCAPE.sub(lambda found: json.dumps(found[0])[1:-1], text) + "\n"


def as_json(text: str) -> str:
    """The same file as JSON, which has no place for comments."""
    if json_object(text) is not None:
        return text
    return to_json(with_types(parse_document(text).plain()))
