"""The bowls, each encoded once, in an order that is a variable.

That is possible because a choice's effect never depends on whether it is legal.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from rules.hibachi.components import BOWLS
from rules.hibachi.model import Phase, Progress, Stage
from solver.hibachi.policy import Kind
from solver.hibachi.smt import bowls, chips
from solver.hibachi.smt.bowls import Bowl, Offer
from solver.hibachi.smt.chips import HUNDRED
from solver.hibachi.smt.round.actions import Secrets
from solver.hibachi.smt.round.decisions import Decision, FiniteOptions, Round
from solver.hibachi.smt.round.throws import reveal, shown_pile
from solver.hibachi.smt.round.view import View
from solver.hibachi.smt.seats import Who, clockwise, holds_for, of, only_if
from solver.smt.terms import (
    FALSE,
    TRUE,
    Bool,
    Num,
    any_of,
    choose,
    count,
    flag,
    num,
    number,
    total,
    truth,
)


class _Sale(NamedTuple):
    before: Bowl
    seller: Who
    cards: Num
    price: Num
    shows_secret: Bool


class _Purchase(NamedTuple):
    before: Bowl
    offer: Offer
    buys: Bool


class _Trade(NamedTuple):
    """All that happens in one bowl. None of it depends on the other bowls; its legality does."""

    in_use: Bool
    opened: Bowl
    sales: list[_Sale]
    purchases: list[_Purchase]
    closed: Bowl


def bowls_phase(round_: Round, view: View, secrets: Secrets) -> View:
    progress = round_.position.progress if round_.position.phase is Phase.BOWLS else None
    begun = round_.spaces.index(progress.space) if progress else None
    trades = {
        place: _trade(
            round_, view, place, secrets.card[place], progress if place == begun else None
        )
        for place in range(BOWLS)
        if place == begun or chips.occupied(view.pile(place)) is not FALSE
    }
    in_use = {place: trade.in_use for place, trade in trades.items()}
    earlier = _bowl_order(round_, in_use)
    if begun is not None:
        round_.facts.append(~any_of(earlier[begun].values()))
    for place, trade in trades.items():
        now, turn = _after(view, trades, earlier[place]), count(earlier[place].values()) + 1
        left = {
            round_.spaces[other]: used & ~earlier[place].get(other, FALSE)
            for other, used in in_use.items()
        }
        opens = FiniteOptions({round_.spaces[place]: TRUE}, left)
        chef = only_if(FALSE if place == begun else in_use[place], view.chef)
        round_.add(Decision(Kind.OPEN, chef, "", now, opens, turn=turn))
        now = reveal(round_, now, place, trade.opened.pile, turn)
        _decide(round_, now, place, trade, in_use[place] & secrets.card[place], turn)
    return _after(view, trades, dict.fromkeys(trades, TRUE))


def _bowl_order(round_: Round, in_use: Mapping[int, Bool]) -> dict[int, dict[int, Bool]]:
    """For each bowl, which others come before it. Empty bowls come last, in a fixed order."""
    earlier: dict[int, dict[int, Bool]] = {place: {} for place in in_use}
    for a, b in combinations(in_use, 2):
        earlier[b][a] = ~in_use[b] | (in_use[a] & flag())
        earlier[a][b] = ~earlier[b][a]
    for a, b, c in combinations(in_use, 3):
        round_.facts.append(~(earlier[b][a] & earlier[c][b] & earlier[a][c]))
        round_.facts.append(~(earlier[a][b] & earlier[b][c] & earlier[c][a]))
    return earlier


def _trade(
    round_: Round, view: View, place: int, can_be_secret: Bool, begun: Progress | None
) -> _Trade:
    held = tuple(hand[place] for hand in view.hands)
    opened = bowl = Bowl.of(shown_pile(round_, view, place), view.market[place], held)
    revealed = bowls.chip_total(bowl)
    falling = truth(round_.position.options.sale_price == "falling")
    sales, purchases, sellers_done = [], [], 0
    if begun and begun.stage is Stage.PURCHASE:
        sellers_done = round_.players
    elif begun and begun.stage is Stage.SALE:
        revealed, sellers_done = num(begun.price // HUNDRED), round_.turn_of(begun.player)
    for turn in range(sellers_done, round_.players):
        seller = clockwise(view.chef, turn)
        known = of(seller, held)
        spare = can_be_secret & (of(seller, view.secret_card) > 0)
        cards = number((known + choose(spare, 1, 0)).high)
        price = bowls.sale_price(bowl, revealed, falling)
        sales.append(_Sale(bowl, seller, cards, price, spare & (cards > known)))
        bowl = bowls.sale(bowl, seller, cards, price)
    for _ in range(_most_chips(view, opened) if bowl.stock.high else 0):
        offer, buys = bowls.next_offer(bowl, view.chef), flag()
        purchases.append(_Purchase(bowl, offer, buys))
        bowl = bowls.purchase(bowl, offer, buys)
    return _Trade(TRUE if begun else chips.occupied(opened.pile), opened, sales, purchases, bowl)


def _most_chips(view: View, bowl: Bowl) -> int:
    """A bound on the offers, as each removes a chip. Only one bonus chip is thrown."""
    slots = {index for index, bid in enumerate(bowl.pile) if bid.here is not FALSE}
    bonus = {index for index in slots if index >= sum(view.thrown)}
    return len(slots - bonus) + bool(bonus)


def _decide(
    round_: Round, view: View, place: int, trade: _Trade, can_be_secret: Bool, turn: Num
) -> None:
    """Add a bowl's sales and offers as decisions, from the view at its opening."""
    space, in_use = round_.spaces[place], trade.in_use
    for bowl, seller, cards, price, shows_secret in trade.sales:
        spare = can_be_secret & holds_for(seller, [length > 0 for length in view.secret_card])
        most = of(seller, trade.opened.held) + choose(spare, 1, 0)
        counts = range(cards.high + 1)
        options = FiniteOptions(
            {each: cards.eq(each) for each in counts},
            {each: most >= each for each in counts},
            idle=cards.eq(0),
        )
        who, now = only_if(in_use & (most > 0), seller), _inside(view, place, bowl)
        round_.add(Decision(Kind.SELL, who, space, now, options, price, turn=turn))
        view = _without_secret(view, shows_secret)
    for bowl, (buyer, price), buys in trade.purchases:
        now = _inside(view, place, bowl)
        # Sellers have left, so a buyer has what they had when the bowl was opened.
        can_pay = bowls.afford(of(buyer, view.money), bowls.outlay(bowl, Offer(buyer, price)))
        options = FiniteOptions(
            {False: ~buys, True: buys}, {False: TRUE, True: can_pay}, idle=~buys
        )
        round_.add(Decision(Kind.BUY, buyer, space, now, options, price, turn=turn))


def _inside(view: View, place: int, bowl: Bowl) -> View:
    """The view part-way through a bowl."""
    money = bowls.money_after(bowl, view.money)
    return replace(_with_cards(view, place, bowl, TRUE), money=money, opened=(place, bowl.pile))


def _after(view: View, trades: Mapping[int, _Trade], done: Mapping[int, Bool]) -> View:
    """The view once the bowls for which `done` holds are over, in whatever order."""
    closed = [(over, trades[place].closed) for place, over in done.items()]
    money = tuple(
        (had + total(choose(over, bowl.earned[seat], 0) for over, bowl in closed)).minus(
            total(choose(over, bowl.spent[seat], 0) for over, bowl in closed)
        )
        for seat, had in enumerate(view.money)
    )
    slots = list(view.slots)
    for index, slot in enumerate(slots):
        bids = [(over, trades[place].opened.pile[index]) for place, over in done.items()]
        gone = any_of(over & bid.here for over, bid in bids)
        if gone is not FALSE:
            shown = slot._replace(value=choose(gone, bids[0][1].value, slot.value))
            slots[index] = chips.clear((shown,), [gone])[0]
    for place, over in done.items():
        view = _with_cards(view, place, trades[place].closed, over)
    shown_secret = any_of(
        over & sale.shows_secret for place, over in done.items() for sale in trades[place].sales
    )
    return replace(_without_secret(view, shown_secret), money=money, slots=tuple(slots))


def _with_cards(view: View, place: int, bowl: Bowl, condition: Bool) -> View:
    def updated(cards: tuple[Num, ...], now: Num) -> tuple[Num, ...]:
        return (*cards[:place], choose(condition, now, cards[place]), *cards[place + 1 :])

    hands = tuple(map(updated, view.hands, bowl.held))
    return replace(view, hands=hands, market=updated(view.market, bowl.stock))


def _without_secret(view: View, shown: Bool) -> View:
    return replace(view, secret_card=tuple(choose(shown, 0, each) for each in view.secret_card))
