"""The `players` list, which every game's files have."""

from collections.abc import Sequence

from rules import limits
from rules.english import one_line, quoted
from rules.errors import BadInput
from rules.reading.node import Node
from rules.reading.words import fold

PLAYER_COUNTS = (2, 3, 4)


def player_name(typed: str) -> str:
    name = one_line(typed)
    if not 0 < len(fold(name)) <= limits.NAME_LENGTH or len(name) > 4 * limits.NAME_LENGTH:
        raise BadInput(f"a name has 1 to {limits.NAME_LENGTH} letters, unlike {quoted(typed)}")
    return name


def check_player_count(count: int) -> None:
    if count not in PLAYER_COUNTS:
        raise BadInput(f"the game is for 2 to 4 players, not {count}")


def check_seating(names: Sequence[str]) -> tuple[str, ...]:
    """Refuse too few or too many players, and two with one name."""
    folded = [fold(name) for name in names]
    for seat, name in enumerate(names):
        if folded[seat] in folded[:seat]:
            raise BadInput(f"two players are named {quoted(name)}")
    check_player_count(len(names))
    return tuple(names)


def read_players(node: Node) -> tuple[str, ...]:
    """Return the players, or none if the list cannot be used."""
    return node.read(_seating, ())


def _seating(node: Node) -> tuple[str, ...]:
    names = node.each(player_name, most=100)
    if len(names) == 1 and node.is_text:
        raise BadInput(f"name 2 to 4 players, as in `[blue, green]`, not {quoted(names[0])} alone")
    return check_seating(names)
