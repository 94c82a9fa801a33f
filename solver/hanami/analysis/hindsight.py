"""What a player's later turns show of the hand that they held."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import takewhile

from rules.errors import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import Kind
from solver.budget import Budget
from solver.hanami.analysis.hands import Holding, Mask, Tiles, tiles_of, tiles_played


class Hindsight:
    """The hands with which the mover of `position` could have played the turns that follow."""

    def __init__(self, position: Position, later: Sequence[Turn], budget: Budget) -> None:
        self.position, self.later, self.budget = position, later, budget
        self.holding = Holding.of(position, position.to_move)
        self.hands = self.holding.hands()
        self._fits = cache(self._replays)

    def fitting(self, among: Mask) -> Iterator[Tiles]:
        """Those of some hands that the later play allows."""
        if self.holding.hand_count == 1:
            return self.hands.picked(among)
        # Until something is drawn, a turn's tiles come from the hand.
        played = (tiles_played([action]) for turn in self.later[:1] for action in turn.actions)
        first = takewhile(lambda tiles: all(tile.kind is not Kind.DRAW for tile in tiles), played)
        return filter(self._fits, self.hands.picked(among & self.hands.including(sum(first, ()))))

    @cached_property
    def held(self) -> Tiles:
        """The tiles that are in every hand that fits."""
        hands = self.hands
        if hands.sampled or (example := next(self.fitting(hands.all), None)) is None:
            return self.holding.known
        sure: Tiles = ()
        for tile in example:
            if next(self.fitting(hands.all & ~hands.including((*sure, tile))), None) is None:
                sure += (tile,)
        return tiles_of(sure)

    @property
    def is_whole(self) -> bool:
        return len(self.held) == len(self.holding.known) + self.holding.hidden

    def dealt(self) -> Position:
        """The position with the tiles that were surely held as the hand, and any others as pile."""
        return self.holding.dealt(self.position, self.held, self.holding.pile_beside(self.held))

    def _replays(self, held: Tiles) -> bool:
        self.budget.check()
        position, player = self.position, self.holding.player
        piles = dict(position.piles)
        if self.holding.listed_pile is None:
            piles.pop(player, None)
        state = State(replace(position, hands={**position.hands, player: held}, piles=piles))
        try:
            for turn in self.later:
                state.play(turn)
        except IllegalAction:
            return False
        return True


def with_hand_filled_in(position: Position, later: Sequence[Turn], budget: Budget) -> Position:
    """The position with the mover's whole hand listed, if later play leaves no doubt of it."""
    hindsight = Hindsight(position, later, budget)
    return hindsight.dealt() if hindsight.holding.hidden and hindsight.is_whole else position
