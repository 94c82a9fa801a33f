"""Why a throw wins, in English, for the terminal and the books alike. The hero is "you"."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import comb

from rules.english import counted, listed
from rules.hibachi.components import space_name
from solver.hibachi.explain.line import Event, Line
from solver.hibachi.explain.phrases import (
    bowls_text,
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
from solver.hibachi.explain.strategy import BowlOrder, Instructions, Strategy
from solver.hibachi.policy import Kind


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


def _throws_made(then: Instructions, trigger: Event) -> int:
    """How many steps to leave out, so that no throw is asked for after it has been made."""
    past = then.line.before(trigger)
    throws = [it for it in past if it.kind is Kind.AIM]
    made = (count for count, step in enumerate(then.steps, 1) if step in throws)
    return max(made, default=0)


def branch_clauses(strategy: Strategy) -> Iterator[str]:
    """`but if blue cooks ..., buy ...`, for each reply that calls for another plan."""
    for triggers, then, fallback in strategy.branches:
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
            yield f"but if {condition}: {_instructions(then, _throws_made(then, triggers[0][0]))}"
        if fallback and fallback.plan.meal == plan.meal:
            yield "some further replies bring back the first plan"
        elif fallback:
            yield f"in some lines from there you cook {meal_text(fallback.plan.meal)} instead"
    if strategy.has_more:
        yield "each other reply has an answer too"


def reason_clauses(reasons: Iterable[Reason], hero: str) -> list[str]:
    """One clause for each reason for a win."""
    return [_reason(reason, hero) for reason in reasons]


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
