"""The bowls when one side follows a script, with far fewer terms than `bowls` needs.

Every real line of play is among those allowed here, so what holds of all these holds of the game.
Two things are left looser than the rules have them:

- No order of bowls is chosen. Nobody spends more than they have and earn in all, and if the
  script's side has the head chef, the same holds after each of the bowls that it opens first.
  A scripted purchase is made if it can be paid in every order, and otherwise it may be.
- In a bowl that the script does not list, the other side gets a card for any chips that it likes,
  at each chip's own value, and as far as the market lasts.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.hibachi.components import BOWLS
from solver.hibachi.script import Script
from solver.hibachi.smt import bowls, chips
from solver.hibachi.smt.bowls import Bowl, Offer
from solver.hibachi.smt.chips import HUNDRED
from solver.hibachi.smt.round.actions import Secrets
from solver.hibachi.smt.round.decisions import Round
from solver.hibachi.smt.round.throws import reveal, shown_pile
from solver.hibachi.smt.round.view import View
from solver.hibachi.smt.seats import clockwise, holds_for, of, seated
from solver.smt.terms import (
    FALSE,
    Bool,
    Num,
    any_of,
    at_most,
    choose,
    count,
    flag,
    num,
    number,
    total,
    truth,
)


class _Wish(NamedTuple):
    """An offer that the script may call for."""

    place: int
    offer: Offer
    outlay: Num
    is_wanted: Bool
    buys: Bool


class ScriptedBowls:
    """Adds the bowls to a round. `scripted` has the seats that follow the script."""

    def __init__(self, round_: Round, view: View, script: Script, scripted: Sequence[int]) -> None:
        self._round, self._view, self._script, self._scripted = round_, view, script, scripted
        self._seats = range(round_.players)
        self._has_chef = any_of(view.chef[seat] for seat in scripted)
        self._order = [round_.spaces.index(card) for card in dict.fromkeys(script.order)]
        self._wishes: list[_Wish] = []
        self._secret_sales: list[Bool] = []

    def closed(self, secrets: Secrets) -> View:
        """The hands once every bowl is over. The view's money and chips are not kept up."""
        view = self._view
        done = {place: self._resolved(place, secrets.card[place]) for place in range(BOWLS)}
        self._limit_spending(done)
        self._make_purchases(done)
        self._round.facts.append(at_most(1, self._secret_sales))
        is_sold = any_of(self._secret_sales)
        return replace(
            view,
            hands=tuple(tuple(bowl.held[seat] for bowl in done.values()) for seat in self._seats),
            secret_card=tuple(choose(is_sold, 0, length) for length in view.secret_card),
        )

    def _resolved(self, place: int, can_be_secret: Bool) -> Bowl:
        round_, view, card = self._round, self._view, self._round.spaces[place]
        pile = shown_pile(round_, view, place)
        reveal(round_, view, place, pile, num(0))  # only a rival's bonus chip is still face down
        bowl = Bowl.of(pile, view.market[place], tuple(hand[place] for hand in view.hands))
        bowl = self._after_sales(bowl, card, can_be_secret)
        if not bowl.stock.high:
            return bowl
        if place in self._order or any(each.card == card for each in self._script.purchases):
            return self._after_offers(bowl, place)
        return self._after_any_purchases(bowl)

    def _after_sales(self, bowl: Bowl, card: str, can_be_secret: Bool) -> Bowl:
        counts = [self._sold(bowl, card, seat, can_be_secret) for seat in self._seats]
        falls = self._round.position.options.sale_price == "falling"
        revealed = bowls.chip_total(bowl)
        for turn in self._seats:
            # At a fixed price the sellers' order changes nothing.
            seller = clockwise(self._view.chef, turn) if falls else seated(turn, len(counts))
            price = bowls.sale_price(bowl, revealed, truth(falls))
            bowl = bowls.sale(bowl, seller, of(seller, counts), price)
        return bowl

    def _sold(self, bowl: Bowl, card: str, seat: int, can_be_secret: Bool) -> Num:
        held, is_opened = bowl.held[seat], chips.occupied(bowl.pile)
        if seat in self._scripted:
            name = self._round.position.players[seat]
            cards = sum(it.cards for it in self._script.sales if it[:2] == (name, card))
            return choose(is_opened & (held >= cards), cards, 0)
        has_spare = can_be_secret & (self._view.secret_card[seat] > 0)
        most = choose(is_opened, held + choose(has_spare, 1, 0), 0)
        sold = number(most.high)
        self._round.facts.append(sold <= most)
        self._secret_sales.append(has_spare & (sold > held))
        return sold

    def _after_offers(self, bowl: Bowl, place: int) -> Bowl:
        names, card = self._round.position.players, self._round.spaces[place]
        listed = [each for each in self._script.purchases if each.card == card]
        for _ in range(sum(bid.here is not FALSE for bid in bowl.pile)):
            offer, buys = bowls.next_offer(bowl, self._view.chef), flag()
            is_wanted = any_of(
                offer.buyer[seat]
                & (bowl.held[seat] < each.until)
                & (offer.price <= each.most // HUNDRED)
                & truth(each.needs_chef).implies(self._has_chef)
                for each in listed
                if (seat := names.index(each.player)) in self._scripted
            )
            is_free = any_of(offer.buyer[s] for s in self._seats if s not in self._scripted)
            self._round.facts.append(buys.implies(is_wanted | is_free))
            self._wishes.append(_Wish(place, offer, bowls.outlay(bowl, offer), is_wanted, buys))
            bowl = bowls.purchase(bowl, offer, buys)
        return bowl

    def _after_any_purchases(self, bowl: Bowl) -> Bowl:
        """Each purchase removes one of the buyer's chips, and costs at least its value."""
        taken = [
            bid._replace(here=bid.here & flag())
            for bid in bowl.pile
            if bid.owner not in self._scripted
        ]
        self._round.facts.append(count(bid.here for bid in taken) <= bowl.stock)
        got = (count(bid.here for bid in taken if bid.owner == seat) for seat in self._seats)
        return bowl._replace(
            held=tuple(held + more for held, more in zip(bowl.held, got, strict=True)),
            spent=tuple(chips.total_of(tuple(taken), seat) for seat in self._seats),
        )

    def _limit_spending(self, done: Mapping[int, Bowl]) -> None:
        def can_pay(seat: int, places: Sequence[int]) -> Bool:
            earned = total(done[place].earned[seat] for place in places)
            spent = total(done[place].spent[seat] for place in places)
            return bowls.afford(self._view.money[seat] + earned, spent)

        for seat in self._seats:
            self._round.facts.append(can_pay(seat, list(done)))
            for opened in range(1, len(self._order) + 1):
                so_far = can_pay(seat, self._order[:opened])
                self._round.facts.append(self._has_chef.implies(so_far))

    def _make_purchases(self, done: Mapping[int, Bowl]) -> None:
        def can_pay(wish: _Wish, earned_in: Sequence[int], spent_in: Sequence[int]) -> Bool:
            each = (
                bowls.afford(
                    self._view.money[seat] + total(done[at].earned[seat] for at in earned_in),
                    wish.outlay + total(done[at].spent[seat] for at in spent_in),
                )
                if seat in self._scripted
                else FALSE
                for seat in self._seats
            )
            return holds_for(wish.offer.buyer, list(each))

        for wish in (each for each in self._wishes if each.is_wanted is not FALSE):
            is_sure = can_pay(wish, (), [place for place in done if place != wish.place])
            if wish.place in self._order:
                earlier = self._order[: self._order.index(wish.place)]
                is_sure |= self._has_chef & can_pay(wish, earlier, earlier)
            self._round.facts.append((wish.is_wanted & is_sure).implies(wish.buys))
