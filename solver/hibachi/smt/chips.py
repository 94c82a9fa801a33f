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
MISSED = BOWLS + len(ACTION_ORDER)
OUT_OF_PLAY = MISSED + 1
UNTHROWN = OUT_OF_PLAY + 1


class Slot(NamedTuple):
    """Room for one chip, thrown or not. Its value is 0 while it is not known."""

    owner: int
    value: Num
    place: Num


class Bid(NamedTuple):
    """A chip, and whether it lies on the space in question."""

    owner: int
    value: Num
    here: Bool


class KnockTerms(NamedTuple):
    """One knock of a throw. It has no effect unless `happens` holds."""

    happens: Bool
    owner: Who
    value: Num
    source: Num
    target: Num


Slots = tuple[Slot, ...]
Pile = tuple[Bid, ...]


def thrown_by(slots: Slots, seat: int) -> Num:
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


def knock(slots: Slots, hits: Sequence[KnockTerms]) -> tuple[Slots, Bool]:
    """The chips after one throw's knocks, and whether each knock found a chip of its own."""
    after, moved, all_made = list(slots), [FALSE] * len(slots), TRUE
    for hit in hits:
        seeking = hit.happens & ~hit.source.eq(OUT_OF_PLAY)
        found = FALSE
        for index, slot in enumerate(slots):
            named = hit.owner[slot.owner] & equals(slot.value, hit.value)
            taken = seeking & named & equals(slot.place, hit.source) & ~moved[index] & ~found
            after[index] = slot._replace(place=choose(taken, hit.target, after[index].place))
            moved[index] |= taken
            found |= taken
        all_made &= hit.happens.implies(found)
    return tuple(after), all_made


def pile_at(slots: Slots, place: Num | int) -> Pile:
    """A bid for every slot, in the same order. Only those on `place` are `here`."""
    return tuple(Bid(slot.owner, slot.value, equals(slot.place, place)) for slot in slots)


def clear(slots: Slots, leaving: Sequence[Bool]) -> Slots:
    return tuple(
        slot._replace(place=choose(leaves, OUT_OF_PLAY, slot.place))
        for slot, leaves in zip(slots, leaving, strict=True)
    )


def removed(before: Pile, after: Pile) -> list[Bool]:
    return [old.here & ~new.here for old, new in zip(before, after, strict=True)]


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
