"""A throw and its position with one fact taken away, to show whether the win needs that fact."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from puzzles.hibachi.grade.chilies import with_smaller_supply
from puzzles.hibachi.grade.skills import hero_of
from rules import limits
from rules.hibachi.components import CHIP_VALUES, MISS, OUT, Chip
from rules.hibachi.engine.arithmetic import without
from rules.hibachi.model import Position
from rules.hibachi.steps import Knock, Outcome
from solver.budget import Budget
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.search import Handicap, Search
from solver.hibachi.search.state import NO_HANDICAP


@dataclass(frozen=True)
class Throw:
    """One chip and one outcome in a position. Each method gives the same without some fact."""

    position: Position
    chip: int
    outcome: Outcome
    handicap: Handicap = NO_HANDICAP

    def wins(self, budget: Budget) -> bool:
        return Search(self.position, budget, self.handicap).wins(self.chip, self.outcome)

    def chooser(self, budget: Budget) -> Chooser:
        return Chooser(Search(self.position, budget, self.handicap), self.chip, self.outcome)

    def without_landing(self) -> "Throw":
        return replace(self, outcome=replace(self.outcome, landing=OUT))

    def without_knock(self, knock: Knock) -> "Throw":
        knocks = tuple(it for it in self.outcome.knocks if it != knock)
        return replace(self, outcome=replace(self.outcome, knocks=knocks))

    def without_earlier_chips(self, space: str, player: str = "") -> "Throw":
        """The chips that a player, by default the hero, already has on a space have gone out."""
        position, owner = self.position, player or hero_of(self.position)
        own = tuple(chip for chip in position.chips_on(space) if chip.owner == owner)
        moved = {space: without(position.chips_on(space), own), OUT: position.chips_on(OUT) + own}
        return replace(self, position=replace(position, chips={**position.chips, **moved}))

    def without_bid(self, space: str) -> "Throw":
        """No chip of the hero's ends on a space."""
        throw = self.without_landing() if self.outcome.landing == space else self
        for knock in self.outcome.knocks:
            if knock.target == space and knock.chip.owner == hero_of(self.position):
                throw = throw.without_knock(knock)
        return throw.without_earlier_chips(space)

    def with_stock(self, card: str, count: int) -> "Throw":
        market = {**self.position.market, card: count}
        return replace(self, position=replace(self.position, market=market))

    def with_empty_market(self) -> "Throw":
        return replace(self, position=replace(self.position, market={}))

    def with_rich(self, rival: str) -> "Throw":
        money = {**self.position.money, rival: limits.MONEY}
        return replace(self, position=replace(self.position, money=money))

    def without_cards(self, card: str, count: int) -> "Throw":
        position, hero = self.position, hero_of(self.position)
        hand = (Counter(position.hands[hero]) - Counter({card: count})).elements()
        return replace(self, position=replace(position, hands={**position.hands, hero: (*hand,)}))

    def with_no_cards(self) -> "Throw":
        """There is nothing to draw."""
        return replace(self, position=replace(self.position, deck=(), discards=()))

    def without_last_chili(self) -> "Throw":
        return replace(self, position=with_smaller_supply(self.position))

    def with_handicap(self, **lost: bool) -> "Throw":
        return replace(self, handicap=Handicap(**lost))

    def with_values_in_view(self, rival: str, space: str) -> Iterator[tuple[int, "Throw"]]:
        """For each value that a rival shows elsewhere, their face-down chip here has it instead.

        A chip that bids elsewhere is exchanged only if it is higher than any that is hidden.
        """
        position, unseen = self.position, unseen_values(self.position, rival)
        if Chip(rival, None) not in position.chips_on(space):
            return
        for other, chips in position.chips.items():
            for chip in chips if other != space else ():
                is_idle = other in (MISS, OUT)
                if chip.owner == rival and chip.value and (is_idle or chip.value > unseen[-1]):
                    stand_in = Chip(rival, None if is_idle else unseen[-1])
                    swapped = {
                        space: (*without(position.chips[space], [Chip(rival, None)]), chip),
                        other: (*without(chips, [chip]), stand_in),
                    }
                    changed = replace(position, chips={**position.chips, **swapped})
                    yield chip.value, replace(self, position=changed)


def unseen_values(position: Position, player: str) -> list[int]:
    """The values that a player's face-down chips can have, lowest first."""
    shown = {c.value for chips in position.chips.values() for c in chips if c.owner == player}
    return [value for value in CHIP_VALUES if value not in shown]
