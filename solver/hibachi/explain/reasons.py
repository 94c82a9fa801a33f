"""Why a throw wins: the facts that the win depends on, in the order of play."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from rules.hibachi.components import ACTIONS, CHIP_VALUES
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.explain.line import AWARD, Event, Line
from solver.hibachi.explain.strategy import BowlOrder, instructions
from solver.hibachi.policy import Kind, Move
from solver.hibachi.search import chip_bits
from solver.hibachi.search.context import cards_of


class Threat(NamedTuple):
    """How a rival fares in a bowl before the hero has bought there. The greater is the worse."""

    cards: int
    has_offer: bool


class Hidden(NamedTuple):
    """A rival's face-down chips on a space where the hero bids."""

    owner: str
    space: str
    number: int
    values: tuple[int, ...]  # all that they can have in any line, lowest first
    threats: Mapping[Threat, list[tuple[int, ...]]]  # in a bowl: the values that bring each about
    is_beaten: bool  # even the highest values do not top the hero's total


class SureDraw(NamedTuple):
    cards: tuple[str, ...]  # any one will do
    drawn: int
    others: int  # the deck's cards that will not do


class Sale(NamedTuple):
    event: Event
    least: int | None  # the lowest price, where face-down chips help to set it


class Purchase(NamedTuple):
    event: Event
    is_denial: bool  # the meal does not need the card


Reason = Event | BowlOrder | Hidden | SureDraw | Sale | Purchase


def reasons_for(chooser: Chooser) -> list[Reason]:
    """The reasons for a winning throw. A bound in them holds for every face-down value."""
    line = _against_thrifty_rivals(chooser)
    steps = instructions(chooser, line).steps
    orders = {step.opening: step for step in steps if isinstance(step, BowlOrder)}
    awards = [award for award in line.done(AWARD) if chooser.is_decisive(award)]
    contested = {*line.plan.buys, *(award.space for award in awards)}
    hand = chooser.game.position.hands[line.hero]
    needed = Counter(cards_of(line.plan.meal)) + Counter(line.plan.sells) - Counter(hand)
    found: list[Reason] = []
    for event in line.events:
        is_heros, space = event.player == line.hero, event.space
        if event in orders:
            found.append(orders[event])
        elif event.kind is Kind.REVEAL:
            if space in contested and event is line.reveals(event.player, space)[0]:
                found.append(_hidden(chooser, line, event))
        elif event.kind is Kind.KEEP and line.plan.draws:
            others = sum(card not in line.winning_cards for card in chooser.game.position.deck)
            found.append(SureDraw(line.winning_cards, event.state.draw, others))
        elif event.kind is Kind.SELL and is_heros and event.choice:
            found.append(Sale(event, _least_price(chooser, line, event)))
        elif event.kind is Kind.SELL and event.choice:
            found += [event] * _clears_the_way(line, event)
        elif event.kind is Kind.BUY and is_heros and event.choice:
            found.append(Purchase(event, space not in needed))
        elif event.kind is Kind.BUY and event in _offers_until_bought(line, space):
            # The offers to a rival with face-down chips are covered by `Hidden`.
            found += [event] * (not line.reveals(event.player, space))
        elif event in awards or (is_heros and event.choice and event in steps):
            found.append(event)
    return found


def _against_thrifty_rivals(chooser: Chooser) -> Line:
    """The main line, but the rivals save their money for the bowls in which the hero buys."""
    main = chooser.main_line
    idle = (it for it in main.all(Kind.BUY) if it.space not in main.plan.buys)
    declines = [it.move._replace(choice=False) for it in idle]
    line = chooser.line(main.goal, [*main.heros_moves, *declines])
    return line if line.plan == main.plan else main


def _possible_values(chooser: Chooser, reveal: Event) -> tuple[int, ...]:
    """A bound must hold in every line, so this ignores what this one has turned up elsewhere."""
    unseen = chip_bits.VALUES[chip_bits.known(chooser.start.unseen, reveal.state.seat)]
    return tuple(sorted({*unseen, *chooser.game.options(reveal.state)}))


def _hidden(chooser: Chooser, line: Line, reveal: Event) -> Hidden:
    owner, space = reveal.player, reveal.space
    number, values = len(line.reveals(owner, space)), _possible_values(chooser, reveal)
    threats = defaultdict(list)
    for shown, threat in () if space in ACTIONS else _threats(chooser, line, reveal, values):
        threats[threat].append(shown)
    most = reveal.totals.get(owner, 0) + sum(values[-number:])
    is_beaten = most <= reveal.totals.get(line.hero, 0)
    return Hidden(owner, space, number, values, dict(sorted(threats.items())), is_beaten)


def _threats(
    chooser: Chooser, line: Line, reveal: Event, values: tuple[int, ...]
) -> Iterator[tuple[tuple[int, ...], Threat]]:
    """The threat of each set of face-down values in a bowl, but those that need another plan."""
    owner, bowl = reveal.player, reveal.space
    trades = (it for it in line.all(Kind.BUY) if it.space not in line.plan.buys)
    moves = [*line.heros_moves, *(it.move for it in trades)]
    moves += [Move(Kind.BUY, owner, bowl, True)] * len(CHIP_VALUES)
    for shown in combinations(values, len(line.reveals(owner, bowl))):
        other = chooser.line(line.goal, [*(reveal.move._replace(choice=v) for v in shown), *moves])
        is_shown = tuple(sorted(it.choice for it in other.reveals(owner, bowl))) == shown
        if is_shown and other.plan == line.plan:
            offers = [it for it in _offers_until_bought(other, bowl) if it.player == owner]
            yield shown, Threat(sum(it.choice for it in offers), bool(offers))


def _offers_until_bought(line: Line, bowl: str) -> list[Event]:
    """The offers in a bowl that come before the hero's last purchase there."""
    offers, bought = line.all(Kind.BUY, bowl), line.done(Kind.BUY)
    return offers[: max((i for i, it in enumerate(offers) if it in bought), default=0)]


def _clears_the_way(line: Line, sale: Event) -> bool:
    """Whether a rival's sale gives up a bid against the hero, or still leaves them too poor."""
    offers = (it for bowl in line.plan.buys for it in _offers_until_bought(line, bowl))
    later = (it for it in offers if it.player == sale.player and sale in line.before(it))
    return bool(sale.chips and sale.space in line.plan.buys) or any(it.cannot_pay for it in later)


def _least_price(chooser: Chooser, line: Line, sale: Event) -> int | None:
    owners = (line.reveals(owner, sale.space) for owner in sale.totals)
    slack = [
        sum(it.choice for it in shown) - sum(_possible_values(chooser, shown[0])[: len(shown)])
        for shown in filter(None, owners)
    ]
    return sale.price - sum(slack) if slack else None
