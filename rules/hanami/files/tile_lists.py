"""`tiles` typed by player, or as one list."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from rules.errors import BadInput
from rules.hanami.vocabulary import Words, read_space, separated
from rules.reading.node import Node
from rules.reading.words import fold, one_of, split_name


def tiles_by_space(node: Node, players: Sequence[str]) -> Node:
    """Return `tiles` in the usual form, `SPACE: OWNER TILE`, keeping each tile's line number."""
    pairs: dict[Node, Node] = {}
    for item in separated(node).phrases():
        with item.checked():
            if item.is_mapping:
                pairs.update(_entries(item, players))
            else:
                owner, rest = split_name(item.text(), players)
                pairs.update(_owned(owner, replace(item, value=rest)))
    return replace(node, value=None if node.is_empty else pairs)


def _entries(node: Node, players: Sequence[str]) -> Iterator[tuple[Node, Node]]:
    owner = None
    for key, value in node.pairs():
        with key.checked():
            if owner and value.is_empty and len(key.text().split()) > 2:
                yield from _owned(owner, key)  # as YAML splits `{blue: cat 1 at A2, cat 2 at B1}`
            elif owner := _owner(key.text(), value, players):
                yield from _owned(owner, value)
            else:
                yield key, value


def _owner(key: str, value: Node, players: Sequence[str]) -> str | None:
    """Return the player that a key names, if any. `P1` is a space if its tile has an owner."""
    try:
        read_space(key)
    except BadInput:
        return one_of("space or player", key, [*players, "a space such as P8"])
    with suppress(BadInput):
        split_name(value.text(), players)
        return None
    return next((name for name in players if fold(name) == fold(key)), None)


def _owned(owner: str, tiles: Node) -> Iterator[tuple[Node, Node]]:
    for item in separated(tiles).phrases():
        with item.checked():
            if item.is_mapping:
                for key, tile in item.pairs():
                    yield key, replace(tile, value=f"{owner}: {tile.text()}")
                continue
            words = Words(item.text())
            if not (space := words.located(anywhere=True)):
                raise words.wanted("a tile and its space, like `rice 3 at B1`,")
            yield (
                replace(item, value=space),
                replace(item, value=f"{owner}: {' '.join(words.rest)}"),
            )
