"""`expect.position`: some keys of a position, respelt as they are written."""

from collections.abc import Callable
from typing import Any

from rules.catalogue import read_options
from rules.hibachi.catalogue import catalogue
from rules.hibachi.components import Components, Edition
from rules.hibachi.files import components
from rules.hibachi.files.progress import plain_progress, read_progress_keys
from rules.hibachi.files.read import KEYS, read_values
from rules.hibachi.files.table import read_table, write_table
from rules.hibachi.files.write import write_position
from rules.hibachi.model import Position
from rules.hibachi.vocabulary import Vocabulary
from rules.reading.node import Node
from rules.reading.players import read_players

_BY_NAME: dict[str, Any] = {"money": 0, "chilies": 0, "cooked": 0, "market": 0}
_BY_NAME |= {"hands": [], "reserved": [], "chips": []}


def read_expected(node: Node, position: Position) -> dict[str, Any]:
    """The keys that `expect.position` gives, with values as `write_position` writes them."""
    fields = node.fields(KEYS)
    words = Vocabulary(position.players, position.components)
    others: dict[str, Callable[[Node], Any]] = {
        "name": Node.text,
        "edition": lambda key: _edition(key, position),
        "components": lambda key: _components(key, position.components),
        "table": lambda key: write_table(read_table(key, position.components.ingredients)),
        "players": lambda key: list(read_players(key)),
        "progress": lambda key: plain_progress(read_progress_keys(key, words)) or None,
        "options": lambda key: dict(read_options(key, catalogue())),
    }
    given = read_values(fields, [key for key in fields if key not in others], words)

    def respelt(key: str) -> Any:
        value = given.get(key)
        if value is None or key in ("round_began_by", "shuffled"):
            return value or None
        alone = Position(position.players, components=position.components, **{key: value})
        written = write_position(alone).get(key, [])
        if key in _BY_NAME and value:
            return {name: written.get(name, _BY_NAME[key]) for name in value}
        return {} if key in _BY_NAME else written

    return {
        key: value.read(others[key], None) if key in others else respelt(key)
        for key, value in fields.items()
    }


def _edition(node: Node, position: Position) -> str | None:
    edition = components.read_edition(node)
    is_written = edition is Edition.RETAIL or "edition" in position.sources
    return edition.value if is_written else None


def _components(node: Node, usual: Components) -> dict[str, Any]:
    fields = node.fields(components.KEYS)
    written = components.write_components(components.read_components(fields, usual))
    return {key: written.get(key) for key in fields}
