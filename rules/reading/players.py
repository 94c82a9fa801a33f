"""The `players` list, which every game's files have."""

from collections.abc import Sequence

from rules import limits
from rules.english import counted, one_line, quoted
from rules.errors import BadInput
from rules.reading.node import Node
from rules.reading.words import fold

PLAYER_COUNTS = (2, 3, 4)


def player_name(typed: str) -> str:
    name = one_line(typed)
    if not 0 < len(fold(name)) <= limits.NAME_LENGTH or len(name) > 4 * limits.NAME_LENGTH:
        raise BadInput(f"a name has 1 to {limits.NAME_LENGTH} letters, unlike {quoted(typed)}")
    return name


def check_player_count(count: int, counts: Sequence[int] = PLAYER_COUNTS) -> None:
    if count not in counts:
        raise BadInput(f"the game is for {_how_many(counts)}, not {count}")


def check_seating(names: Sequence[str], counts: Sequence[int] = PLAYER_COUNTS) -> tuple[str, ...]:
    """Refuse too few or too many players, and two with one name."""
    folded = [fold(name) for name in names]
    for seat, name in enumerate(names):
        if folded[seat] in folded[:seat]:
            raise BadInput(f"two players are named {quoted(name)}")
    check_player_count(len(names), counts)
    return tuple(names)


def read_players(node: Node, counts: Sequence[int] = PLAYER_COUNTS) -> tuple[str, ...]:
    """Return the players, or none if the list cannot be used."""
    return node.read(lambda seats: _seating(seats, counts), ())


def _how_many(counts: Sequence[int]) -> str:
    most = counted(max(counts), "player")
    return f"{min(counts)} to {most}" if len(counts) > 1 else most


def _seating(node: Node, counts: Sequence[int]) -> tuple[str, ...]:
    names = node.each(player_name, most=100)
    if len(names) == 1 and node.is_text and 1 not in counts:
        wanted = f"{_how_many(counts)}, as in `[blue, green]`"
        raise BadInput(f"name {wanted}, not {quoted(names[0])} alone")
    return check_seating(names, counts)
