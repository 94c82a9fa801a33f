"""One bowl's sales and purchases."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.hibachi.smt.chips import Pile, highest_total, occupied, total_of
from solver.hibachi.smt.seats import Who, of, only_if, with_value
from solver.smt.terms import FALSE, Bool, Num, any_of, choose, num, total


class Bowl(NamedTuple):
    """An opened bowl. The tuples of numbers are by seat."""

    pile: Pile
    stock: Num  # the market's cards of this ingredient
    held: tuple[Num, ...]
    earned: tuple[Num, ...]
    spent: tuple[Num, ...]

    @classmethod
    def of(cls, pile: Pile, stock: Num, held: tuple[Num, ...]) -> "Bowl":
        nothing = (num(0),) * len(held)
        return cls(pile, stock, held, nothing, nothing)


class Offer(NamedTuple):
    buyer: Who  # nobody, once the purchases are over
    price: Num


def chip_total(bowl: Bowl) -> Num:
    return total(total_of(bowl.pile, seat) for seat in range(len(bowl.held)))


def sale_price(bowl: Bowl, revealed: Num, falling: Bool) -> Num:
    return choose(falling, chip_total(bowl), revealed)


def sale(bowl: Bowl, seller: Who, cards: Num, price: Num) -> Bowl:
    """The bowl after a sale. A player sells once in a bowl, so that is all that they earn there."""
    return bowl._replace(
        pile=seller_leaves(bowl.pile, only_if(cards > 0, seller)),
        held=with_value(seller, bowl.held, of(seller, bowl.held).minus(cards)),
        earned=with_value(seller, bowl.earned, cards * price),
    )


def seller_leaves(pile: Pile, seller: Who) -> Pile:
    return tuple(bid._replace(here=bid.here & ~seller[bid.owner]) for bid in pile)


def on_offer(bowl: Bowl) -> Bool:
    return occupied(bowl.pile) & (bowl.stock > 0)


def next_offer(bowl: Bowl, chef: Who) -> Offer:
    buyer, price = highest_total(chef, bowl.pile)
    return Offer(only_if(bowl.stock > 0, buyer), price)


def afford(money: Num, price: Num) -> Bool:
    return money >= price


def outlay(bowl: Bowl, offer: Offer) -> Num:
    """All that the buyer will have spent in this bowl if they take the offer."""
    return of(offer.buyer, bowl.spent) + offer.price


def money_after(bowl: Bowl, money: Sequence[Num]) -> tuple[Num, ...]:
    """Each seat's money now, from what they had when the bowl was opened."""
    accounts = zip(money, bowl.earned, bowl.spent, strict=True)
    return tuple((had + earned).minus(spent) for had, earned, spent in accounts)


def purchase(bowl: Bowl, offer: Offer, buys: Bool) -> Bowl:
    """The bowl after an offer is taken or declined."""
    buyer = only_if(buys, offer.buyer)
    return bowl._replace(
        pile=remove_highest(bowl.pile, offer.buyer),
        stock=bowl.stock.minus(choose(buys, 1, 0)),
        held=with_value(buyer, bowl.held, of(offer.buyer, bowl.held) + 1),
        spent=with_value(buyer, bowl.spent, outlay(bowl, offer)),
    )


def remove_highest(pile: Pile, who: Who) -> Pile:
    """The pile without the player's highest chip. Of equal chips, the first listed goes."""

    def outranked(index: int) -> Bool:
        mine = pile[index]
        return any_of(
            bid.here & (bid.value >= mine.value if other < index else bid.value > mine.value)
            for other, bid in enumerate(pile)
            if bid.owner == mine.owner and other != index and bid.here is not FALSE
        )

    return tuple(
        bid._replace(here=bid.here & (~who[bid.owner] | outranked(index)))
        for index, bid in enumerate(pile)
    )
