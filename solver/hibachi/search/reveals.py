"""The values worth trying for a space's face-down chips: no others serve the opponent better.

While `unseen` has the bit `REUSE`, a value that is shown stays unseen, so a rival may show it again
elsewhere. That only adds to the opponent's choices, and it makes the spaces independent of each
other, so that very few ways are left to try. A chip on `miss` is never revealed.
"""

from collections.abc import Iterator
from enum import Flag, auto
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from solver.hibachi.search import chip_bits
from solver.hibachi.search.chip_bits import BIT, FACE_DOWN, KNOWN, SHARE_BITS, TOTAL, VALUES

REUSE = 1 << chip_bits.CELL_BITS


class Bonus(NamedTuple):
    """A rival's bonus chip that may be one of those just cleared."""

    seat: int
    returned: int  # a set of values
    may_be_unthrown: bool


class Sellers(Flag):
    """Who cares about a bowl's price."""

    NOBODY = 0
    HERO = auto()
    RIVALS = auto()


class Bidder(NamedTuple):
    """What a rival's chips in one bowl can affect."""

    to_pass: tuple[int, ...]  # for each of the hero's offers, the least total that comes before it
    money: int | None  # 0 if they would buy nothing here, and None if they can pay for everything
    stock: int
    sellers: Sellers
    shows_again: bool  # they have face-down chips in other bowls that matter


class _Bid(NamedTuple):
    """One way to give values to a rival's chips in a bowl."""

    values: int
    added: int  # how many loose chips it takes
    prices: tuple[list[int], ...]  # before each of the hero's offers and after all; cheapest first


def after_showing(unseen: int, cell: int) -> int:
    return unseen if unseen & REUSE else unseen & ~cell


@cache
def _picks(pool: int, count: int, bonus: Bonus | None) -> tuple[int, ...]:
    """The sets of values that so many face-down chips can have, from the highest total down."""
    pool &= ~bonus.returned if bonus else KNOWN  # even with `REUSE`, a space has no value twice
    sets = [sum(BIT[value] for value in pick) for pick in combinations(VALUES[pool], count)]
    if bonus:
        returned = product(_picks(bonus.returned, 1, None), _picks(pool, count - 1, None))
        sets = [*map(sum, returned), *(sets if bonus.may_be_unthrown else ())]
    return tuple(sorted(sets, key=lambda values: -TOTAL[values]))


def _shares(cell: int, seat: int, unseen: int, added: int, bonus: Bonus | None) -> list[int]:
    own = bonus if bonus and bonus.seat == seat else None
    picks = _picks(chip_bits.known(unseen, seat), chip_bits.face_down(cell, seat) + added, own)
    return [chip_bits.known(cell, seat) | pick for pick in picks]


@lru_cache(1 << 12)
def of_action(
    cell: int, unseen: int, loose: int, bonus: Bonus | None, order: tuple[int, ...], exact: bool
) -> tuple[tuple[int, int], ...]:
    """The cells worth showing on an action space, each with the loose chips that it takes.

    Loose chips are added only to win the space. Unless `exact`, the values matter only to the
    winner, who does best with the highest, so the others show their lowest.
    """
    plain = {s: [v << s * SHARE_BITS for v in _shares(cell, s, unseen, 0, bonus)] for s in order}
    found = {}
    for seat in order:
        for added in range(chip_bits.face_down(loose, seat) + 1):
            own = [v << seat * SHARE_BITS for v in _shares(cell, seat, unseen, added, bonus)]
            others = [plain[s] if exact else plain[s][-1:] for s in order if s != seat]
            for shown in map(sum, product(own if exact else own[:1], *others)):
                if shown and chip_bits.offers(shown, order)[0][0] == seat:
                    found[shown] = added * FACE_DOWN << seat * SHARE_BITS
    return (*found.items(), *(() if cell else [(0, 0)]))


def of_bowl(
    cell: int, unseen: int, loose: int, bonus: Bonus | None, bidders: dict[int, Bidder]
) -> Iterator[tuple[int, int]]:
    """The cells worth showing in a bowl, each with the loose chips that it takes.

    `bidders` has each seat with a face-down chip there, or a loose one.
    """
    choices = []
    for seat, bidder in bidders.items():
        own = bonus if bonus and bonus.seat == seat else None
        shift = seat * SHARE_BITS
        pool, spare = unseen >> shift & KNOWN, chip_bits.face_down(loose, seat)
        bids = _best_bids(
            cell >> shift & chip_bits.SHARE, pool, spare, own, bidder, unseen >= REUSE
        )
        choices.append([(values << shift, added * FACE_DOWN << shift) for values, added in bids])
    face_up = cell & ~chip_bits.ANY_FACE_DOWN
    for picks in product(*choices):
        shown, taken = face_up, 0
        for values, added in picks:
            shown, taken = shown | values, taken + added
        yield shown, taken


@lru_cache(1 << 15)
def _best_bids(
    share: int, pool: int, loose: int, bonus: Bonus | None, bidder: Bidder, reuse: bool
) -> tuple[tuple[int, int], ...]:
    """Each set of values, with its count of loose chips, that no other is as good as.

    Rivals act as one, so only where an offer falls among the hero's matters, and its price.
    """
    best: list[_Bid] = []
    for added in range(loose + 1):
        for pick in _picks(pool, share // FACE_DOWN + added, bonus):
            bid = _bid(share & KNOWN | pick, added, bidder)

            def covers(one: _Bid, other: _Bid) -> bool:
                keeps_values = not reuse and (bidder.shows_again or other.added < loose)
                uses_more = keeps_values and one.values & pool & ~other.values
                return not uses_more and _is_as_good(one, other, bidder.sellers)

            if not any(covers(other, bid) for other in best):
                best = [other for other in best if not covers(bid, other)] + [bid]
    best.sort(
        key=lambda bid: TOTAL[bid.values],
        reverse=bidder.money != 0 or Sellers.HERO not in bidder.sellers,
    )
    return tuple((bid.values, bid.added) for bid in best)


def _bid(values: int, added: int, bidder: Bidder) -> _Bid:
    prices: tuple[list[int], ...] = tuple([] for _ in range(len(bidder.to_pass) + 1))
    total = 0
    for value in reversed(VALUES[values]):
        total += value
        if bidder.money is None or total <= bidder.money:
            rank = sum(total < least for least in bidder.to_pass)
            if len(prices[rank]) < bidder.stock:
                prices[rank].append(0 if bidder.money is None else total)
    return _Bid(values, added, prices)


def _is_as_good(one: _Bid, other: _Bid, sellers: Sellers) -> bool:
    """Whether `one` lets a rival buy all that `other` does, as early and as cheaply."""
    dearer = TOTAL[one.values] - TOTAL[other.values]
    if (dearer > 0 and Sellers.HERO in sellers) or (dearer < 0 and Sellers.RIVALS in sellers):
        return False
    return one.added <= other.added and all(
        len(own) >= len(theirs) and all(a <= b for a, b in zip(own, theirs, strict=False))
        for own, theirs in zip(one.prices, other.prices, strict=True)
    )
