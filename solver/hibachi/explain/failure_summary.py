"""A lost line in one sentence that has every step and few figures, and its flaw in a clause."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rules.english import listed
from rules.hibachi.components import BONUS_THROW, HEAD_CHEF, space_name
from rules.hibachi.engine import chilies
from solver.hibachi.explain.line import AWARD, Event, Line
from solver.hibachi.explain.phrases import (
    bowls_text,
    cards_text,
    event_text,
    landing_text,
    meal_text,
    yen,
)
from solver.hibachi.explain.refutation import Failure, Flaw
from solver.hibachi.policy import Kind
from solver.hibachi.search.context import size_of

FLAWS = {
    Flaw.RIVAL_WINS: "that wins the game before your turn",
    Flaw.RECIPE_TAKEN: "that takes it off the menu before your turn",
    Flaw.OUT_OF_REACH: "no third recipe is within your reach",
    Flaw.NO_STOCK: "your recipe needs {cards}, and the market has none{left}",
    Flaw.NO_BID: "you still need {cards}, and have no chip{left} in {bowls}",
    Flaw.OUTBID: "that leaves you short of {cards}",
    Flaw.CANNOT_PAY: "that leaves you short of {cards}",
}
_TOO_LATE = "that wins before your turn, though you have your cards too"
_TRADES = (Kind.SELL, "selling"), (Kind.BUY, "buying")


def summary(failure: Failure, told: Failure | None = None, just_named: str = "") -> str:
    """It does not repeat the action spaces lost in a failure `told`, or a card `just_named`."""
    lost = {it.space for it in told.events if it.kind is AWARD} if told else ()
    news = (it for it in failure.events if it.kind is not AWARD or it.space not in lost)
    steps = [step for it in news if (step := _step(it, failure, just_named))]
    clauses = []
    for rival, run in groupby(steps, key=lambda step: step.rival):
        texts = [step.text for step in run]
        clauses += [f"{rival} can {listed(texts)}"] if rival else texts
    has_chilies = failure.line.has_chilies
    is_shown = failure.flaw in (Flaw.OUTBID, Flaw.CANNOT_PAY) and clauses and not has_chilies
    again = [it.space for it in failure.line.done(Kind.BUY) if it.space in failure.cards]
    if again and not has_chilies:
        is_told = bool(clauses) and clauses[-1].endswith("for another")
        return "; ".join([*clauses, *[f"you get one {again[0]} card too few"] * (not is_told)])
    return "; ".join(clauses if is_shown else [*clauses, flaw_text(failure)])


class _Step(NamedTuple):
    text: str
    rival: str = ""  # who can do it; otherwise the text is a whole clause


def _step(event: Event, failure: Failure, just_named: str) -> _Step | None:
    hero = failure.line.hero
    if event.kind is Kind.KEEP:
        return _Step("your draw may not help")
    if event.kind in (Kind.OUTCOME, Kind.RECIPE) or event.earning:
        return _Step(event_text(event, hero))
    if event.player != hero:
        deed = _deed(event, failure, just_named)
        return _Step(deed, event.player) if deed else None
    offers = [it for it in failure.events if it.player == hero and it.cannot_pay]
    if event not in offers[-1:]:
        return None
    return _Step(_shortfall([it for it in offers if it.space == event.space], failure, just_named))


def _deed(event: Event, failure: Failure, just_named: str) -> str:
    """What a rival does, unless a later step implies it."""
    space, choice, hero = event.space, event.choice, failure.line.hero
    rivals = [it for it in failure.events if it.player != hero]
    has_sale = any(it.kind is Kind.SELL for it in rivals)
    if event.kind is AWARD and space == HEAD_CHEF:
        return f"{'stay' if event.player == event.chef else 'become'} head chef"
    if event.kind is AWARD and space == BONUS_THROW and hero not in event.totals:
        return ""
    if event.kind is AWARD:
        return f"win the {space_name(space)}"
    match event.kind if choice else None:
        case Kind.THROW if choice.knocks:
            return f"throw a chip that {landing_text(choice, hero)}"
        case Kind.THROW if not any(
            it.kind is AWARD and it.space == choice.landing for it in rivals
        ):
            return f"land a chip on the {space_name(choice.landing)}"
        case Kind.OPEN if not any(it.kind is Kind.SELL and it.space == choice for it in rivals):
            return f"open {bowls_text([choice])} before you sell{what_is_sold(failure.line)}"
        case Kind.SELL:
            is_last = event is [it for it in rivals if it.kind is Kind.SELL][-1]
            return f"sell {'a drawn ' * bool(event.drawn)}{space}" + " first" * is_last
        case Kind.BUY:
            last = f"the last {'one' if space == just_named and not has_sale else space}"
            card = last if event.state.stock[event.state.space] == 1 else f"one {space}"
            return f"take {card}" + _tie(event, hero)
        case Kind.COOK:
            return f"cook {meal_text(choice)}"
    return ""


def _tie(purchase: Event, hero: str) -> str:
    if purchase.totals.get(hero) != purchase.price:
        return ""
    return " on a tie" + f" with your remaining {purchase.price:,}" * (hero in purchase.reduced)


def what_is_sold(line: Line) -> str:
    """` a card that you draw`, if that is the hero's only sale. Otherwise the page shows it."""
    sold = {it.space for it in line.done(Kind.SELL)}
    kept = {it.choice for it in line.done(Kind.KEEP)}
    return " a card that you draw" * bool(sold and sold <= kept)


def _shortfall(offers: Sequence[Event], failure: Failure, just_named: str) -> str:
    """`buying egg leaves you only ¥200, too little to pay ¥300 for noodles`."""
    line, first = failure.line, offers[0]
    earlier = [it for it in line.before(first) if it.player == line.hero and it.choice]
    cards = {verb: [it.space for it in earlier if it.kind is kind] for kind, verb in _TRADES}
    card = "another" if first.space in cards["buying"] else first.space
    cost = listed((yen(it.price) for it in offers), "or") + f" for {card}" * (card != just_named)
    if not (trades := listed(f"{verb} {cards_text(it)}" for verb, it in cards.items() if it)):
        return f"you cannot pay {cost}"
    is_luck = any(it.kind in (Kind.REVEAL, Kind.THROW) for it in failure.events)
    leaves = "can leave" if is_luck and cards["selling"] else "leaves"
    money = f"only {yen(first.money)}, too little" if first.money else "no money"
    return f"{trades} {leaves} you {money} to pay {cost}"


def flaw_text(failure: Failure) -> str:
    """The flaw itself."""
    hero = failure.line.hero
    had_bid = any(it.space in failure.cards and hero in it.totals for it in failure.line.events)
    was_sold = any(it.choice and it.space in failure.cards for it in failure.line.all(Kind.BUY))
    left = " left" * (was_sold if failure.flaw is Flaw.NO_STOCK else had_bid)
    bought = {it.space for it in failure.line.done(Kind.BUY)}
    wanted = ["another " * (card in bought) + card for card in failure.cards]
    several = "either bowl" if len(failure.cards) == 2 else "any of those bowls"
    bowls = bowls_text(failure.cards) if len(failure.cards) == 1 else several
    ending = FLAWS[failure.flaw].format(cards=listed(wanted, "or"), left=left, bowls=bowls)
    if failure.flaw is Flaw.RIVAL_WINS and size_of(failure.line.goal) and not failure.line.lacking:
        ending = _TOO_LATE
    return _despite_chilies(failure.line, ending) if failure.cards else ending


def _despite_chilies(line: Line, lack: str) -> str:
    """A clause on a card that the hero lacks, with why their chilies do not make up for it."""
    if line.covered:
        return f"even with chilies for {listed(line.covered)}, {lack}"
    held = line.events[-1].chilies
    too_few = f"{chilies.in_words(held)} {'is' if held == 1 else 'are'} too few to replace it"
    return lack + f"; {too_few}" * bool(held)
