"""The sums and comparisons at the heart of the rules, as pure functions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from rules.hibachi.components import Chip, Recipe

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


def cookable(hand: Sequence[str], recipes: Iterable[Recipe]) -> tuple[Recipe, ...]:
    """The different recipes for which a hand has the cards."""
    return tuple(recipe for recipe in dict.fromkeys(recipes) if holds(hand, recipe))


def without(items: Iterable[T], removed: Iterable[T]) -> tuple[T, ...]:
    """The items less the first of each of `removed`, which must be there."""
    left = list(items)
    for item in removed:
        left.remove(item)
    return tuple(left)
