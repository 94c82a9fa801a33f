"""Explanations in English, for the terminal and the books alike. The hero is "you"."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from math import comb

from rules.english import counted, listed, sentence
from rules.hibachi.components import ACTIONS, HEAD_CHEF, MISS, OUT, recipe_text
from rules.hibachi.steps import Outcome
from solver.hibachi.explain.line import AWARD, Event, Line
from solver.hibachi.explain.reasons import Hidden, Purchase, Reason, Sale, SureDraw, Threat
from solver.hibachi.explain.refutation import Failure, Flaw, Refutation
from solver.hibachi.explain.strategy import BowlOrder, Instructions, Strategy
from solver.hibachi.policy import Kind, Meal

MOST_REASON_WORDS = 60

_ENDINGS = {
    Flaw.RIVAL_WINS: "that wins the game before your turn",
    Flaw.RECIPE_TAKEN: "that takes it off the menu before your turn",
    Flaw.OUT_OF_REACH: "no third recipe is within your reach",
    Flaw.NO_STOCK: "you still need {cards}, and the market has none{left}",
    Flaw.NO_BID: "you still need {cards}, and have no chip{left} in the {cards} bowl",
    Flaw.OUTBID: "that leaves you short of {cards}",
    Flaw.CANNOT_PAY: "that leaves you short of {cards}",
}


def space_name(space: str) -> str:
    """`head chef` for `head-chef`. Any other name, an aim's too, stays as it is."""
    return space.replace("-", " ") if space in ACTIONS else space


def landing_text(outcome: Outcome, hero: str, among: Sequence[Outcome] = ()) -> str:
    """`lands in the meat bowl and knocks blue's 600 from meat to out`.

    `among` are all the ways in which the same throw can end.
    """
    ends = {MISS: "misses", OUT: "goes out"}
    parts = [ends.get(outcome.landing) or f"lands {_place(outcome.landing)}"]
    for knock in outcome.knocks:
        chip = f"{_whose(knock.chip.owner, hero)} {knock.chip.value or 'face-down chip'}"
        parts.append(f"knocks {chip} from {space_name(knock.source)} to {space_name(knock.target)}")
    return listed(parts) + " with no knock" * has_knocking_twin(outcome, among)


def has_knocking_twin(outcome: Outcome, among: Sequence[Outcome]) -> bool:
    """Whether an outcome knocks nothing, though the same throw can land there and knock."""
    return not outcome.knocks and any(o.knocks and o.landing == outcome.landing for o in among)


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
        cases = dict.fromkeys(_trigger(event, line.hero) for event, line in triggers)
        yield f"but if {', or if '.join(cases)}: {_instructions(then)}"
    if strategy.has_more:
        yield "each other reply has an answer too"


def reason_clauses(reasons: Iterable[Reason], hero: str) -> list[str]:
    """One clause for each reason for a win."""
    return [_reason(reason, hero) for reason in reasons]


def failure_clauses(failure: Failure) -> list[str]:
    """How a line is lost. The last clause states the flaw."""
    hero, clauses = failure.line.hero, []
    for (kind, player, space), run in groupby(
        failure.events, lambda e: (e.kind, e.player, e.space)
    ):
        events = list(run)
        if kind is Kind.REVEAL:
            values = listed(event.choice for event in events)
            clauses.append(f"{_face_down(player, space, len(events))} can be the {values}")
        elif all(event.cannot_pay for event in events):
            clauses.append(_cannot_pay(events, hero))
        else:
            clauses += (_event(event, hero) for event in events)
    had_bid = any(it.space in failure.cards and hero in it.totals for it in failure.line.events)
    was_sold = any(it.choice and it.space in failure.cards for it in failure.line.all(Kind.BUY))
    left = " left" * (was_sold if failure.flaw is Flaw.NO_STOCK else had_bid)
    return [*clauses, _ENDINGS[failure.flaw].format(cards=listed(failure.cards, "or"), left=left)]


def short_reason(refutation: Refutation, tell_sure_landing: bool = True) -> str:
    """Why a chip and aim fail, in `MOST_REASON_WORDS` words at most.

    Where that is too few, remoter causes go first. Other attempts are added while there is room.
    """
    line, among = refutation.failure.line, refutation.outcomes
    landing = landing_text(line.throw.choice, line.hero, among)
    opening = [f"suppose it {landing}"] if len(among) > 1 else [f"it {landing}"] * tell_sure_landing
    *causes, ending = failure_clauses(refutation.failure)
    while causes and not _fits([*opening, *causes, ending]):
        del causes[0]
    clauses = [*opening, *causes, ending]
    attempts = [(f"going for {_meal(it.line.goal)}", it) for it in refutation.other_meals]
    for attempt, failure in (("waiting for a lower price", refutation.waiting), *attempts):
        if failure:
            clause = f"{attempt} fails too: {_flaw_clause(failure)}"
            clauses += [clause] * _fits([*clauses, clause])
    if len(refutation.winning) == 1:
        wins = f"it wins only if it {landing_text(refutation.winning[0], line.hero, among)}"
        clauses = [wins] * _fits([wins, *clauses]) + clauses
    return " ".join(map(sentence, clauses))


def one_line_reason(refutation: Refutation) -> str:
    """Only the flaw and the landing, for a message that may be cut short."""
    line, among = refutation.failure.line, refutation.outcomes
    landing = landing_text(line.throw.choice, line.hero, among)
    return _flaw_clause(refutation.failure) + f", if it {landing}" * (len(among) > 1)


def _flaw_clause(failure: Failure) -> str:
    """The one clause that best says what goes wrong."""
    *causes, ending = failure_clauses(failure)
    if failure.flaw in (Flaw.RIVAL_WINS, Flaw.RECIPE_TAKEN):
        return f"{causes[-1]}, and {ending}"
    return causes[-1] if failure.flaw in (Flaw.OUTBID, Flaw.CANNOT_PAY) else ending


def _fits(clauses: Iterable[str]) -> bool:
    return len(" ".join(clauses).split()) <= MOST_REASON_WORDS


def _instructions(instructions: Instructions, start: int = 0) -> str:
    *steps, cook = (_step(step, instructions.line) for step in instructions.steps[start:])
    return ", ".join([*steps, "then " * bool(steps) + cook])


def _step(step: Event | BowlOrder, line: Line) -> str:
    """One instruction to the hero."""
    if isinstance(step, BowlOrder):
        return f"open {_bowls([step.opening.choice])} before {_bowls(step.later)}"
    match step.kind:
        case Kind.AIM:
            return f"throw the {step.state.chip} with aim {space_name(step.choice)}"
        case Kind.KEEP:
            return f"keep {listed(line.winning_cards, 'or')} from the draw"
        case Kind.SELL:
            return f"sell {_sale(step)}"
        case Kind.BUY:
            offers = [it for it in line.all(Kind.BUY, step.space) if it.player == line.hero]
            if not (earlier := offers[: offers.index(step)]):
                return f"buy {step.space}"
            later = f"buy {step.space} once your price has fallen"
            return f"buy another {step.space}" if earlier[-1].choice else later
        case Kind.COOK:
            return f"cook {_meal(step.choice)}"
    return "stay head chef" if step.chef == line.hero else "become head chef"


def _reason(reason: Reason, hero: str) -> str:
    match reason:
        case BowlOrder(opening, later):
            return f"as head chef you open {_bowls([opening.choice])} before {_bowls(later)}"
        case Hidden():
            return _hidden(reason)
        case SureDraw(cards, drawn, others):
            wanted = listed(cards, "or")
            few = (
                f"only {others} that {'is' if others == 1 else 'are'}" if others else "none that is"
            )
            count = f"you draw {counted(drawn, 'card')}, and the deck has {few} not {wanted}"
            return count if others < drawn else f"you are sure to draw {wanted}"
        case Sale(event, int() as least):
            return f"you sell {_sale(event, f'at least {_yen(least)}')}"
        case Purchase(event, is_denial):
            return _event(event, hero) + ", just to keep it from a rival" * is_denial
    return _event(reason if isinstance(reason, Event) else reason.event, hero)


def _hidden(hidden: Hidden) -> str:
    owner, space, number, values, threats, is_beaten = hidden
    chips = _face_down(owner, space, number)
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
        return f"you reserve {recipe_text(event.choice)}"
    return _event(event, hero)


def _event(event: Event, hero: str) -> str:
    """What happens in an event, with its figures."""
    player, space, choice = event.player, event.space, event.choice

    def does(verb: str) -> str:
        return f"you {verb}" if player == hero else f"{player} {verb}s"

    drawn = "".join(f", having drawn {card}" for card in event.drawn)
    throw = "bonus throw" if space else "next throw"
    match event.kind:
        case Kind.THROW if choice is None:
            return f"{does('decline')} the bonus throw"
        case Kind.THROW:
            return f"{player}'s {throw} {landing_text(choice, hero)}"
        case Kind.AIM:
            return f"your {throw} is the {event.state.chip} with aim {space_name(choice)}"
        case Kind.OUTCOME:
            return f"no {throw} helps: say your {event.state.chip} {landing_text(choice, hero)}"
        case Kind.REVEAL:
            return f"{_face_down(player, space, 1)} is the {choice}"
        case Kind.KEEP:
            return f"your draw can bring nothing better than {choice}"
        case Kind.RECIPE:
            return f"the recipe that you reserve can be {recipe_text(choice)}"
        case Kind.OPEN:
            return f"{does('open')} {_bowls([choice])} first"
        case Kind.SELL:
            return f"{does('sell')} {_sale(event, _yen(event.price))}{drawn}"
        case Kind.BUY if event.cannot_pay:
            return _cannot_pay([event], hero)
        case Kind.BUY if choice:
            is_stack = player == hero and len(event.chips) > 1
            price = _yen(event.price) + f" ({' + '.join(map(str, event.chips))})" * is_stack
            card = f"the last {space}" if event.state.stock[event.state.space] == 1 else space
            return f"{does('buy')} {card} for {price}{_contest(event, hero)}"
        case Kind.BUY:
            return f"{does('decline')} {space} at {_yen(event.price)}"
        case Kind.COOK:
            return f"{does('cook')} {_meal(choice)}{drawn}"
    assert event.kind is AWARD
    role = "stay" if player == event.chef else "become"
    won = (
        f"{does(role)} head chef"
        if space == HEAD_CHEF
        else f"{does('win')} the {space_name(space)} space"
    )
    contest = _contest(event, hero)
    return won + f" with {event.totals[player]:,}{contest}" * bool(contest)


def _cannot_pay(offers: Sequence[Event], hero: str) -> str:
    player, money = offers[0].player, offers[0].money
    purse = f"with only {_yen(money)}" if money else "with no money"
    who, prices = "you" if player == hero else player, (_yen(offer.price) for offer in offers)
    return f"{purse}, {who} cannot pay {listed(prices, 'or')} for {offers[0].space}"


def _contest(event: Event, hero: str) -> str:
    """`, over blue's 400`, for a lead over the hero, or the hero's over the next best.

    The hero's lead over a face-down chip is left to `Hidden`, which words it as a bound.
    """
    others = {player: total for player, total in event.totals.items() if player != event.player}
    rival = max(others, key=others.__getitem__, default="") if event.player == hero else hero
    if rival not in others or rival in event.unsure:
        return ""
    theirs = f"{_whose(rival, hero)} {others[rival]:,}"
    if event.totals[event.player] != others[rival]:
        return f", over {theirs}"
    why = "ahead as head chef" if event.player == event.chef else "nearer the head chef"
    return f", level with {theirs} but {why}"


def _face_down(owner: str, space: str, number: int) -> str:
    return f"{owner}'s face-down chip{'s' * (number > 1)} {_place(space)}"


def _meal(meal: Meal) -> str:
    own = (f"the reserved {recipe_text(it)}" for it in (*meal.reserved, meal.fresh) if it)
    return listed([*([recipe_text(meal.menu)] if meal.menu else []), *own]) or "nothing"


def _place(space: str) -> str:
    return f"on the {space_name(space)} space" if space in ACTIONS else f"in {_bowls([space])}"


def _bowls(bowls: Collection[str]) -> str:
    return f"the {listed(bowls)} bowl{'s' * (len(bowls) > 1)}"


def _sale(sale: Event, price: str = "") -> str:
    each = " each" if sale.choice > 1 else ""
    return counted(sale.choice, f"{sale.space} card") + f" for {price}{each}" * bool(price)


def _whose(player: str, hero: str) -> str:
    return "your" if player == hero else f"{player}'s"


def _yen(amount: int) -> str:
    return f"¥{amount:,}"
