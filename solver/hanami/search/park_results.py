"""The possible results of one park, given the spaces that may still change and the tiles in hand.

The figures are packed into integers, so that one addition updates them all:

- a *worth* is what a tile counts for each of the three types;
- a *weight* is how often a space counts at a park for each seat, directly or through copies;
- *strengths*, a sum of weights times worths, is each seat's total for each type at a park;
- a *tally* counts resolved tokens: those tied, those of each type, and those that each seat takes.

Seat 0 is the mover's. Each park is given the whole hand, so `Tallies` can only hold too many.
"""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rules.hanami.engine.contest import own_strength
from rules.hanami.model import Placed
from rules.hanami.tiles import TOKENS, Kind, Tile, Token

Stock = tuple[Tile, ...]  # the tiles that may still be placed, sorted
Tallies = frozenset[int]  # every tally that a park may give

SEATS = 4
_STRENGTH_BITS = 8  # six neighbours of the greatest strength allowed still fit
_STRENGTH_MASK = (1 << _STRENGTH_BITS) - 1
PARK_BITS = SEATS * len(TOKENS) * _STRENGTH_BITS  # of one park's strengths
_COUNT_BITS = 16
COUNT_MASK = (1 << _COUNT_BITS) - 1
_CACHED = 1 << 16

# For each type, the bits of a tally that say who takes its tokens.
TYPE_MASKS = [
    sum(COUNT_MASK << (1 + (1 + seat) * len(TOKENS) + token) * _COUNT_BITS for seat in range(SEATS))
    for token in range(len(TOKENS))
]

# In a bound's stock, these stand for a move or a copy that has not been chosen yet.
ARRIVAL = Tile(Kind.COPY, fast=True)
DEPARTURE = Tile(Kind.MOVE, fast=True)


class SlotKind(IntEnum):
    GAP = 0  # empty land that has to be filled
    LAND = 1
    WATER = 2
    OWN = 3  # one of the mover's tiles


class Slot(NamedTuple):
    """A space that counts at a park, and that the mover may change."""

    kind: SlotKind
    weight: int
    worth: int  # of what lies there now
    coverable: bool  # now, or once it is filled
    arrivals: frozenset[int] = frozenset()  # what a moved tile or a copy here may add
    movable: bool = False
    copied: frozenset[int] = frozenset()  # what a copy here may add, if it is left alone


class Filler(NamedTuple):
    """The tiles that go on a space, bottom first."""

    tiles: tuple[Tile, ...]
    worth: int
    left: Stock


def seat_weight(seat: int) -> int:
    return 1 << seat * len(TOKENS) * _STRENGTH_BITS


@lru_cache(maxsize=_CACHED)
def worth(placed: Placed | None) -> int:
    return sum(own_strength(placed, token) << i * _STRENGTH_BITS for i, token in enumerate(TOKENS))


def tile_worth(tile: Tile) -> int:
    return worth(Placed("", tile))


def resolved(tally: int, token: int) -> int:
    """How many tokens of the type `TOKENS[token]` a tally holds."""
    return tally >> (1 + token) * _COUNT_BITS & COUNT_MASK


def taken(tally: int, seat: int, token: int) -> int:
    return tally >> (1 + (1 + seat) * len(TOKENS) + token) * _COUNT_BITS & COUNT_MASK


def award(seat: int | None, token: int) -> int:
    """The tally of one token, which a seat takes or which is tied."""
    field = 0 if seat is None else 1 + (1 + seat) * len(TOKENS) + token
    return (1 << field * _COUNT_BITS) + (1 << (1 + token) * _COUNT_BITS)


@lru_cache(maxsize=_CACHED)
def tally(strengths: int, tokens: tuple[Token, ...]) -> int:
    """The tally of a park's tokens, when it is resolved with these strengths."""
    counts = 0
    for token in map(TOKENS.index, tokens):
        totals = [
            strengths >> (seat * len(TOKENS) + token) * _STRENGTH_BITS & _STRENGTH_MASK
            for seat in range(SEATS)
        ]
        best = max(totals)
        counts += award(totals.index(best) if totals.count(best) == 1 else None, token)
    return counts


@lru_cache(maxsize=_CACHED)
def without(stock: Stock, tile: Tile) -> Stock:
    """The stock left after placing a tile. One that is not fast rules out all such others."""
    if not tile.fast:
        return tuple(other for other in stock if other.fast)
    index = stock.index(tile)
    return stock[:index] + stock[index + 1 :]


@lru_cache(maxsize=_CACHED)
def fillers(kind: SlotKind, coverable: bool, stock: Stock) -> tuple[Filler, ...]:
    """Each way to change a space by plain tiles, boats and a cover."""
    if kind is SlotKind.OWN:
        covers = {tile for tile in stock if coverable and tile.kind is Kind.COVER}
        return tuple(Filler((tile,), tile_worth(tile), without(stock, tile)) for tile in covers)
    found = []
    for tile in dict.fromkeys(stock):
        afloat = tile.kind is Kind.BOAT
        if tile.strength and tile.kind is not Kind.COVER and afloat == (kind is SlotKind.WATER):
            left = without(stock, tile)
            found.append(Filler((tile,), tile_worth(tile), left))
            found += [
                cover._replace(tiles=(tile, *cover.tiles))
                for cover in fillers(SlotKind.OWN, coverable, left)
            ]
    return tuple(found)


def changes(slot: Slot, stock: Stock) -> set[tuple[int, Stock]]:
    """Each gain in strengths that a slot can give, with the stock that it leaves."""
    found = {
        (slot.weight * (filler.worth - slot.worth), filler.left)
        for filler in fillers(slot.kind, slot.coverable, stock)
    }
    if slot.kind is not SlotKind.GAP:
        found.update((gain, stock) for gain in slot.copied or (0,))
    if slot.movable and DEPARTURE in stock:
        found.add((-slot.weight * slot.worth, without(stock, DEPARTURE)))
    if slot.arrivals and ARRIVAL in stock:
        left = without(stock, ARRIVAL)
        found.update((gain, left) for gain in slot.arrivals)
        found.update((slot.weight * c.worth, c.left) for c in fillers(SlotKind.OWN, True, left))
    return found


@lru_cache(maxsize=1 << 13)
def _gains(slots: tuple[Slot, ...], stock: Stock) -> tuple[int, ...]:
    if not slots:
        return (0,)
    rest = slots[1:]
    return tuple(
        {gain + more for gain, left in changes(slots[0], stock) for more in _gains(rest, left)}
    )


@lru_cache(maxsize=_CACHED)
def possible_tallies(
    strengths: int, slots: tuple[Slot, ...], stock: Stock, tokens: tuple[Token, ...]
) -> Tallies:
    """Every tally that filling a park's slots from the stock can give. Empty if it stays open."""
    mask = types_mask(tokens)
    ends = {strengths + gain & mask for gain in _gains(slots, stock)}
    return frozenset([tally(end, tokens) for end in ends])


@lru_cache
def types_mask(tokens: tuple[Token, ...]) -> int:
    """The bits of packed strengths that are for these types."""
    one_seat = sum(_STRENGTH_MASK << TOKENS.index(token) * _STRENGTH_BITS for token in tokens)
    return sum(one_seat * seat_weight(seat) for seat in range(SEATS))
