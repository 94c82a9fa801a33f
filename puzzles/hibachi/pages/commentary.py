"""The words for a Hibachi line that the reader plays: prompts, options and what happens."""

from collections.abc import Iterable
from itertools import groupby

from puzzles.hibachi.pages.facts import outcome_text
from rules.english import listed, sentence
from rules.hibachi.components import space_name
from rules.hibachi.model import Position
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.explain.failure_wording import failure_clauses
from solver.hibachi.explain.line import Event, Line
from solver.hibachi.explain.phrases import (
    bowls_text,
    chili_text,
    event_text,
    landing_text,
    meal_text,
    yen,
)
from solver.hibachi.explain.refutation import failure_in
from solver.hibachi.policy import Kind
from solver.hibachi.search.context import size_of

ANOTHER_REPLY = "The same landing again, but this time the play goes another way."


def aim_label(position: Position, name: str) -> str:
    """An aim's name, and for a puzzle's own aims each way in which it can end."""
    if not position.aims:
        return space_name(name)
    outcomes = position.aims[name].outcomes
    ends = [outcome_text(each, outcomes) for each in outcomes]
    joint = "; or " if any("," in end for end in ends) else " or "
    return f"{space_name(name)}: {joint.join(ends)}"


def prompt_for(event: Event) -> str:
    """The question that the hero answers in an event."""
    price, money = yen(event.price), yen(event.money)
    prompts: dict[Kind | None, str] = {
        Kind.CHIP: f"Your {'bonus' if event.space else 'next'} throw: pick a chip.",
        Kind.AIM: f"Pick an aim for your {event.state.chip}.",
        Kind.KEEP: "Which card do you keep?",
        Kind.OPEN: "You are head chef. Which bowl do you open?",
        Kind.SELL: f"Each {event.space} card sells for {price}. You have {money}.",
        Kind.BUY: f"You are offered {event.space} for {price}. You have {money}.",
        Kind.COOK: "What do you cook?",
    }
    return prompts.get(event.kind, "What do you choose?")


def option_label(event: Event, position: Position) -> str:
    """The hero's choice in an event, for a button."""
    choice = event.choice
    match event.kind:
        case Kind.CHIP:
            return f"chip {choice}" if choice else "no throw"
        case Kind.AIM:
            return aim_label(position, choice)
        case Kind.SELL:
            return f"sell {choice or 'none'}"
        case Kind.BUY:
            return "buy" if choice else "decline"
        case Kind.COOK:
            return f"cook {meal_text(choice)}{chili_text(event)}"
    return str(choice)


def story(events: Iterable[Event], hero: str) -> list[str]:
    """A sentence for each event that changes or shows something."""
    clauses: list[str] = []
    for is_draw, run in groupby(events, lambda event: event.kind is Kind.DRAW):
        if is_draw:
            clauses.append(f"you draw {listed(event.choice for event in run)}")
        else:
            clauses += (_clause(event, hero) for event in run)
    return [sentence(clause) for clause in clauses if clause]


def loss_text(refuter: Chooser, line: Line, played: int) -> str:
    """Why a line is lost by the last of its first `played` events, which is the hero's mistake."""
    mistake = line.events[played - 1]
    if mistake.kind is Kind.COOK:
        return "That leaves you without your third recipe."
    opening = []
    if mistake.kind in (Kind.CHIP, Kind.AIM) and mistake.choice:
        throw = next(it for it in line.events[played:] if it.kind is Kind.OUTCOME)
        suppose = "no aim wins with it: say" if mistake.kind is Kind.CHIP else "suppose"
        opening = [f"{suppose} it {landing_text(throw.choice, line.hero)}"]
        played = line.events.index(throw) + 1
    failure = failure_in(refuter, line)
    seen = line.events[:played]
    to_come = tuple(it for it in failure.events if it not in seen or it.kind is Kind.COOK)
    return " ".join(map(sentence, [*opening, *failure_clauses(failure._replace(events=to_come))]))


def _clause(event: Event, hero: str) -> str:
    choice = event.choice
    match event.kind:
        case Kind.CHIP:
            return "" if choice else "you decline the bonus throw"
        case Kind.AIM:
            return ""
        case Kind.OUTCOME:
            return f"your {event.state.chip} {landing_text(choice, hero)}"
        case Kind.KEEP:
            return f"you keep {choice}"
        case Kind.RECIPE:
            return f"you reserve {listed(choice)}"
        case Kind.OPEN:
            who = "you open" if event.player == hero else f"{event.player} opens"
            return f"{who} {bowls_text([choice])}"
        case Kind.SELL if not choice:
            return f"you keep your {event.space}" if event.player == hero else ""
        case Kind.COOK if not size_of(choice):
            return ""
    return event_text(event, hero)
