"""The sums and comparisons at the heart of the rules, as pure functions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from rules.hibachi.components import Chip

T = TypeVar("T")


def clockwise_from(first: str, players: Sequence[str]) -> tuple[str, ...]:
    seat = players.index(first)
    return (*players[seat:], *players[:seat])


def totals(chips: Iterable[Chip]) -> dict[str, int]:
    """The sum of each player's chips, for those who have any."""
    found: dict[str, int] = {}
    for chip in chips:
        found[chip.owner] = found.get(chip.owner, 0) + (chip.value or 0)
    return found


def leader(sums: Mapping[str, int], order: Sequence[str]) -> str:
    """Who has the highest total. Of several, it is the first in `order`."""
    highest = max(sums.values())
    return next(player for player in order if sums.get(player) == highest)


def values_of(player: str, chips: Iterable[Chip]) -> tuple[int, ...]:
    """A player's known values, highest first."""
    values = (chip.value for chip in chips if chip.owner == player and chip.value)
    return tuple(sorted(values, reverse=True))


def holds(cards: Iterable[str], wanted: Iterable[str]) -> bool:
    return Counter(wanted) <= Counter(cards)


def lacking(cards: Iterable[str], wanted: Iterable[str]) -> tuple[str, ...]:
    return tuple((Counter(wanted) - Counter(cards)).elements())


def can_pay(hand: Iterable[str], chilies: int, per_card: int, wanted: Iterable[str]) -> bool:
    """Whether there are chilies enough for the wanted cards that a hand lacks."""
    return len(lacking(hand, wanted)) * per_card <= chilies


def chilies_taken(misses: Sequence[int], supply: int, per: str) -> tuple[int, ...]:
    """What each player takes for their misses, in the order of taking. `per` is `chili_per`."""
    taken: list[int] = []
    for count in misses:
        taken.append(min(count if per == "chip" else min(count, 1), supply - sum(taken)))
    return tuple(taken)


def without(items: Iterable[T], removed: Iterable[T]) -> tuple[T, ...]:
    """The items less the first of each of `removed`, which must be there."""
    left = list(items)
    for item in removed:
        left.remove(item)
    return tuple(left)
