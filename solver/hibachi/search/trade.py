"""The search through one bowl: its chips are shown, and then come its sales and its offers.

Of the sales that give up the same goals only the largest is tried, and keeping every card only if
it can gain something. Leaving a bowl is the same as declining each offer in it, apart from a
falling price, so that is the only reason for a player who is not short to sell.

A card is worth only its price and the `goals` that it meets.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.hibachi.components import RECIPE_CARDS, RECIPES_TO_WIN
from solver.hibachi.search import chip_bits, reveals
from solver.hibachi.search.goals import Goals
from solver.hibachi.search.reveals import Bidder, Bonus, Sellers, after_showing
from solver.hibachi.search.state import At, State, changed

_MOST_NEEDED = RECIPE_CARDS * RECIPES_TO_WIN

# Each seat that may sell, in order, with each count worth trying and the goals that it gives up.
Sales = list[tuple[int, list[tuple[int, int]]]]


@dataclass(eq=False, slots=True)
class Bowl:
    """A bowl that is still to be opened. Equal bowls are one object, so they hash quickly."""

    index: int
    cell: int
    held: tuple[int, ...]  # by seat
    stock: int
    bonus: Bonus | None
    takes_loose: bool
    unmet: int  # the goals that need a purchase here


class Stakes(NamedTuple):
    """What a trade is given by the search between bowls. `bowls` explains the terms."""

    goals: Goals
    alive: int
    loose: int
    short: int  # a bit for each seat
    tick: Callable[[], None]  # counts work against the budget
    # Whether the hero wins afterwards, by the bowls left, `alive`, `loose`, `unseen` and money.
    then: Callable[[tuple[Bowl, ...], int, int, int, tuple[int, ...]], bool]


class Trade:
    """The search through `bowl`, in which `buyers` has a bit for each seat that may buy."""

    def __init__(self, stakes: Stakes, bowl: Bowl, buyers: int, rest: tuple[Bowl, ...]) -> None:
        self._goals, self._alive, self._loose_before, self._short, self._tick, self._then = stakes
        self._bowl, self._buyers, self._rest = bowl, buyers, rest
        self._context, self._order = stakes.goals.context, stakes.goals.order
        self._loose_here = stakes.loose if bowl.takes_loose else 0
        self._loose = self._unseen = 0  # as they are once the bowl is revealed

    def wins(self, unseen: int, money: tuple[int, ...]) -> bool:
        """Whether the hero wins if this bowl is opened next, whatever its chips turn out to be."""
        bowl, sales, alive = self._bowl, self._sales, self._alive
        bidders = {
            seat: bidder._replace(money=money[seat]) if bidder.money else bidder
            for seat, bidder in self._bidders.items()
        }
        shown = reveals.of_bowl(bowl.cell, unseen, self._loose_here, bowl.bonus, bidders)
        for cell, added in shown:
            self._tick()
            self._loose, self._unseen = self._loose_before - added, after_showing(unseen, cell)
            price = chip_bits.total(cell) if sales else 0
            if not self._sell(sales if cell else [], cell, price, alive, money):
                return False
        return True

    def wins_part_way(self, state: State) -> bool:
        if state.at is At.REVEAL:
            return self.wins(state.unseen, state.money)
        order, self._unseen = self._order, state.unseen
        to_sell = order[order.index(state.seat) :] if state.at is At.SELL else ()
        if state.offered and self._context.handicap.first_offer_only:
            self._buyers &= ~(1 << self._context.hero)
        sales = [sale for sale in self._sales if sale[0] in to_sell]
        return self._sell(sales, self._bowl.cell, state.price, self._alive, state.money)

    @cached_property
    def _bidders(self) -> dict[int, Bidder]:
        """Each rival with chips to show here. `money` is 1 where `wins` must fill it in."""
        hero, order, short = self._context.hero, self._order, self._short
        heros = chip_bits.known(self._bowl.cell, hero) if self._buyers >> hero & 1 else 0
        totals = [total for _, total in chip_bits.offers(heros, (0,))]
        sellers = Sellers.NOBODY
        for seat, _ in self._sales:
            if short >> seat & 1:
                sellers |= Sellers.HERO if seat == hero else Sellers.RIVALS
        return {
            seat: Bidder(
                tuple(total + (order.index(hero) < place) for total in totals),
                0 if not self._buyers >> seat & 1 else 1 if short >> seat & 1 else None,
                self._bowl.stock,
                sellers,
                any(chip_bits.face_down(bowl.cell, seat) for bowl in self._rest),
            )
            for place, seat in enumerate(order)
            if chip_bits.face_down(self._bowl.cell | self._loose_here, seat)
        }

    @cached_property
    def _sales(self) -> Sales:
        context, short = self._context, self._short
        sales: Sales = []
        for seat in reversed(self._order):
            has_chips = chip_bits.share_of(self._bowl.cell | self._loose_here, seat)
            moves_price = context.falling and sales and has_chips
            is_barred = seat == context.hero and context.handicap.no_sales
            if (
                not is_barred
                and (short >> seat & 1 or moves_price)
                and (counts := self._counts(seat))
            ):
                has_stake = counts[0][1] or moves_price or self._buyers >> seat & 1
                sales.insert(0, (seat, [(0, 0), *counts] if has_stake else counts))
        return sales

    def _counts(self, seat: int) -> list[tuple[int, int]]:
        """The numbers of cards worth selling, each with the goals that it gives up."""
        bowl, goals, alive = self._bowl, self._goals, self._alive
        held = bowl.held[seat]
        counts = range(max(1, held - _MOST_NEEDED), held + 1)
        by_loss = {alive & goals.missed(bowl.index, seat, held - n): n for n in counts}
        options = [(count, loss) for loss, count in by_loss.items()]
        if seat == goals.cooks.secret_card and goals.can_sell_secret(bowl.index, alive):
            options.append((held + 1, goals.missed(bowl.index, seat, 0) | goals.secret))
        return options

    def _sell(
        self, sales: Sales, cell: int, price: int, alive: int, money: tuple[int, ...]
    ) -> bool:
        if not sales:
            return self._buy(self._offers(cell), self._bowl.stock, self._bowl.held, alive, money)
        (seat, options), later = sales[0], sales[1:]
        is_hero = seat == self._context.hero
        for count, loss in options:
            left = chip_bits.without_seat(cell, seat) if count else cell
            next_price = chip_bits.total(left) if self._context.falling else price
            richer = changed(money, seat, count * price)
            if self._sell(later, left, next_price, alive & ~loss, richer) == is_hero:
                return is_hero
        return not is_hero

    def _offers(self, cell: int) -> list[tuple[int, int]]:
        if not self._buyers:
            return []
        offers = [o for o in chip_bits.offers(cell, self._order) if self._buyers >> o[0] & 1]
        if self._context.handicap.first_offer_only:
            barred = [offer for offer in offers if offer[0] == self._context.hero][1:]
            return [offer for offer in offers if offer not in barred]
        return offers

    def _buy(
        self,
        offers: list[tuple[int, int]],
        stock: int,
        held: tuple[int, ...],
        alive: int,
        money: tuple[int, ...],
    ) -> bool:
        for index, (seat, price) in enumerate(offers if stock else ()):
            if money[seat] >= price and self._gains(seat, held[seat], offers[index + 1 :], alive):
                more, poorer = changed(held, seat, 1), changed(money, seat, -price)
                is_hero = seat == self._context.hero
                if self._buy(offers[index + 1 :], stock - 1, more, alive, poorer) == is_hero:
                    return is_hero
        if alive & self._bowl.unmet:
            for seat, count in enumerate(held):
                alive &= ~self._goals.missed(self._bowl.index, seat, count)
        return self._then(self._rest, alive, self._loose, self._unseen, money)

    def _gains(self, seat: int, held: int, later: list[tuple[int, int]], alive: int) -> bool:
        """Whether one more card helps a goal of the seat's, or may keep one from the other side."""
        hero = self._context.hero
        return bool(alive & self._goals.missed(self._bowl.index, seat, held)) or any(
            (other == hero) != (seat == hero) for other, _ in later
        )
