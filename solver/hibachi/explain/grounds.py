"""Which readings, stand-ins and reported components the lines of an answer depend on."""

from collections.abc import Iterable, Iterator

from rules.catalogue import Basis
from rules.hibachi.engine import chilies
from rules.hibachi.engine.log import Log
from solver.hibachi.explain.line import Event, Line
from solver.hibachi.search import chip_bits
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import AT_BONUS_THROW, At, State


def rests_on(game: Round, lines: Iterable[Line], bowl_order: bool) -> tuple[Basis, ...]:
    """What the lines rest on. `bowl_order` says that a win needs the bowls in a certain order."""
    log = Log()
    if game.position.is_retail:  # every line weighs what a miss would bring
        for rule, detail in ((chilies.EARN, "source"), *chilies.PAYING_RESTS_ON):
            log.rest_on(rule, detail)
    for event in (event for line in lines for event in line.events):
        for rule, detail in _of_event(game, event):
            log.rest_on(rule, detail)
    if bowl_order:
        log.rest_on("bowl-order", "one-at-a-time")
    return log.rests_on(game.position.sources)


def _of_event(game: Round, event: Event) -> Iterator[tuple[str, str]]:
    """Each rule and detail that an event relies on."""
    state, choice = event.state, event.choice
    if state.at is At.KEEP or event.drawn:
        yield from _of_draw(game, state)
    yield from _of_retail(game, event)
    match state.at:
        case At.CHIP | At.THROW if state.space == AT_BONUS_THROW:
            yield "bonus-throw", "optional" if choice is None else "chip"
        case At.RECIPE if game.position.recipe_deck is None:
            yield "recipes", "count"
        case At.SELL if choice:
            yield from _of_sale(game, state)
        case At.BUY if event.cannot_pay:
            yield "afford", ""
        case At.COOK if choice.fresh and game.position.recipe_deck is None:
            yield "recipes", "count"


def _of_retail(game: Round, event: Event) -> Iterator[tuple[str, str]]:
    if event.earning:
        yield from chilies.earning_rests_on(event.earning.misses)
    if event.chili_for:
        yield chilies.COOK, "any"
    if event.state.at is At.BUY and game.position.has_retail_money(event.player):
        yield "retail-setup", "money"


def _of_draw(game: Round, state: State) -> Iterator[tuple[str, str]]:
    position = game.position
    if "deck" in position.omitted:
        yield from (("ingredients", "cards"), ("ingredients", "other-names"))
    if state.draw > len(position.deck):
        yield "empty-deck", ""


def _of_sale(game: Round, state: State) -> Iterator[tuple[str, str]]:
    held, cell = state.held[state.space], chip_bits.cell_at(state.board, state.space)
    others = [seat for seat, cards in enumerate(held) if cards and seat != state.seat]
    if others:
        yield "sale", "order"
        if any(chip_bits.share_of(cell, seat) for seat in (*others, state.seat)):
            yield "sale", "price"
