"""The facts that a win needs. Each is kept only if the search loses the win without it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import Any

from puzzles.hibachi.explain.bids import Bids
from puzzles.hibachi.explain.removals import Throw, unseen_values
from puzzles.hibachi.grade.chilies import covers_denied_card, misses_on_purpose
from puzzles.hibachi.grade.difficulty import Case, Judged
from rules.hibachi.components import BONUS_THROW, HEAD_CHEF, MISS, OUT, RECIPES_TO_WIN
from rules.hibachi.steps import Outcome
from solver.hibachi.explain.line import AWARD, Event, Line
from solver.hibachi.explain.refutation import Flaw, failure_in
from solver.hibachi.explain.strategy import BowlOrder, instructions
from solver.hibachi.policy import Kind
from solver.hibachi.search.context import cards_of


class Fact(IntEnum):
    """The kinds of point, the most surprising first. Each comment says what `Point.detail` is."""

    SECOND_THROW = auto()
    SURE_DRAW = auto()
    LAST_CHILI = auto()
    MISS = auto()  # that earns a chili; whether this throw makes it
    COVER = auto()  # chilies stand for a card; the rivals who can deny it, if that is the reason
    RAISED_PRICE = auto()
    CHEF = auto()
    DENIAL = auto()  # a purchase that the meal does not need
    SECOND_PRICE = auto()
    KNOCK = auto()  # the knock
    ORDER = auto()  # the bowls that must wait
    EITHER_CARD = auto()  # the rival who can deny the card, and the cards that then win instead
    PURSE = auto()  # the rival
    SALE = auto()
    SECOND_CARD = auto()
    COUNT = auto()  # the rival, and a value of theirs in view that would stop the hero
    COOKS_LATER = auto()  # the rival who could cook first, but for another's becoming head chef
    STACK = auto()
    AWARD = auto()  # of any other action space
    PURCHASE = auto()


@dataclass(frozen=True, eq=False)
class Point:
    fact: Fact
    space: str
    bids: Bids
    event: Event | None
    without: Throw  # loses
    detail: Any = None

    @property
    def is_won_already(self) -> bool:
        """Whether it is an action space that earlier chips win, which this throw leaves alone."""
        outcome = self.bids.case.outcome
        knocked = (space for knock in outcome.knocks for space in (knock.source, knock.target))
        return self.fact in (Fact.CHEF, Fact.AWARD) and self.space not in (
            outcome.landing,
            *knocked,
        )


def points_of(judged: Judged, case: Case) -> list[Point]:
    """What one outcome's win needs, in the order of play."""
    found: dict[object, Point] = {}
    for point in _Finder(judged, case).candidates():
        # A second purchase from the same rivals would bring up the same facts again.
        place = "" if point.fact is Fact.PURSE else point.space
        key = point.fact, place, point.detail, point.fact >= Fact.AWARD and point.event
        if key not in found and not point.without.wins(judged.budget):
            found[key] = point
    return list(found.values())


def racing_rivals(judged: Judged) -> list[str]:
    """The rivals whose being about to win is all that keeps a wasted throw from winning."""
    position, wasted = judged.position, Outcome(OUT)
    close = [it for it in position.players if position.cooked[it] == RECIPES_TO_WIN - 1]
    rivals = [player for player in close if player != judged.hero]
    calmer = (replace(position, cooked={**position.cooked, rival: 0}) for rival in rivals)
    if not rivals or judged.search.wins(judged.chip, wasted):
        return []
    return [it for it, calm in zip(rivals, calmer, strict=True) if judged.wins_in(calm, wasted)]


class _Finder:
    """Lists what might matter in one outcome's main line."""

    def __init__(self, judged: Judged, case: Case) -> None:
        self.judged, self.case, self.line = judged, case, case.line
        self.throw, self.bids = (
            Throw(judged.position, judged.chip, case.outcome),
            Bids(judged, case),
        )

    def candidates(self) -> Iterator[Point]:
        throw, line = self.throw, self.line
        for knock in line.throw.choice.knocks:
            yield Point(
                Fact.KNOCK, knock.source, self.bids, None, throw.without_knock(knock), knock
            )
        unordered = throw.with_handicap(no_bowl_order=True)
        orders = (
            self._orders(line) or self._orders_against_best_reply(unordered) or self._sales_first()
        )
        for event in line.events:
            if event.kind is Kind.OPEN and (later := orders.get(event.choice)):
                yield Point(Fact.ORDER, event.choice, self.bids, event, unordered, later)
            elif event.player == line.hero and (event.choice or event.kind is AWARD):
                yield from self._of_event(event)
        yield from self._of_new_chef()

    def _orders(self, line: Line) -> dict[str, tuple[str, ...]]:
        """The bowls that the hero has to open in time, each with those that must wait."""
        steps = instructions(self.case.chooser, line).steps
        return {it.opening.choice: it.later for it in steps if isinstance(it, BowlOrder)}

    def _orders_against_best_reply(self, unordered: Throw) -> dict[str, tuple[str, ...]]:
        """The same where only a rival's throw or draw, not in the main line, calls for an order."""
        line, budget = self.line, self.judged.budget
        if not line.done(Kind.OPEN) or unordered.wins(budget):
            return {}
        lost = unordered.chooser(budget).line(line.goal)
        replies = [it.move for it in lost.events if it.kind and it.player != line.hero]
        other = self.case.chooser.line(line.goal, [*replies, *line.heros_moves])
        return self._orders(other) if other.plan == line.plan else {}

    def _sales_first(self) -> dict[str, tuple[str, ...]]:
        """The same where each card alone is affordable, but not all of them without a sale."""
        line = self.line
        cost = sum(it.price for it in line.done(Kind.BUY))
        is_short = cost > self.throw.position.money[line.hero] and line.done(Kind.OPEN)
        return dict.fromkeys(line.plan.sells * bool(is_short), tuple(dict.fromkeys(line.plan.buys)))

    def _of_new_chef(self) -> Iterator[Point]:
        """A rival is sure to become head chef, which lets the hero cook before another."""
        bids, line, budget = self.bids, self.line, self.judged.budget
        for award in line.all(AWARD, HEAD_CHEF):
            is_sure = not bids.throwers and (len(award.totals) == 1 or bids.is_settled(HEAD_CHEF))
            if award.player in (line.hero, award.chef) or not is_sure:
                continue
            without = self.throw.without_earlier_chips(HEAD_CHEF, award.player)
            if not (chooser := without.chooser(budget)).wins:
                failure = failure_in(chooser, chooser.line(line.goal))
                if (
                    failure.flaw in (Flaw.RECIPE_TAKEN, Flaw.RIVAL_WINS)
                    and not failure.line.lacking
                ):
                    cook = next(it for it in failure.events if it.kind is Kind.COOK)
                    yield self._point(Fact.COOKS_LATER, award, without, cook.player)

    def _point(self, fact: Fact, event: Event, without: Throw, detail: Any = None) -> Point:
        return Point(fact, event.space, self.bids, event, without, detail)

    def _of_event(self, event: Event) -> Iterator[Point]:
        throw, space = self.throw, event.space
        if event.earning:
            on_purpose = misses_on_purpose(self.judged, self.case)
            yield self._point(Fact.MISS, event, throw.without_bid(MISS), on_purpose)
            if event.earning.taken and not event.earning.supply:
                yield self._point(Fact.LAST_CHILI, event, throw.without_last_chili())
        elif event.chili_for:
            yield from self._of_cover(event)
        elif event.kind is AWARD:
            fact = Fact.CHEF if space == HEAD_CHEF else Fact.AWARD
            yield from self._of_bids(event)
            if self.bids.rivals(space) or fact is not Fact.AWARD or not self._has_sequel(space):
                yield self._point(fact, event, throw.without_bid(space))
        elif event.kind is Kind.AIM and space == BONUS_THROW:
            yield self._point(Fact.SECOND_THROW, event, throw.with_handicap(no_bonus_throw=True))
        elif event.kind is Kind.KEEP and self.line.plan.draws:
            yield self._point(Fact.SURE_DRAW, event, throw.with_no_cards())
        elif event.kind is Kind.SELL:
            raises = space == throw.outcome.landing
            raises = raises and not throw.without_landing().wins(self.judged.budget)
            without = throw.without_cards(space, event.choice)
            fact = Fact.RAISED_PRICE if raises else Fact.SALE
            yield self._point(fact, event, without)
            yield self._point(fact, event, throw.with_handicap(no_sales=True))  # any sale would do
        elif event.kind is Kind.BUY:
            yield from self._of_purchase(event)

    def _of_cover(self, cook: Event) -> Iterator[Point]:
        """The card that chilies replace: the one that a rival can deny, if there is one."""
        without, is_denied = (
            self.throw.with_handicap(no_chilies=True),
            covers_denied_card(self.judged, self.case),
        )
        contested = [it for it in cook.chili_for if self.bids.own(it) and self.bids.rivals(it)]
        card = (contested or cook.chili_for)[0]
        rivals = tuple(bid.player for bid in self.bids.rivals(card) if is_denied and contested)
        yield Point(Fact.COVER, card, self.bids, cook, without, rivals)

    def _has_sequel(self, space: str) -> bool:
        """Whether another point says what the hero does with this action space."""
        sequels = (*self.line.done(Kind.AIM), *self.line.done(Kind.KEEP) * self.line.plan.draws)
        return any(event.space == space for event in sequels)

    def _of_bids(self, event: Event) -> Iterator[Point]:
        """What the face-down chips there can be, and the hero's chip that lay there already."""
        throw, space = self.throw, event.space
        for bid in self.bids.rivals(space):
            unseen = unseen_values(throw.position, bid.player)
            swaps = dict(throw.with_values_in_view(bid.player, space))
            # One that makes a bound is the easiest to tell.
            values = sorted(
                swaps, key=lambda v: (v < unseen[-1], v > unseen[0], abs(v - throw.chip))
            )
            if value := next((v for v in values if not swaps[v].wins(self.judged.budget)), None):
                yield self._point(Fact.COUNT, event, swaps[value], (bid.player, value))
        if space == throw.outcome.landing and len(event.chips) > 1:
            yield self._point(Fact.STACK, event, throw.without_earlier_chips(space))

    def _of_purchase(self, event: Event) -> Iterator[Point]:
        throw, line, card = self.throw, self.line, event.space
        yield from self._of_bids(event)
        rivals = [bid.player for bid in self.bids.rivals(card)] + self.bids.throwers
        for rival in dict.fromkeys(rivals):
            if rival != line.hero and (self._bids_here(rival, card) or not self._bids(rival)):
                yield self._point(Fact.PURSE, event, throw.with_rich(rival), rival)
        bought = line.plan.buys.count(card)
        if throw.position.market[card] > bought and rivals:
            yield self._point(Fact.SECOND_CARD, event, throw.with_stock(card, bought))
        for bid in self.bids.rivals(card)[:1]:
            poorer, richer = throw.with_stock(card, bought), throw.with_rich(bid.player)
            is_ahead = bid.most > sum(self.bids.own(card)) and poorer != throw
            if is_ahead and all(it.wins(self.judged.budget) for it in (poorer, richer)):
                # Either fact would do alone. The count is the one that no sale can change.
                yield self._point(Fact.SECOND_CARD, event, poorer.with_rich(bid.player))
        offers = [it for it in line.all(Kind.BUY, card) if it.player == line.hero]
        waited = throw.with_handicap(first_offer_only=True)
        if event is not offers[0] and not waited.wins(self.judged.budget):
            yield self._point(Fact.SECOND_PRICE, event, waited, offers[offers.index(event) - 1])
        elif self._is_used(card):
            yield self._point(Fact.PURCHASE, event, throw.without_bid(card))
            yield self._point(Fact.PURCHASE, event, throw.with_stock(card, 0))  # for a later throw
            yield self._point(Fact.PURCHASE, event, throw.with_empty_market())  # or another card
        else:
            yield self._point(Fact.DENIAL, event, throw.without_bid(card))

    def _is_used(self, card: str) -> bool:
        """Whether the hero cooks or sells more of a card than they hold."""
        plan, hand = self.line.plan, self.throw.position.hands[self.line.hero]
        return (*cards_of(plan.meal), *plan.sells).count(card) > hand.count(card)

    def _bids_here(self, rival: str, card: str) -> bool:
        return any(bid.player == rival for bid in self.bids.rivals(card))

    def _bids(self, rival: str) -> bool:
        """Whether a rival has a chip in any bowl where the hero buys."""
        return any(self._bids_here(rival, card) for card in self.line.plan.buys)
