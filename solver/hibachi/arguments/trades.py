"""What the hero can make of one bowl in which all that the rivals do is fixed."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from solver.hibachi.search import chip_bits
from solver.hibachi.search.state import changed

Options = tuple[tuple[int, int], ...]  # sets of values to add, each with the money that it leaves


class FixedBowl(NamedTuple):
    """A bowl without the hero's further chips. The tuples are by seat."""

    hero: int
    cell: int  # with every value known
    order: tuple[int, ...]
    stock: int
    held: tuple[int, ...]
    sells: tuple[int, ...]
    buys: tuple[tuple[int, int], ...]  # until they hold so many, and at no more than this price
    falling: bool


@cache
def subsets(values: int, most: int) -> tuple[int, ...]:
    """Each set of at most so many of these values, the smallest and then the lowest first."""
    every = (it for it in range(values + 1) if not it & ~values and it.bit_count() <= most)
    return tuple(sorted(every, key=lambda it: (it.bit_count(), chip_bits.TOTAL[it])))


@lru_cache(1 << 13)
def options(
    bowl: FixedBowl, sets: tuple[int, ...], need: int, caps: tuple[tuple[int, int], ...]
) -> Options:
    """The `sets` with which the hero ends with `need` cards, and each seat of `caps` below its cap.

    A set is left out if a part of it leaves as much money.
    """
    found: list[tuple[int, int]] = []
    for added in sets:
        gains = [
            gain
            for held, gain in _endings(bowl, added, need)
            if held[bowl.hero] >= need and all(held[seat] < cap for seat, cap in caps)
        ]
        if gains and not any(not part & ~added and gain >= max(gains) for part, gain in found):
            found.append((added, max(gains)))
    return tuple(found)


def _endings(bowl: FixedBowl, added: int, need: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """The hands and the hero's gain, for each way in which the hero can trade."""
    revealed = bowl.cell | added << chip_bits.place(0, bowl.hero)
    if not revealed:
        yield bowl.held, 0
        return
    for spare in {0, max(0, bowl.held[bowl.hero] - need)}:
        cell, held, gain = revealed, bowl.held, 0
        for seat in bowl.order:
            if count := spare if seat == bowl.hero else bowl.sells[seat]:
                price = chip_bits.total(cell if bowl.falling else revealed)
                gain += count * price * (seat == bowl.hero)
                cell, held = chip_bits.without_seat(cell, seat), changed(held, seat, -count)
        yield from _after_offers(bowl, chip_bits.offers(cell, bowl.order), bowl.stock, held, gain)


def _after_offers(
    bowl: FixedBowl, offers: Sequence[tuple[int, int]], stock: int, held: tuple[int, ...], gain: int
) -> Iterator[tuple[tuple[int, ...], int]]:
    for index, (seat, price) in enumerate(offers):
        until, most = bowl.buys[seat]
        if stock and seat == bowl.hero:
            later, more = offers[index + 1 :], changed(held, seat, 1)
            yield from _after_offers(bowl, later, stock - 1, more, gain - price)
        elif stock and held[seat] < until and price <= most:
            stock, held = stock - 1, changed(held, seat, 1)
    yield held, gain
