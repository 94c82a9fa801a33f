"""The part that chilies play in a win. Each test takes that part away, and asks the search."""

from dataclasses import replace

from puzzles.hibachi.grade.difficulty import Case, Judged
from rules import limits
from rules.hibachi.components import MISS, OUT
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome
from solver.hibachi.explain.line import AWARD
from solver.hibachi.search import Handicap, Search


def misses_on_purpose(judged: Judged, case: Case) -> bool:
    """Whether the throw leaves a chip of the hero's on `miss`, and would lose if that went out."""
    outcome = case.outcome
    knocks = (
        replace(it, target=OUT) if (it.chip.owner, it.target) == (judged.hero, MISS) else it
        for it in outcome.knocks
    )
    gone = Outcome(OUT if outcome.landing == MISS else outcome.landing, tuple(knocks))
    return judged.position.is_retail and not judged.search.wins(judged.chip, gone)


def takes_last_chili(judged: Judged, case: Case) -> bool:
    """Whether the hero empties the supply, and would lose if it had one chili fewer."""
    earnings = (event.earning for event in case.line.done(AWARD))
    return any(it and it.taken and not it.supply for it in earnings) and not judged.wins_in(
        with_smaller_supply(judged.position), case.outcome
    )


def with_smaller_supply(position: Position) -> Position:
    components = position.components
    return replace(position, components=replace(components, chilies=components.chilies - 1))


def covers_denied_card(judged: Judged, case: Case) -> bool:
    """Whether chilies replace a card that the hero bids for, and only the rivals keep from them.

    Without chilies the hero loses however rich they are, but wins if no rival can buy.
    """
    position, hero, line = judged.position, judged.hero, case.line
    bid_for = {event.space for event in line.events if hero in event.totals}
    if not any(card in bid_for and position.market.get(card) for card in line.chili_for):
        return False

    def wins_by_cards(changed: Position) -> bool:
        search = Search(changed, judged.budget, Handicap(no_chilies=True))
        return search.wins(judged.chip, case.outcome)

    rich = replace(position, money={**position.money, hero: limits.MONEY})
    money = dict.fromkeys(position.players, 0) | {hero: limits.MONEY}
    unopposed = replace(position, money=money, hands={hero: position.hands[hero]})
    return not wins_by_cards(rich) and wins_by_cards(unopposed)
