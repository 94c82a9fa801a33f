"""Chilies in the search's terms. A *wild* is as many chilies as stand for one card.

No state holds a count of chilies. Chips on `miss` stay on the board, so the count follows from
them and the head chef. Nothing kept counts after this round, so there is no choice of how to pay.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from rules.hibachi.components import BOWLS
from rules.hibachi.engine import arithmetic
from rules.hibachi.engine.chilies import supply
from rules.hibachi.model import Phase, Position
from solver.hibachi.search import chip_bits
from solver.hibachi.search.state import AT_MISS, At, State

BySeat = tuple[int, ...]

_AFTER_EARNING = (At.OPEN, At.SELL, At.BUY, At.COOK, At.WON, At.LOST)


class Chilies:
    """What the players hold, and what misses can still earn in this round."""

    def __init__(self, position: Position, barred: int | None) -> None:
        """`barred` is the seat, if any, that may not pay with chilies."""
        self.held = tuple(position.chilies.values())
        self.per_card = position.components.chilies_per_card
        to_earn = position.phase in (Phase.THROWING, Phase.ACTIONS)
        self.supply = supply(position) if to_earn else 0
        self._per, self._barred = position.options.chili_per, barred
        # No more of a player's misses than this can earn anything.
        self.most_earned = self.supply if self._per == "chip" else min(self.supply, 1)
        self._counts = cache(self._misses_in)
        self.after = cache(self._after)

    def misses(self, board: int) -> BySeat:
        """The misses that can earn something. Boards that agree in these earn alike."""
        return self._counts(chip_bits.cell_at(board, AT_MISS) if self.supply else 0)

    def _misses_in(self, cell: int) -> BySeat:
        seats = range(len(self.held))
        return tuple(min(chip_bits.chip_count(cell, seat), self.most_earned) for seat in seats)

    def _after(self, misses: BySeat, chef: int) -> BySeat:
        """Everyone's chilies, once these misses have earned theirs under this head chef."""
        taken = arithmetic.chilies_taken(misses[chef:] + misses[:chef], self.supply, self._per)
        return tuple(held + taken[seat - chef] for seat, held in enumerate(self.held))

    def for_cooking(self, state: State) -> BySeat:
        """Everyone's chilies at the bowls, if no miss and no head chef is still to come."""
        return self.after(self.misses(state.board), state.chef)

    def now(self, state: State) -> BySeat:
        in_bowl = state.at is At.REVEAL and 0 <= state.space < BOWLS
        return self.for_cooking(state) if in_bowl or state.at in _AFTER_EARNING else self.held

    def as_wilds(self, seat: int, chilies: int) -> int:
        return 0 if seat == self._barred else chilies // self.per_card

    def wilds(self, state: State, seat: int) -> int:
        """How many cards a seat's chilies `for_cooking` can stand for."""
        return self.as_wilds(seat, self.for_cooking(state)[seat])


def less_any(cards: tuple[str, ...], count: int) -> Iterator[tuple[str, ...]]:
    """Each different thing that is left of sorted cards when wilds stand for so many of them."""
    return iter(dict.fromkeys(combinations(cards, max(0, len(cards) - count))))
