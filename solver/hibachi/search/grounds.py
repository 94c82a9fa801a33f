"""Which readings, stand-ins and reported components the lines of an answer depend on."""

from collections.abc import Iterable, Iterator

from rules.catalogue import Basis
from rules.hibachi.components import default_components
from rules.hibachi.engine.log import Log
from solver.hibachi.search import chip_bits
from solver.hibachi.search.main_lines import Turn
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import AT_BONUS_THROW, NOBODY, At, State


class Grounds:
    def __init__(self, game: Round) -> None:
        self._game, self._log = game, Log()

    def note(self, line: Iterable[Turn]) -> None:
        for turn in line:
            for rule, detail in self._leanings(turn):
                self._log.rest_on(rule, detail)

    def rests_on(self) -> tuple[Basis, ...]:
        return self._log.rests_on()

    def _leanings(self, turn: Turn) -> Iterator[tuple[str, str]]:
        game, (state, choice, is_plainest) = self._game, turn
        match state.at:
            case At.CHIP | At.THROW if state.space == AT_BONUS_THROW:
                yield "bonus-throw", "optional" if choice is None else "chip"
            case At.KEEP:
                yield from self._of_draw(state)
            case At.RECIPE if game.position.recipe_deck is None:
                yield "recipes", "count"
            case At.OPEN if not is_plainest:
                yield "bowl-order", "one-at-a-time"
            case At.SELL if choice:
                yield from self._of_sale(state, choice)
            case At.BUY if state.money[state.seat] < state.price:
                yield "afford", ""
            case At.COOK:
                if choice.fresh and game.position.recipe_deck is None:
                    yield "recipes", "count"
                if state.secret_card != NOBODY and game.lacking(state, choice):
                    yield from self._of_draw(state)

    def _of_draw(self, state: State) -> Iterator[tuple[str, str]]:
        position = self._game.position
        if "deck" in position.omitted and position.components.cards == default_components().cards:
            yield from (("ingredients", "cards"), ("ingredients", "other-names"))
        if state.draw > len(position.deck):
            yield "empty-deck", ""

    def _of_sale(self, state: State, count: int) -> Iterator[tuple[str, str]]:
        held, cell = state.held[state.space], chip_bits.cell_at(state.board, state.space)
        if count > held[state.seat]:
            yield from self._of_draw(state)
        others = [seat for seat, cards in enumerate(held) if cards and seat != state.seat]
        if others:
            yield "sale", "order"
            if any(chip_bits.share_of(cell, seat) for seat in (*others, state.seat)):
                yield "sale", "price"
