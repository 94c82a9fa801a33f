"""Turns the rivals' intentions into a script, by sharing out their chips and money."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import accumulate, product
from typing import NamedTuple

from rules.hibachi.components import BOWLS, HEAD_CHEF, MISS
from solver.hibachi.arguments.trades import subsets
from solver.hibachi.policy import Meal
from solver.hibachi.script import Placed, Purchase, Sale, Script
from solver.hibachi.search import chip_bits
from solver.hibachi.search.chip_bits import BIT, VALUES, cell_at
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import AT_HEAD_CHEF, NOBODY, State


class Bid(NamedTuple):
    """So many offers of at least `level` in a bowl, all taken, or that total on an action space."""

    space: int
    level: int
    cards: int = 1
    seat: int = NOBODY  # any rivals, if it names none


class Funding(NamedTuple):
    """A seat throws so many high chips at a bowl, in which all the rivals then sell."""

    bowl: int
    seat: int
    chips: int


class Intent(NamedTuple):
    captain: int  # the rival whose spare chips go for head chef
    fundings: tuple[Funding, ...] = ()
    bids: tuple[Bid, ...] = ()  # one at most for each space
    meals: tuple[tuple[int, Meal], ...] = ()


class _Share(NamedTuple):
    """One rival's part in a bid."""

    cards: int = 0
    throws: int = 0
    cost: int = 0
    values: int = 0
    most: int = 0  # the dearest offer that they take


def script_for(game: Round, state: State, intent: Intent, base: Script) -> Script | None:
    """`base` with chips and trades that carry out the intent, or None if none are found.

    Each purchase can be paid for, from sales only if it `needs_chef`.
    """
    allotment = _Allotment(game, state, intent.captain)
    if not (all(map(allotment.fund, intent.fundings)) and all(map(allotment.bid, intent.bids))):
        return None
    allotment.use_the_rest()
    funded, bid_in = [it.bowl for it in intent.fundings], [it.space for it in intent.bids]
    order = [game.spaces[space] for space in (*funded, *bid_in) if space < BOWLS]
    return replace(
        base,
        throws=tuple(allotment.throws),
        shown=tuple(allotment.shown),
        order=tuple(dict.fromkeys((*order, *base.order))),
        sales=tuple(allotment.sales),
        purchases=tuple(allotment.purchases),
        meals={game.players[seat]: (meal,) for seat, meal in intent.meals},
    )


def open_landings(game: Round) -> list[str]:
    """Where a rival can throw without a knock."""
    return [outcome.landing for outcome in game.rival_outcomes if not outcome.knocks]


class _Allotment:
    def __init__(self, game: Round, state: State, captain: int) -> None:
        self._game, self._state, self._captain = game, state, captain
        self._rivals = [seat for seat in game.seats if seat != game.hero]
        self._landings = open_landings(game)
        self._values = {seat: chip_bits.known(state.unseen, seat) for seat in self._rivals}
        self._left = Counter(game.throwers[state.turn :])
        self._face_down = {
            (seat, space): count
            for space in range(AT_HEAD_CHEF + 1)
            if (cell := cell_at(state.board, space))
            for seat in self._rivals
            if (count := chip_bits.face_down(cell, seat))
        }
        self._earned, self._spent = Counter[int](), Counter[int]()
        self.throws: list[Placed] = []
        self.shown: list[Placed] = []
        self.sales: list[Sale] = []
        self.purchases: list[Purchase] = []

    def fund(self, funding: Funding) -> bool:
        game, (bowl, thrower, chips) = self._game, funding
        if chips > self._room(thrower, bowl):
            return False
        price = 0
        for seat in self._rivals:
            count = self._face_down.get((seat, bowl), 0) + chips * (seat == thrower)
            price += chip_bits.TOTAL[self._known(seat, bowl) | self._put_end(seat, bowl, count)]
        held = self._state.held[bowl]
        sellers = sorted((seat for seat in self._rivals if held[seat]), key=lambda s: -held[s])
        # A second seller could not count on a falling price.
        for seat in sellers[: 1 if game.falling else None]:
            self.sales.append(Sale(game.players[seat], game.spaces[bowl], held[seat]))
            self._earned[seat] += held[seat] * price
        return bool(price)

    def bid(self, bid: Bid) -> bool:
        game, space = self._game, bid.space
        seats = self._rivals if bid.seat == NOBODY else [bid.seat]
        each = (self._shares(seat, bid).values() for seat in seats)
        ways = [way for way in product(*each) if sum(it.cards for it in way) == bid.cards]
        if not ways:
            return False

        def burden(way: tuple[_Share, ...]) -> tuple[int, int, int]:
            captains = sum(
                it.throws for s, it in zip(seats, way, strict=True) if s == self._captain
            )
            return captains, sum(it.throws for it in way), sum(it.cost for it in way)

        for seat, share in zip(seats, min(ways, key=burden), strict=True):
            self._put(seat, space, share.values)
            if share.cards and space < BOWLS:
                self._spent[seat] += share.cost
                until = self._state.held[space][seat] + share.cards
                needs_chef = self._spent[seat] > self._state.money[seat]
                self.purchases.append(
                    Purchase(game.players[seat], game.spaces[space], until, share.most, needs_chef)
                )
        return True

    def use_the_rest(self) -> None:
        """The captain's best chips go for head chef, and all the others do as little as can be."""
        captain = self._captain
        chips = self._face_down.get((captain, AT_HEAD_CHEF), 0) + self._room(captain, AT_HEAD_CHEF)
        self._put_end(captain, AT_HEAD_CHEF, chips)
        for (seat, space), count in list(self._face_down.items()):
            self._put_end(seat, space, count, lowest=True)
        idle = next((it for it in (MISS, HEAD_CHEF) if it in self._landings), self._landings[0])
        for seat in self._rivals:
            self._put_end(seat, self._game.index[idle], self._left[seat], lowest=True)

    def _shares(self, seat: int, bid: Bid) -> Mapping[int, _Share]:
        """For each number of cards that a seat can take, the way with the fewest throws."""
        best = {0: _Share()}
        for share in self._every_share(seat, bid):
            best[share.cards] = min(share, best.get(share.cards, share))
        return best

    def _every_share(self, seat: int, bid: Bid) -> Iterator[_Share]:
        face_down = self._face_down.get((seat, bid.space), 0)
        funds = self._state.money[seat] + self._earned[seat] - self._spent[seat]
        known, most = self._known(seat, bid.space), face_down + self._room(seat, bid.space)
        for values in subsets(self._values[seat], min(most, face_down + bid.cards + 2)):
            if (throws := values.bit_count() - face_down) < 0:
                continue
            offers = [it for it in accumulate(VALUES[known | values][::-1]) if it >= bid.level]
            for cards, cost in enumerate(accumulate(offers[: bid.cards]), 1):
                if cost <= funds or bid.space >= BOWLS:
                    yield _Share(cards, throws, cost, values, offers[cards - 1])

    def _known(self, seat: int, space: int) -> int:
        return chip_bits.known(cell_at(self._state.board, space), seat)

    def _room(self, seat: int, space: int) -> int:
        return self._left[seat] * (self._game.spaces[space] in self._landings)

    def _put_end(self, seat: int, space: int, count: int, lowest: bool = False) -> int:
        """Put a seat's highest or lowest values on a space, and return them."""
        values = sum(BIT[it] for it in VALUES[self._values[seat]][:: -1 if lowest else 1][:count])
        self._put(seat, space, values)
        return values

    def _put(self, seat: int, space: int, values: int) -> None:
        """Give these values to a seat's face-down chips on a space, and throw the rest there."""
        self._values[seat] &= ~values
        for value in VALUES[values]:
            chip = Placed(self._game.players[seat], value, self._game.spaces[space])
            if self._face_down.get((seat, space)):
                self._face_down[seat, space] -= 1
                self.shown.append(chip)
            else:
                self._left[seat] -= 1
                self.throws.append(chip)
