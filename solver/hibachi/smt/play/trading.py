"""The transitions that open a bowl, reveal its price, and make its sales and offers."""

from typing import Any

from rules.hibachi.components import BOWLS
from rules.hibachi.steps import Buy, Decline, Open, Sell
from solver.hibachi.smt import bowls, chips, seats
from solver.hibachi.smt.bowls import Bowl
from solver.hibachi.smt.cards import Cards
from solver.hibachi.smt.play import printed
from solver.hibachi.smt.play.state import At, State, Variables
from solver.hibachi.smt.play.step_terms import StepTerms
from solver.hibachi.smt.play.transition import AwardTerms, Transition
from solver.hibachi.smt.seats import chef_order, holds_for, of, only_if, seat_of, seated
from solver.smt.figures import Statement, the_one, those
from solver.smt.terms import TRUE, Bool, Num, any_of, at_most, choose, num


def open_bowl(variables: Variables, state: State, step: StepTerms) -> Transition:
    in_use = tuple(chips.occupied(chips.pile_at(state.slots, place)) for place in range(BOWLS))
    choice = ~at_most(1, in_use)
    after = state._replace(
        at=choose(any_of(in_use), At.PRICE, At.COOK),
        space=choose(choice, step.place, seat_of(in_use)),
        player=state.head_chef,
        used_menu=num(0),
    )
    consumes = step.is_a(Open) & step.by(state.chef) & holds_for(in_use, seated(step.place, BOWLS))
    figures = {"player": printed.player(variables, state.chef), **_ingredient(variables, after)}
    statements = Statement("bowl-order", figures, any_of(in_use))
    return Transition(after, consumes, choice, state.chef, then=[statements])


def reveal_price(variables: Variables, state: State, step: StepTerms) -> Transition:
    bowl = opened(state)
    price = bowls.chip_total(bowl)
    holders = those((held > 0 for held in bowl.held), variables.position.players)
    figures = {**_ingredient(variables, state), "price": price, "holders": holders}
    return Transition(
        state._replace(at=num(At.SALE), price=price, player=state.head_chef),
        hidden=any_of(map(chips.face_down, bowl.pile)),
        award=AwardTerms(TRUE, (), price),
        pending=printed.face_down(variables, state.space, bowl.pile),
        then=[Statement("sale", figures | printed.bids(variables, bowl.pile))],
    )


def sale(variables: Variables, state: State, step: StepTerms) -> Transition:
    bowl, chef = opened(state), state.chef
    done = [
        holds_for(state.actor, [chef_order(chef, seat, other) for other in range(len(chef))])
        for seat in range(len(chef))
    ]
    seller = seats.first_of(
        chef, [(held > 0) & ~over for held, over in zip(bowl.held, done, strict=True)]
    )
    price = bowls.sale_price(bowl, state.price, state.options.sale_price > 0)
    has_them = step.amount <= of(seller, bowl.held)
    consumes = _in_bowl(state, step, Sell) & step.by(seller) & has_them
    cards = choose(consumes, step.amount, 0)
    sold, following = bowls.sale(bowl, seller, cards, price), seats.clockwise(seller)
    after = _closed(state, bowl, sold)._replace(
        at=choose(any_of(seller) & ~holds_for(following, chef), At.SALE, At.OFFER),
        player=seat_of(following),
        discards=_with(state, state.discards, _there(state, state.discards) + cards),
    )
    name = _ingredient(variables, state)
    whose = name | {"player": printed.player(variables, seller)}
    paid = {"count": cards, "price": price, "money": of(seller, after.money)}
    leaving = chips.removed(bowl.pile, sold.pile)
    left = those(leaving, (bid.value for bid in bowl.pile))
    next_price = bowls.sale_price(sold, state.price, state.options.sale_price > 0)
    return Transition(
        after,
        consumes,
        choice=any_of(seller),
        who=seller,
        award=AwardTerms(cards > 0, seller, of(seller, sold.earned)),
        if_stopped=state._replace(player=seat_of(seller), price=price),
        pending=name | {"price": price, "held": of(seller, bowl.held)},
        then=[
            Statement("sale", whose | {"count": cards}, consumes & cards.eq(0)),
            Statement("sale", whose | paid, cards > 0),
            Statement("seller-leaves", whose | {"chips": left}, any_of(leaving)),
            Statement("sale", name | {"price": next_price}, next_price < price),
        ],
    )


def offer(variables: Variables, state: State, step: StepTerms) -> Transition:
    bowl = opened(state)
    buyer, price = offered = bowls.next_offer(bowl, state.chef)
    can_pay = any_of(buyer) & bowls.afford(of(buyer, state.money), price)
    answers = step.by(buyer) & step.amount.eq(price)
    buys = _in_bowl(state, step, Buy) & answers & can_pay
    bought = bowls.purchase(bowl, offered, buys)
    goes_on = bowls.on_offer(bought)
    left = tuple(bid._replace(here=bid.here & goes_on) for bid in bought.pile)
    after = _closed(state, bowl, bought._replace(pile=left))
    name = _ingredient(variables, state)
    terms = {**name, **printed.bids(variables, bowl.pile), "price": price}
    figures = {
        **terms,
        "player": printed.player(variables, buyer),
        "bought": buys,
        "money": of(buyer, after.money),
        "leaves": the_one(chips.removed(bowl.pile, bought.pile), (bid.value for bid in bowl.pile)),
    }
    cleared = ~goes_on & chips.occupied(bought.pile)
    return Transition(
        after._replace(at=choose(goes_on, At.OFFER, At.OPEN)),
        consumes=buys | (_in_bowl(state, step, Decline) & answers),
        choice=can_pay,
        who=buyer,
        award=AwardTerms(buys, only_if(buys, buyer), price),
        pending=terms | {"money": of(buyer, state.money)},
        before=[printed.tie(variables, state, state.space, bowl.pile, any_of(buyer))],
        then=[
            Statement("purchase", figures, can_pay),
            Statement("afford", figures, any_of(buyer) & ~can_pay),
            Statement("purchase", name | printed.bids(variables, bought.pile), cleared),
        ],
    )


def opened(state: State) -> Bowl:
    held = tuple(_there(state, hand) for hand in state.hands)
    return Bowl.of(chips.pile_at(state.slots, state.space), _there(state, state.market), held)


def _closed(state: State, before: Bowl, after: Bowl) -> State:
    """The state with the bowl's changes from `before` to `after` written into it."""
    if after.stock is not before.stock:
        state = state._replace(market=_with(state, state.market, after.stock))
    return state._replace(
        slots=chips.clear(state.slots, chips.removed(before.pile, after.pile)),
        money=bowls.money_after(after, state.money),
        hands=tuple(_with(state, *each) for each in zip(state.hands, after.held, strict=True)),
    )


def _ingredient(variables: Variables, state: State) -> dict[str, Any]:
    return {"ingredient": printed.space(variables, state.space)}


def _in_bowl(state: State, step: StepTerms, kind: type[Sell | Buy | Decline]) -> Bool:
    return step.is_a(kind) & step.place.eq(state.space)


def _there(state: State, cards: Cards) -> Num:
    return of(seated(state.space, BOWLS), cards)


def _with(state: State, cards: Cards, now: Num) -> Cards:
    return seats.with_value(seated(state.space, BOWLS), cards, now)
