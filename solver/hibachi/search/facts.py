"""A state as the facts that a policy may ask about.

Any two states that need different choices must differ in a fact, so whatever is added to `State`
needs a `Measure`.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from rules.hibachi.components import BOWLS, OUT
from solver.hibachi.policy import Fact, Measure
from solver.hibachi.search import chip_bits
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import AT_MISS, At, State

Facts = dict[Fact, int]  # any that is left out is 0

_fact = lru_cache(maxsize=4_096)(Fact)  # to find one is several times quicker than to make it


def facts_of(game: Round, state: State) -> Facts:
    found = (*_of_decision(game, state), *_of_players(game, state), *_of_spaces(game, state))
    return {fact: value for fact, value in found if value}


def _of_decision(game: Round, state: State) -> Iterator[tuple[Fact, int]]:
    yield _fact(Measure.SEAT), state.seat
    yield _fact(Measure.SPACE), state.space + 1
    yield _fact(Measure.CHEF), state.chef
    yield _fact(Measure.CHIP), state.chip
    if state.at in (At.SELL, At.BUY):
        yield _fact(Measure.PRICE), state.price
    if state.at is At.OUTCOME:
        yield _fact(Measure.AIM), 1 + list(game.aims).index(state.aim)
    for value in chip_bits.VALUES[state.returnable]:
        yield _fact(Measure.RETURNABLE, number=value), 1
    if state.bonus_chip and (space := game.spaces[state.bonus_chip[1]]) != OUT:
        yield _fact(Measure.BONUS_CHIP, space=space), 1
    for card, count in Counter(state.fresh or ()).items():
        yield _fact(Measure.FRESH, space=card), count
    menu = game.position.menu
    served = [recipe for place, recipe in enumerate(menu) if state.served >> place & 1]
    for place, recipe in enumerate(menu):
        yield _fact(Measure.SERVED, number=place), served.count(recipe)


def _of_players(game: Round, state: State) -> Iterator[tuple[Fact, int]]:
    for seat, name in enumerate(game.players):
        thrown = game.listed[seat] + game.throwers[: state.turn].count(seat)
        yield _fact(Measure.THROWN, name), thrown
        yield _fact(Measure.MONEY, name), state.money[seat]
        for value in chip_bits.VALUES[chip_bits.known(state.unseen, seat)]:
            yield _fact(Measure.UNSEEN, name, number=value), 1
        if game.position.is_retail:
            misses = chip_bits.chip_count(chip_bits.cell_at(state.board, AT_MISS), seat)
            yield _fact(Measure.MISSES, name), misses
            yield _fact(Measure.CHILIES, name), game.chilies.now(state)[seat]
        if state.secret_card == seat:
            yield _fact(Measure.SECRET_CARD, name), state.draw
        if state.secret_recipe == seat:
            yield _fact(Measure.SECRET_RECIPE, name), 1


def _of_spaces(game: Round, state: State) -> Iterator[tuple[Fact, int]]:
    for index, space in enumerate(game.position.components.landings):
        if index < BOWLS:
            yield _fact(Measure.STOCK, space=space), state.stock[index]
            for name, count in zip(game.players, state.held[index], strict=True):
                if count:
                    yield _fact(Measure.HELD, name, space), count
        if cell := chip_bits.cell_at(state.board, index):
            chips = sum(chip_bits.chip_count(cell, seat) for seat in game.seats)
            yield _fact(Measure.CHIPS, space=space), chips
            for seat, name in enumerate(game.players):
                values = chip_bits.VALUES[chip_bits.known(cell, seat)]
                yield _fact(Measure.HIDDEN, name, space), chip_bits.face_down(cell, seat)
                yield _fact(Measure.TOTAL, name, space), sum(values)
                yield from ((_fact(Measure.LIES, name, space, value), 1) for value in values)
