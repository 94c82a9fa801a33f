"""Throws, knocks, and the chips on one space.

Values and money may be counted in yen or in hundreds, so long as they are counted alike.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from rules.hibachi.components import BOWLS, CHIP_VALUES
from solver.hibachi.smt.seats import Who, first_of, leader, of
from solver.hibachi.smt.setup import ACTION_ORDER
from solver.smt.terms import (
    FALSE,
    TRUE,
    Bool,
    Num,
    all_of,
    any_of,
    choose,
    count,
    equals,
    larger,
    num,
    total,
)

HUNDRED = CHIP_VALUES[0]

# A place is an index in `setup.places`, or UNTHROWN.
FIRST_ACTION = BOWLS
OUT_OF_PLAY = BOWLS + len(ACTION_ORDER) + 1
UNTHROWN = OUT_OF_PLAY + 1


class Slot(NamedTuple):
    """A chip. Its value is 0 until it is known."""

    owner: int
    value: Num
    place: Num


class Bid(NamedTuple):
    """A chip as seen from one space."""

    owner: int
    value: Num
    here: Bool


class Push(NamedTuple):
    """One knock of a throw, if `happens`."""

    happens: Bool
    owner: Who
    value: Num
    source: Num
    target: Num


Slots = tuple[Slot, ...]
Pile = tuple[Bid, ...]


def listed(slots: Slots, seat: int) -> Num:
    """How many chips a player has thrown in this round."""
    return count(~equals(slot.place, UNTHROWN) for slot in slots if slot.owner == seat)


def next_thrower(chef: Who, thrown: Sequence[Num], throws: int) -> Who:
    """Whoever has thrown the fewest, or nobody once all have had their `throws`."""
    return first_of(
        chef, [(mine < throws) & all_of(mine <= other for other in thrown) for mine in thrown]
    )


def has_spare_chip(thrown: Num) -> Bool:
    return thrown < len(CHIP_VALUES)


def unseen(slots: Slots, seat: int, value: Num | int) -> Bool:
    """Whether none of a player's thrown chips is known to have this value."""
    return ~any_of(equals(slot.value, value) for slot in slots if slot.owner == seat)


def knock(slots: Slots, pushes: Sequence[Push]) -> tuple[Slots, Bool]:
    """The chips after one throw's knocks, and whether each knock found a chip of its own."""
    after, moved, all_made = list(slots), [FALSE] * len(slots), TRUE
    for push in pushes:
        seeking = push.happens & ~push.source.eq(OUT_OF_PLAY)
        found = FALSE
        for index, slot in enumerate(slots):
            named = push.owner[slot.owner] & equals(slot.value, push.value)
            taken = seeking & named & equals(slot.place, push.source) & ~moved[index] & ~found
            after[index] = slot._replace(place=choose(taken, push.target, after[index].place))
            moved[index] |= taken
            found |= taken
        all_made &= push.happens.implies(found)
    return tuple(after), all_made


def pile_at(slots: Slots, place: Num | int) -> Pile:
    """A bid for each slot, in the same order."""
    return tuple(Bid(slot.owner, slot.value, equals(slot.place, place)) for slot in slots)


def clear(slots: Slots, leaving: Sequence[Bool]) -> Slots:
    return tuple(
        slot._replace(place=choose(leaves, OUT_OF_PLAY, slot.place))
        for slot, leaves in zip(slots, leaving, strict=True)
    )


def occupied(pile: Pile) -> Bool:
    return any_of(bid.here for bid in pile)


def face_down(bid: Bid) -> Bool:
    return bid.here & equals(bid.value, 0)


def total_of(pile: Pile, seat: int) -> Num:
    return total(choose(bid.here, bid.value, 0) for bid in pile if bid.owner == seat)


def highest_total(chef: Who, pile: Pile) -> tuple[Who, Num]:
    """Who wins an action space or has a bowl's next offer, and with what total."""
    totals = [total_of(pile, seat) for seat in range(len(chef))]
    winner = leader(chef, totals)
    return winner, of(winner, totals)


def highest_chip(pile: Pile, who: Who) -> Num:
    return reduce(larger, (choose(bid.here & who[bid.owner], bid.value, 0) for bid in pile), num(0))


def has_chip(pile: Pile, who: Who, value: Num | int) -> Bool:
    return any_of(bid.here & who[bid.owner] & equals(bid.value, value) for bid in pile)
