"""What a rival can spend in a bowl, and the words for why it is too little."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzles.hibachi.explain.bids import Bid
from puzzles.hibachi.explain.points import Fact, Point
from rules.english import listed
from solver.hibachi.explain.line import Event
from solver.hibachi.explain.phrases import yen
from solver.hibachi.policy import Kind


class Means(NamedTuple):
    """What a rival can spend in a bowl."""

    most: int | None  # None if they may sell first, and no plain bound shows that it is too little
    text: str


def has_thrown_already(purse: Point) -> bool:
    """Whether a rival with no bid here throws before a second throw, whose step tells of it."""
    line = purse.bids.case.line
    before = (it for aim in line.done(Kind.AIM) for it in line.before(aim))
    throws = any(it.kind is Kind.THROW and it.player == purse.detail for it in before)
    return throws and bid_of(purse, purse.detail) is None


def spent_rivals(point: Point, purchase: Event, points: Sequence[Point]) -> str:
    """A lead-in on a higher bid that no other step explains, whose owner has spent too much."""
    line, told = point.bids.case.line, (Fact.PURSE, Fact.EITHER_CARD)
    if any(it.fact is Fact.SECOND_CARD and it.space == point.space for it in points):
        return ""
    for offer in line.all(Kind.BUY, point.space):
        rival, earlier = offer.player, line.before(offer)
        bought = [it.space for it in line.done(Kind.BUY, rival) if it in earlier]
        is_told = any(it.fact in told and rival in (it.detail, it.detail[0]) for it in points)
        is_short = offer.cannot_pay and rival != line.hero and offer in line.before(purchase)
        if is_short and bought and not is_told:
            spends = f"if {rival} buys the {listed(bought)}"
            return f"{spends}, {rival} cannot pay for the {point.space} too, so "
    return ""


def bid_of(point: Point, rival: str) -> Bid | None:
    return next((bid for bid in point.bids.rivals(point.space) if bid.player == rival), None)


def buys_only_one(purse: Point, points: Sequence[Point]) -> bool:
    """Whether a bowl's only rival may pay for a card, and is too poor only for the hero's."""
    bids, space = purse.bids, purse.space
    has_spare = any(it.fact is Fact.SECOND_CARD and it.space == space for it in points)
    is_alone = [bid.player for bid in bids.rivals(space)] == [purse.detail]
    most = means(purse, points).most
    return has_spare and is_alone and (most is None or most >= bids.rivals(space)[0].least)


def means(purse: Point, points: Sequence[Point]) -> Means:
    """A rival's money, with what they can sell before the bowl of this point is opened."""
    bids, plan = purse.bids, purse.bids.case.plan
    money = bids.position.money[purse.detail]
    is_early = any(it.fact is Fact.ORDER and it.space == purse.space for it in points)
    bowls: Sequence[str] = bids.position.components.ingredients
    if is_early and purse.event:
        opened = (it.choice for it in bids.case.line.before(purse.event) if it.kind is Kind.OPEN)
        bowls = [bowl for bowl in opened if bowl in (*plan.sells, *plan.buys)]
    takings = bids.takings(purse.detail, bowls, purse.space)
    in_hand = f"only {yen(money)}" if money else "no money"
    if not takings:
        return Means(None if takings is None else money, in_hand)
    most, bid = money + sum(takings.values()), bid_of(purse, purse.detail)
    if most <= sum(bids.own(purse.space)) or (bid and most < bid.least):
        return Means(most, f"at most {yen(most)} even after selling {listed(takings)}")
    return Means(None, in_hand)


def too_poor(purse: Point, points: Sequence[Point], is_second_card: bool) -> str:
    rival, (most, money) = purse.detail, means(purse, points)
    has = f"{rival} {'can throw again, but ' * (rival in purse.bids.throwers)}has {money}"
    if purse.bids.throwers.count(rival) == 1 and bid_of(purse, rival) is None and most is not None:
        lack = f"{rival} has {money}" + ", too little to stop you" * bool(most)
        return f"{lack}, and with one throw left cannot both raise money and bid against you"
    if most is None:
        feat = "take yours as well" if is_second_card else "stop you"
        return f"{has}, and cannot {feat} even by selling"
    purpose = "to take yours as well" if is_second_card else "for a bid that stops you"
    return has + f", too little {purpose}" * bool(most)


def purse_text(point: Point, points: Sequence[Point]) -> str:
    rival, (most, money) = point.detail, means(point, points)
    bid = bid_of(point, rival)
    if bid and most is not None and bid.least > most and rival not in point.bids.throwers:
        amount = f"{bid.least:,}" if bid.least == bid.most else f"at least {bid.least:,}"
        told = f"{rival} bids {amount} for the {point.space}, but has {money}, so must decline"
        has_more = point.bids.chip_count(rival, point.space) > 1
        return told + ", and cannot stop you with what is left of that bid" * has_more
    return too_poor(point, points, is_second_card=False)
