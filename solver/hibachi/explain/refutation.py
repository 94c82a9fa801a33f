"""Why a throw fails: the one thing that goes wrong, and the events that bring it about."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.hibachi.components import HEAD_CHEF, MISS, RESERVE
from rules.hibachi.steps import Outcome
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.explain.line import AWARD, Event, Line
from solver.hibachi.policy import Kind, Meal
from solver.hibachi.search import Search
from solver.hibachi.search.context import cards_of, size_of
from solver.hibachi.search.state import State


class Flaw(StrEnum):
    RIVAL_WINS = "rival-wins"
    RECIPE_TAKEN = "recipe-taken"
    OUT_OF_REACH = "out-of-reach"  # no cards that the hero can get make a winning meal
    NO_STOCK = "no-stock"
    NO_BID = "no-bid"
    OUTBID = "outbid"
    CANNOT_PAY = "cannot-pay"


class Idle(StrEnum):
    SOLD_OUT = "sold-out"
    NOT_ENOUGH = "not-enough"  # its card alone completes no winning meal
    NONE_TO_SPARE = "none-to-spare"  # the hero holds its card, but needs it for the meal


class Failure(NamedTuple):
    """How one line is lost."""

    line: Line
    flaw: Flaw
    cards: tuple[str, ...]  # what the hero lacks; if several, any one would do
    events: tuple[Event, ...]  # those that bring the flaw about, in the order of play
    unsold: tuple[str, ...] = ()  # cards that could pay for the meal, if it did not need them


class OtherMeal(NamedTuple):
    """A meal that the hero has bid for too, and so would turn to."""

    wanted: tuple[str, ...]  # the cards to be bought for it
    failure: Failure  # without the luck that the first failure has told


@dataclass(frozen=True)
class Refutation:
    chip: int
    aim: str
    outcomes: tuple[Outcome, ...]  # all the aim's
    winning: tuple[Outcome, ...]  # those of them that force the win
    failure: Failure
    other_meals: tuple[OtherMeal, ...]  # those that fail for a reason of their own
    waiting: Failure | None  # if the hero, short of money, waits for a lower price
    idle: Idle | None = None  # why the bowl that the chip lands in plays no part
    twin: tuple[Outcome, ...] = ()  # those of another aim, which is refuted by the same one

    @property
    def lines(self) -> list[Line]:
        """Every line that its wording draws on."""
        others = (it.failure for it in self.other_meals)
        return [it.line for it in (self.failure, *others, self.waiting) if it]


def refutation_of(
    search: Search, chip: int, aim: str, meals: Mapping[Outcome, Meal] | None = None
) -> Refutation | None:
    """Why a chip and aim do not force the win, or None if they do.

    `meals` are those that win with the right chip, so that a wrong one is shown to fail at them.
    """
    outcomes = search.round.aims[aim]
    winning = tuple(outcome for outcome in outcomes if search.wins(chip, outcome))
    if len(winning) == len(outcomes):
        return None
    outcome, twin = _outcome_to_tell(search, chip, aim)
    chooser = Chooser(search, chip, outcome)
    failure = failure_in(chooser, _line_to_tell(chooser, meals or {}))
    waiting = _waiting(chooser, failure)
    others = tuple(_other_meals(chooser, failure, may_wait=waiting is not None))
    idle = _idle(chooser, failure)
    return Refutation(chip, aim, outcomes, winning, failure, others, waiting, idle, twin)


def _once_bids_are_down(chooser: Chooser, line: Line) -> tuple[tuple[Event, ...], State]:
    """A line as far as the hero's last throw, draw or new recipe, and the state after that."""
    news = [it for kind in (Kind.OUTCOME, Kind.KEEP, Kind.RECIPE) for it in line.done(kind)]
    if not news:
        return (), chooser.start
    last = max(news, key=line.events.index)
    return (*line.before(last), last), chooser.game.after(last.state, last.choice)


def _other_meals(chooser: Chooser, failure: Failure, may_wait: bool) -> Iterator[OtherMeal]:
    """Each other meal's failure, against the same values and replies where those beat it too."""
    line = failure.line
    start, state = _once_bids_are_down(chooser, line)
    replies = [it.move for it in line.events[len(start) :] if it.kind and it.player != line.hero]
    lost = set(failure.cards) if failure.flaw is not Flaw.CANNOT_PAY else set()
    told = [Counter(chooser.lacking(state, line.goal))]
    meals = chooser.meals_bid_for(state) if failure.cards else []
    for meal in sorted(meals, key=lambda meal: len(chooser.lacking(state, meal))):
        wanted = tuple(chooser.lacking(state, meal))
        if not wanted or lost.intersection(wanted) or any(it <= Counter(wanted) for it in told):
            continue
        other = failure_in(chooser, chooser.line(meal, replies, start))
        if may_wait:  # the first failure has shown that buying at once is too dear
            other = _waiting(chooser, other) or other
        told.append(Counter(wanted))
        if other.cards == failure.cards and _figures(other) == _figures(failure):
            continue
        events = tuple(event for event in other.events if event not in failure.events)
        yield OtherMeal(wanted, other._replace(events=events))


def _figures(failure: Failure) -> list[object]:
    return [(it.kind, it.player, it.space, it.choice, it.money) for it in failure.events]


def _line_to_tell(chooser: Chooser, meals: Mapping[Outcome, Meal]) -> Line:
    """The line of the plan that the thrower would have.

    That is the meal which wins after this landing, or one that the chip itself bids for. Failing
    those, it is one that earlier chips bid for: the solution's, or the one that comes nearest.
    """
    outcome = chooser.outcome
    if outcome in meals:
        return chooser.line(meals[outcome])
    line = chooser.line()
    if line.plan.throws_again:
        return _line_of_second_throw(chooser, line)
    is_aimed_at = outcome.landing in chooser.lacking(chooser.start, line.goal)
    bid_for = chooser.meals_bid_for(chooser.start)
    if is_aimed_at and line.goal in bid_for:
        return line

    def distance(other: Line) -> tuple[bool, bool, int]:
        is_hopeless = _flaw(chooser, other)[0] in (Flaw.NO_BID, Flaw.NO_STOCK)
        return is_hopeless, other.goal not in meals.values(), len(other.lacking)

    lines = [line] * (line.goal in bid_for) + [chooser.line(meal) for meal in bid_for]
    return min(lines, key=distance, default=line)


def _line_of_second_throw(chooser: Chooser, line: Line) -> Line:
    """The line in which the hero plays for the card that their last throw bids for, if any."""
    start, state = _once_bids_are_down(chooser, line)
    landing = line.done(Kind.OUTCOME)[-1].choice.landing
    lacks = {meal: chooser.lacking(state, meal) for meal in chooser.meals_bid_for(state)}
    aimed_at = [meal for meal in lacks if landing in lacks[meal]]
    if line.goal in aimed_at or not aimed_at:
        return line
    return chooser.line(min(aimed_at, key=lambda meal: len(lacks[meal])), after=start)


def _outcome_to_tell(search: Search, chip: int, aim: str) -> tuple[Outcome, tuple[Outcome, ...]]:
    """A losing outcome that refutes no other aim. Failing that, one that does, and that aim."""
    aims = search.round.aims
    own = aims[aim]

    def losing(outcomes: Sequence[Outcome]) -> list[Outcome]:
        lost = (outcome for outcome in outcomes if not search.wins(chip, outcome))
        # The failure of a miss teaches least: it is no outcome that the thrower hopes for.
        return sorted(lost, key=lambda outcome: outcome == Outcome(MISS))

    if len(own) == 1 or not any(set(own) & set(aims[name]) for name in aims if name != aim):
        return losing(own)[0], ()
    choices = {name: lost for name, outcomes in aims.items() if (lost := losing(outcomes))}
    told: dict[str, Outcome] = {}
    for name in sorted(choices, key=lambda name: len(choices[name])):  # least choice goes first
        told[name] = min(choices[name], key=lambda outcome: outcome in told.values())
    first = next(name for name, outcome in told.items() if outcome == told[aim])
    return told[aim], () if first == aim else aims[first]


def _idle(chooser: Chooser, failure: Failure) -> Idle | None:
    """Why a landing in a bowl is no help, if the failure is all about other bowls."""
    position, bowl = chooser.game.position, failure.line.outcome.landing
    told = (*failure.cards, *(event.space for event in failure.events))
    if bowl not in position.components.ingredients or bowl in told or not failure.cards:
        return None
    held = position.hands[failure.line.hero].count(bowl)
    would_sell = held and failure.flaw is Flaw.CANNOT_PAY
    if would_sell and held <= cards_of(failure.line.goal).count(bowl):
        return Idle.NONE_TO_SPARE
    if not position.market.get(bowl):
        return None if would_sell else Idle.SOLD_OUT
    lacks = (chooser.lacking(chooser.start, it) for it in chooser.winning_meals(chooser.start))
    return None if [bowl] in lacks else Idle.NOT_ENOUGH


def _unsold(chooser: Chooser, line: Line, events: Sequence[Event]) -> tuple[str, ...]:
    """The cards of the meal whose sale, in this line, would have made up the hero's money."""
    offers = [it for it in events if it.player == line.hero and it.cannot_pay]
    if not offers:
        return ()
    kept = [it.choice for it in line.done(Kind.KEEP)]
    if any(
        it.space not in kept and it not in line.before(offers[-1]) for it in line.done(Kind.SELL)
    ):
        return ()  # there is a card to spare, and its sale comes too late
    hand, short = chooser.game.position.hands[line.hero], offers[-1].price - offers[-1].money
    sales = (it for it in line.all(Kind.SELL) if it.player == line.hero and it.price >= short)
    needed = cards_of(line.goal)
    return tuple(it.space for it in sales if 0 < hand.count(it.space) <= needed.count(it.space))


def failure_in(chooser: Chooser, line: Line) -> Failure:
    """The flaw of a lost line, with its causes."""
    flaw, cards, decisive = _flaw(chooser, line)
    told = {*decisive, *_lost_actions(chooser, line, flaw, decisive)}
    told.update(it for it in line.done(Kind.BUY) if it.space in cards)  # one is not enough
    told |= {cause for event in told for cause in _money_causes(chooser, line, event)}
    told.update(_chef_causes(line, told))
    told |= {cause for event in told for cause in _chip_causes(line, event)}
    told.update(line.done(Kind.OUTCOME))
    events = tuple(event for event in line.events if event in told)
    return Failure(line, flaw, cards, events, _unsold(chooser, line, events))


def _flaw(chooser: Chooser, line: Line) -> tuple[Flaw, tuple[str, ...], list[Event]]:
    """The flaw, the cards that it is about, and the events in which it shows."""
    game, last = chooser.game, line.events[-1]
    cooks = [it for it in line.all(Kind.COOK) if it.player != line.hero and size_of(it.choice)]
    if cooks:
        for cook in tuple(cooks):
            lacked = game.lacking(chooser.start._replace(seat=cook.state.seat), cook.choice)
            bought = {it.space for it in line.done(Kind.BUY, cook.player) if it.space in lacked}
            cooks += (it for bowl in bought for it in _setbacks(line, bowl, cook.player))
        return Flaw.RECIPE_TAKEN if last.player == line.hero else Flaw.RIVAL_WINS, (), cooks
    if not cards_of(line.goal):
        return Flaw.OUT_OF_REACH, (), []
    card = min(line.lacking, key=lambda card: card != line.outcome.landing)
    flaw, setbacks = _why_lacking(chooser, line, card)
    if card == line.outcome.landing:
        return flaw, (card,), setbacks
    lacks = (chooser.lacking(last.state, meal) for meal in chooser.winning_meals(last.state))
    singles = {lack[0] for lack in lacks if len(lack) == 1 == len(line.lacking)}
    alike = (it for it in singles if not setbacks and _why_lacking(chooser, line, it)[0] is flaw)
    return flaw, tuple(sorted({card, *alike})), setbacks


def _why_lacking(chooser: Chooser, line: Line, card: str) -> tuple[Flaw, list[Event]]:
    """Why the hero ends without a card."""
    if setbacks := _setbacks(line, card):
        is_outbid = setbacks[-1].player != line.hero
        return Flaw.OUTBID if is_outbid else Flaw.CANNOT_PAY, setbacks
    bought = sum(it.space == card for it in line.done(Kind.BUY))
    has_stock = chooser.game.position.market.get(card, 0) > bought
    return Flaw.NO_BID if has_stock else Flaw.NO_STOCK, []


def _setbacks(line: Line, bowl: str, rival: str = "") -> list[Event]:
    """A bowl's offers that the hero cannot pay, and the purchases of `rival` or that empty it."""
    offers = line.all(Kind.BUY, bowl)
    is_emptied = any(it.state.stock[it.state.space] == 1 for it in offers if it.choice)
    bought = [
        it
        for it in offers
        if it.choice and it.player != line.hero
        if it.player == rival or (is_emptied and line.hero in it.totals)
    ]
    # A buyer's earlier refusals explain why the price is less than the chips in view.
    theirs = {it for buy in bought for it in offers[: offers.index(buy)] if it.player == buy.player}
    own = {it for it in offers if it.cannot_pay and it.player == line.hero}
    return [it for it in offers if it in {*bought, *theirs, *own}]


def _lost_actions(
    chooser: Chooser, line: Line, flaw: Flaw, decisive: Sequence[Event]
) -> Iterator[Event]:
    """The action spaces that go against the hero, and a draw or a recipe that is no help."""
    landing = line.outcome.landing
    for award in line.all(AWARD):
        is_lost = award.space == landing and not award.earning
        # A bonus that the hero has not bid for matters only through what its winner goes on to do.
        acts = any(it.player == award.player for it in decisive)
        is_cause = award.space == HEAD_CHEF or line.hero in award.totals or acts
        if award.player != line.hero and (is_lost or (is_cause and chooser.is_decisive(award))):
            yield award
    is_knocked_in = any(knock.target == MISS for knock in line.outcome.knocks)
    earns = landing == MISS or is_knocked_in or line.covered
    if earns and flaw not in (Flaw.RIVAL_WINS, Flaw.RECIPE_TAKEN):
        yield from (award for award in line.done(AWARD) if award.earning)
    if landing == RESERVE:
        yield from line.done(Kind.RECIPE)
    if line.lacking:
        yield from line.done(Kind.KEEP)


def _money_causes(chooser: Chooser, line: Line, offer: Event) -> list[Event]:
    """The trades that explain a player's money at an offer."""
    if offer.kind is not Kind.BUY:
        return []
    sales = line.done(Kind.SELL, offer.player)
    earlier = [it for it in (*sales, *line.done(Kind.BUY)) if it in line.before(offer)]
    if offer.player != line.hero:
        spent = sum(
            it.price for it in line.done(Kind.BUY, offer.player) if it in line.before(offer)
        )
        needs_sale = spent + offer.price > chooser.start.money[offer.state.seat]
        return [it for it in earlier if it in sales and needs_sale]
    # A rival's choice of bowl is to blame if the hero's sale comes too late.
    is_late = offer.chef != line.hero and any(sale not in earlier for sale in sales)
    return earlier + [it for it in line.all(Kind.OPEN) if is_late and it.choice == offer.space]


def _chef_causes(line: Line, told: Collection[Event]) -> list[Event]:
    """Where a rival's being head chef is used: how it came about, or else the bowl they open."""
    rivals = [it for it in told if it.player != line.hero and it.choice]
    bought = [it for it in rivals if it.kind is Kind.BUY]
    ties = [it for it in bought if it.totals.get(line.hero) == it.price]
    sold = {it.space for it in rivals if it.kind is Kind.SELL} - {it.space for it in bought}
    opened = [it for it in line.all(Kind.OPEN) if it.player != line.hero and it.choice in sold]
    awards = [it for it in line.all(AWARD, HEAD_CHEF) if it.player != line.hero]
    if any(award in told for award in awards):
        return []
    is_used = ties or opened or any(it.kind is Kind.OPEN for it in rivals)
    return [it for it in awards if is_used and it.player != it.chef] or opened[:1]


def _chip_causes(line: Line, event: Event) -> Iterator[Event]:
    """The rivals' throws and face-down values behind the total or the price in an event."""
    if event.kind is Kind.SELL or (event.kind in (AWARD, Kind.BUY) and event.player != line.hero):
        throws = (it for it in line.all(Kind.THROW) if it.choice)
        landed = (it for it in throws if it.choice.landing == event.space or it.choice.knocks)
        has_figures = event.kind is not AWARD or line.hero in event.totals
        causes = (*landed, *line.all(Kind.REVEAL, event.space) * has_figures)
        yield from (it for it in causes if event.kind is Kind.SELL or it.player == event.player)


def _waiting(chooser: Chooser, failure: Failure) -> Failure | None:
    """The failure if the hero declines the first purchase in which they have a lower bid left."""
    line = failure.line
    buy = next((it for it in line.done(Kind.BUY) if it.chips[1:]), None)
    if failure.flaw is not Flaw.CANNOT_PAY or buy not in failure.events or buy is None:
        return None
    waited = chooser.line(line.goal, after=[*line.before(buy), chooser.event(buy.state, False)])
    return failure_in(chooser, waited)
