"""Explanations in English, for the terminal and the books alike. The hero is "you"."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import comb

from rules.english import counted, listed, sentence
from rules.hibachi.components import BONUS_INGREDIENT, MISS, space_name
from rules.hibachi.engine import chilies
from solver.hibachi.explain.line import AWARD, Event, Line
from solver.hibachi.explain.phrases import (
    bowls_text,
    cannot_pay_text,
    chili_text,
    draw_text,
    event_text,
    face_down_text,
    landing_text,
    meal_text,
    sale_text,
    yen,
)
from solver.hibachi.explain.reasons import Hidden, Purchase, Reason, Sale, SureDraw, Threat
from solver.hibachi.explain.refutation import Failure, Flaw, Idle, Refutation
from solver.hibachi.explain.strategy import BowlOrder, Instructions, Strategy
from solver.hibachi.policy import Kind
from solver.hibachi.search.context import size_of

MOST_REASON_WORDS = 60

_ENDINGS = {
    Flaw.RIVAL_WINS: "that wins the game before your turn",
    Flaw.RECIPE_TAKEN: "that takes it off the menu before your turn",
    Flaw.OUT_OF_REACH: "no third recipe is within your reach",
    Flaw.NO_STOCK: "your recipe needs {cards}, and the market has none{left}",
    Flaw.NO_BID: "you still need {cards}, and have no chip{left} in {bowls}",
    Flaw.OUTBID: "that leaves you short of {cards}",
    Flaw.CANNOT_PAY: "that leaves you short of {cards}",
}
_TOO_LATE = "that wins before your turn, though you have your cards too"
_CHANCE = (Kind.REVEAL, Kind.THROW, Kind.OUTCOME, Kind.KEEP, Kind.RECIPE)
_IDLE = {
    Idle.SOLD_OUT: "the market has no {card}",
    Idle.NOT_ENOUGH: "buying {card} is not enough",
    Idle.NONE_TO_SPARE: "you have no {card} to spare for a sale",
}
_RISKS = {
    Flaw.RIVAL_WINS: "{can} let a rival win first",
    Flaw.RECIPE_TAKEN: "{can} let a rival cook your recipe first",
    Flaw.OUT_OF_REACH: "leaves no recipe within reach",
    Flaw.NO_STOCK: "{can} leave you without {cards}",
    Flaw.NO_BID: "{can} leave you without {cards}",
    Flaw.OUTBID: "{can} lose the {cards} to a rival",
    Flaw.CANNOT_PAY: "{can} leave you unable to pay for the {cards}",
}


def plan_text(strategy: Strategy) -> str:
    """What to do in the main line, as one clause: `sell the fish, buy meat, then cook ...`."""
    main = strategy.main
    if not strategy.by_card:
        return _instructions(main)
    shared = 1 + main.steps.index(main.line.done(Kind.KEEP)[0])
    cards = defaultdict(list)
    for card, sequel in strategy.by_card.items():
        cards[_instructions(sequel, shared)].append(card)
    ways = (f"with {listed(alike, 'or')}, {words}" for words, alike in cards.items())
    return f"{', '.join(_step(it, main.line) for it in main.steps[:shared])}: {'; '.join(ways)}"


def branch_clauses(strategy: Strategy) -> Iterator[str]:
    """`but if blue cooks ..., buy ...`, for each reply that calls for another plan."""
    for triggers, then in strategy.branches:
        cases: dict[str, list[int]] = {}  # each condition, and any face-down values that end it
        for event, line in triggers:
            if event.kind is Kind.REVEAL:
                chip = face_down_text(event.player, event.space, 1)
                cases.setdefault(f"{chip} is the ", []).append(event.choice)
            else:
                cases[_trigger(event, line.hero)] = []
        told = (case + listed(sorted(values), "or") for case, values in cases.items())
        condition, plan = ", or if ".join(told), strategy.main.line.plan
        if (
            plan.seizes_chef
            and then.line.plan == plan._replace(seizes_chef=False)
            and (not plan.throws_again)
        ):
            yield f"if {condition}, you may not be head chef, but then you need not be"
        else:
            yield f"but if {condition}: {_instructions(then)}"
    if strategy.has_more:
        yield "each other reply has an answer too"


def reason_clauses(reasons: Iterable[Reason], hero: str) -> list[str]:
    """One clause for each reason for a win."""
    return [_reason(reason, hero) for reason in reasons]


def failure_clauses(failure: Failure, just_named: str = "") -> list[str]:
    """How a line is lost. The last clause states the flaw. It follows the space `just_named`."""
    hero = failure.line.hero
    clauses: list[str] = []
    for (kind, player, space), run in groupby(
        failure.events, lambda e: (e.kind, e.player, e.space)
    ):
        events = list(run)
        if kind is Kind.REVEAL:
            values = listed(event.choice for event in events)
            chips = face_down_text(player, space, len(events), "" if clauses else just_named)
            clauses.append(f"{chips} can be the {values}")
        elif kind is Kind.OPEN:
            opened = bowls_text([event.choice for event in events])
            sales = (it for it in failure.events if it.kind is Kind.SELL and it.player != hero)
            if any(sale.space == events[0].choice for sale in sales):
                clauses.append(f"as head chef, {player} opens {opened} first")
            else:
                clauses.append(f"{player} opens {opened} before you can sell")
        elif all(event.cannot_pay for event in events):
            clauses.append(cannot_pay_text(events, hero))
        else:
            clauses += (event_text(event, hero) for event in events)
    had_bid = any(it.space in failure.cards and hero in it.totals for it in failure.line.events)
    was_sold = any(it.choice and it.space in failure.cards for it in failure.line.all(Kind.BUY))
    left = " left" * (was_sold if failure.flaw is Flaw.NO_STOCK else had_bid)
    several = "either bowl" if len(failure.cards) == 2 else "any of those bowls"
    bowls = bowls_text(failure.cards) if len(failure.cards) == 1 else several
    ending = _ENDINGS[failure.flaw].format(
        cards=listed(failure.cards, "or"), left=left, bowls=bowls
    )
    if failure.flaw is Flaw.RIVAL_WINS and size_of(failure.line.goal) and not failure.line.lacking:
        ending = _TOO_LATE
    return [*clauses, _despite_chilies(failure.line, ending) if failure.cards else ending]


def _despite_chilies(line: Line, lack: str) -> str:
    """A clause on a card that the hero lacks, with why their chilies do not make up for it."""
    if line.covered:
        return f"even with chilies for {listed(line.covered)}, {lack}"
    held = line.events[-1].chilies
    too_few = f"{chilies.in_words(held)} {'is' if held == 1 else 'are'} too few to replace it"
    return lack + f"; {too_few}" * bool(held)


def short_reason(refutation: Refutation, tell_sure_landing: bool = True) -> str:
    """The one thing that goes wrong with a chip and aim, in `MOST_REASON_WORDS` words at most.

    Where that is too few, remoter causes go first.
    """
    opening, failure = _opening(refutation, tell_sure_landing), refutation.failure
    thrown = failure.line.throw.choice
    is_plain = opening and not thrown.knocks and not refutation.idle
    *causes, ending = failure_clauses(failure, thrown.landing if is_plain else "")
    if causes and _goes_without_saying(failure):
        ending = causes.pop()
    contrast = _contrast(refutation)
    if refutation.twin and opening and _fits([contrast, *opening, *causes, ending]):
        opening[0] = f"{contrast} {opening[0]}"
    while causes and not _fits([*opening, *causes, ending]):
        del causes[0]
    clauses = [*opening, *causes, ending]
    if not _fits(clauses):
        clauses = [ending] if _fits([ending]) else ["the win is not forced"]
    # Without this, a reader would take the lower price for a way out.
    waiting = _other_attempts(refutation)[: bool(refutation.waiting)]
    return " ".join(map(sentence, clauses + waiting * _fits([*clauses, *waiting])))


def with_other_plan(reason: str, other: Failure) -> str | None:
    """A short reason, and then why playing for other cards fails too. None if that is too long."""
    *causes, ending = failure_clauses(other)
    lead = f"playing for {listed(other.cards, 'or')} fails too"
    clauses = [lead, *causes, *[ending] * (not _goes_without_saying(other))]
    return " ".join([reason, *map(sentence, clauses)]) if _fits([reason, *clauses]) else None


def with_other_plan_in_brief(reason: str, other: Failure) -> str | None:
    """The same in one clause, without the figures. None if it has no such short cause."""
    clause, last = f"playing for {listed(other.cards, 'or')} fails too", other.events[-1]
    if other.flaw is Flaw.OUTBID and last.kind is Kind.BUY:
        sold = [
            it.space for it in other.events if it.kind is Kind.SELL and it.player == last.player
        ]
        sale = f"sell {listed(sold)} and " if sold else ""
        clause += f": {last.player} can {sale}take the last one"
    elif other.flaw is Flaw.CANNOT_PAY:
        clause += ": you can be left unable to pay"
    else:
        return None
    return f"{reason} {sentence(clause)}" if _fits([reason, clause]) else None


def _goes_without_saying(failure: Failure) -> bool:
    """Whether the last event already shows that the hero is left without a card."""
    line, last = failure.line, failure.events[-1]
    is_lost_offer = failure.flaw in (Flaw.OUTBID, Flaw.CANNOT_PAY) and last.kind is Kind.BUY
    has_chilies = line.covered or line.events[-1].chilies
    got_one = any(it.space == last.space for it in line.done(Kind.BUY))
    return is_lost_offer and last.space in failure.cards and not (has_chilies or got_one)


def _contrast(refutation: Refutation) -> str:
    """A lead-in that sets an aim apart from another that fails by the same landing."""
    if not refutation.winning:
        return "it loses however it ends:"
    own = min(refutation.winning, key=lambda outcome: outcome in refutation.twin)
    landing = landing_text(own, refutation.failure.line.hero, refutation.outcomes)
    return f"it wins if it {landing}, but"


def long_reason(refutation: Refutation, tell_sure_landing: bool = True) -> str:
    """Why a chip and aim fail: the landings that would win, every cause, and the other attempts."""
    hero, among = refutation.failure.line.hero, refutation.outcomes
    wins = " or ".join(landing_text(outcome, hero, among) for outcome in refutation.winning)
    clauses = [
        *[f"it wins only if it {wins}"] * bool(wins),
        *_opening(refutation, tell_sure_landing),
        *failure_clauses(refutation.failure),
        *_other_attempts(refutation),
    ]
    return " ".join(map(sentence, clauses))


def _opening(refutation: Refutation, tell_sure_landing: bool) -> list[str]:
    line, among = refutation.failure.line, refutation.outcomes
    landing = landing_text(line.throw.choice, line.hero, among)
    opening = [f"suppose it {landing}"] if len(among) > 1 else [f"it {landing}"] * tell_sure_landing
    # With a sure landing left untold, like failures on different bowls are to read the same.
    if refutation.idle and opening:
        opening.append(_IDLE[refutation.idle].format(card=line.outcome.landing))
    return opening


def _other_attempts(refutation: Refutation) -> list[str]:
    meals = [(f"going for {meal_text(it.line.goal)}", it) for it in refutation.other_meals]
    attempts = (("waiting for a lower price", refutation.waiting), *meals)
    return [f"{attempt} fails too: {_flaw_clause(it)}" for attempt, it in attempts if it]


def risk_text(refutation: Refutation) -> str:
    """What a chip risks, in a few words: `can lose the meat to a rival`, or `would`, if no luck."""
    failure = refutation.failure
    line, cards = failure.line, listed(failure.cards, "or")
    landing = line.outcome.landing
    by_luck = [it for it in failure.events if it.kind in _CHANCE or it.drawn]
    if any(it.kind is AWARD and it.space == landing != MISS for it in failure.events):
        is_open = any(it.space == landing or it.kind is Kind.THROW for it in by_luck)
        return f"{'can' if is_open else 'would'} lose the {space_name(landing)} space"
    can = "can" if by_luck or refutation.outcomes[1:] else "would"
    if landing == BONUS_INGREDIENT and line.lacking:
        return "draws too few cards to be sure"
    if failure.flaw is Flaw.CANNOT_PAY and any(it.space == landing for it in line.done(Kind.SELL)):
        return f"{can} raise too little to pay for the {cards}"
    sales = (it for it in failure.events if it.kind is Kind.SELL and it.space == landing)
    rival = next((it.player for it in sales if it.choice and it.player != line.hero), None)
    if rival and failure.flaw is Flaw.OUTBID:
        return f"{can} let {rival} sell {landing} for enough to take the {cards}"
    is_too_dear = any(it.cannot_pay and it.player == line.hero for it in failure.events)
    if is_too_dear and failure.flaw is Flaw.OUTBID:
        return _RISKS[Flaw.CANNOT_PAY].format(can=can, cards=cards)
    return _RISKS[failure.flaw].format(can=can, cards=cards)


def one_line_reason(refutation: Refutation) -> str:
    """Only the flaw and the landing, for a message that may be cut short."""
    line, among = refutation.failure.line, refutation.outcomes
    landing = landing_text(line.throw.choice, line.hero, among)
    return _flaw_clause(refutation.failure) + f", if it {landing}" * (len(among) > 1)


def _flaw_clause(failure: Failure) -> str:
    """The one clause that best says what goes wrong."""
    *causes, ending = failure_clauses(failure)
    if failure.flaw in (Flaw.RIVAL_WINS, Flaw.RECIPE_TAKEN):
        return f"{causes[-1]}, and {_ENDINGS[failure.flaw]}"
    return causes[-1] if failure.flaw in (Flaw.OUTBID, Flaw.CANNOT_PAY) else ending


def _fits(clauses: Iterable[str]) -> bool:
    return len(" ".join(clauses).split()) <= MOST_REASON_WORDS


def _instructions(instructions: Instructions, start: int = 0) -> str:
    *steps, cook = (_step(step, instructions.line) for step in instructions.steps[start:])
    return ", ".join([*steps, "then " * bool(steps) + cook])


def _step(step: Event | BowlOrder, line: Line) -> str:
    """One instruction to the hero."""
    if isinstance(step, BowlOrder):
        return f"open {bowls_text([step.opening.choice])} before {bowls_text(step.later)}"
    match step.kind:
        case Kind.AIM:
            return f"throw the {step.state.chip} with aim {space_name(step.choice)}"
        case Kind.KEEP:
            return f"keep {listed(line.winning_cards, 'or')} from the draw"
        case Kind.SELL:
            return f"sell {sale_text(step)}"
        case Kind.BUY:
            offers = [it for it in line.all(Kind.BUY, step.space) if it.player == line.hero]
            if not (earlier := offers[: offers.index(step)]):
                return f"buy {step.space}"
            later = f"buy {step.space} once your price has fallen"
            return f"buy another {step.space}" if earlier[-1].choice else later
        case Kind.COOK:
            return f"cook {meal_text(step.choice)}{chili_text(step)}"
    return "stay head chef" if step.chef == line.hero else "become head chef"


def _reason(reason: Reason, hero: str) -> str:
    match reason:
        case BowlOrder(opening, later):
            return (
                f"as head chef you open {bowls_text([opening.choice])} before {bowls_text(later)}"
            )
        case Hidden():
            return _hidden(reason)
        case SureDraw(cards, drawn, others):
            if others < drawn:
                return draw_text(drawn, others, cards)
            return f"you are sure to draw {listed(cards, 'or')}"
        case Sale(event, int() as least):
            return f"you sell {sale_text(event, f'at least {yen(least)}')}"
        case Purchase(event, is_denial):
            return event_text(event, hero) + ", just to keep it from a rival" * is_denial
    return event_text(reason if isinstance(reason, Event) else reason.event, hero)


def _hidden(hidden: Hidden) -> str:
    owner, space, number, values, threats, is_beaten = hidden
    chips = face_down_text(owner, space, number)
    if is_beaten and not any(threat.has_offer for threat in threats):
        return f"{chips} {'is' if number == 1 else 'total'} at most {sum(values[-number:]):,}"
    among = f"is the {listed(values, 'or')}" if number == 1 else f"are among the {listed(values)}"
    keeps_plan = sum(map(len, threats.values())) == comb(len(values), number)
    if keeps_plan and (number > 1 or len(threats) == 1):
        return f"{chips} {among}; at worst, {_threat(max(threats), owner)}"
    cases = (
        f"with the {listed((value for (value,) in shown), 'or')}, {_threat(threat, owner)}"
        for threat, shown in threats.items()
        if number == 1
    )
    return "; ".join([f"{chips} {among}", *cases])


def _threat(threat: Threat, rival: str) -> str:
    if threat.cards:
        return f"{rival} can buy only {counted(threat.cards, 'card')} before you"
    return f"{rival} cannot pay" if threat.has_offer else f"you buy before {rival}"


def _trigger(event: Event, hero: str) -> str:
    """An event as a condition, without the figures."""
    if event.kind is Kind.BUY:
        return f"{event.player} {'buys' if event.choice else 'declines'} {event.space}"
    if event.kind is Kind.SELL:
        return f"{event.player} sells {event.choice or 'no'} {event.space}"
    if event.kind is Kind.OUTCOME:
        return f"your {event.state.chip} {landing_text(event.choice, hero)}"
    if event.kind is Kind.RECIPE:
        return f"you reserve {listed(event.choice)}"
    return event_text(event, hero)
