"""The retail edition's chilies: what the misses earn, and what chilies can pay for."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.hibachi.smt.cards import Cards, holds, less
from solver.hibachi.smt.chips import Pile
from solver.hibachi.smt.seats import Who, chef_order
from solver.smt.terms import FALSE, Bool, Num, capped, choose, count, num, total


class Chilies(NamedTuple):
    """One cook's chilies, and how many of them stand for a card."""

    held: Num
    per_card: Num | int

    @property
    def too_few(self) -> bool:
        """Whether they can never stand for a card, as in the prototype."""
        return self.held.high < num(self.per_card).low


class Share(NamedTuple):
    """What one player takes when the chilies are handed out."""

    taken: Num
    supply: Num  # what they leave for the next player


class Payment(NamedTuple):
    possible: Bool
    cards: Cards  # those that leave the hand
    replaced: Cards  # those that chilies stand for
    chilies: Num


def chips_by_seat(pile: Pile, players: int) -> tuple[Num, ...]:
    return tuple(count(bid.here for bid in pile if bid.owner == seat) for seat in range(players))


def shares(
    chef: Who, misses: Sequence[Num], held: Sequence[Num], in_box: Num | int, one_each: Bool
) -> list[Share]:
    """Each seat's share of the supply, which goes round in chef order while it lasts."""
    supply = num(in_box).minus(total(held))
    claims = [choose(one_each, capped(each, 1), each) for each in misses]
    found = []
    for seat, claim in enumerate(claims):
        ahead = (choose(chef_order(chef, other, seat), it, 0) for other, it in enumerate(claims))
        left = supply.minus(total(ahead))
        taken = choose(claim <= left, claim, capped(left, claim.high))
        found.append(Share(taken, left.minus(claim)))
    return found


def can_pay(hand: Cards, needs: Cards, chilies: Chilies, spare_card: Bool = FALSE) -> Bool:
    """Whether the chilies make up for what the hand lacks, less one card if there is a spare."""
    if chilies.too_few and spare_card is FALSE:
        return holds(hand, needs)
    lacking = total(less(needs, hand)).minus(count([spare_card]))
    return lacking * chilies.per_card <= chilies.held


def payment(hand: Cards, needs: Cards, chilies: Chilies, named: Cards) -> Payment:
    """How `needs` is paid: by chilies for the `named` cards, then by cards, then by chilies."""
    if chilies.too_few and not any(each.high for each in named):
        return Payment(holds(hand, needs), needs, (num(0),) * len(needs), num(0))
    wanted = less(needs, named)
    cards = less(wanted, less(wanted, hand))
    replaced = less(needs, cards)
    cost = total(replaced) * chilies.per_card
    return Payment(cost <= chilies.held, cards, replaced, cost)
