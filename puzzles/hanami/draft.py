"""A puzzle in the making: a legal game that has not been dealt yet, and a hand for the hero.

In a draft every player holds all of their tiles from the start. Dealing the tiles in the order in
which they were played makes it a real game, and leaves the hero's last hand free to be chosen.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from rules.hanami import steps
from rules.hanami.engine import setup
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import Action, Turn
from rules.hanami.tiles import Kind, Tile


@dataclass(frozen=True)
class Draft:
    start: Position
    play: tuple[Turn, ...]
    reached: Position
    hand: tuple[Tile, ...] = ()

    @property
    def hero(self) -> str:
        return self.reached.to_move

    def unplayed(self, player: str) -> list[Tile]:
        """The tiles that are neither on the board nor in the hero's hand."""
        left = Counter(filter(None, self.reached.hands[player]))
        return sorted((left - Counter(self.hand if player == self.hero else ())).elements())

    @cached_property
    def position(self) -> Position:
        """As the hero sees it."""
        hero = self.hero
        return replace(
            self.reached, hands={hero: self.hand}, piles={hero: tuple(self.unplayed(hero))}
        )

    def replayed(self) -> "Draft | None":
        """With `reached` worked out afresh, or None if the game no longer gets there."""
        state = State(self.start)
        try:
            for turn in self.play:
                for action in turn.actions:
                    state.apply(action)
                state.finish_turn()
        except IllegalAction:
            return None
        return None if state.over else replace(self, reached=state.position())

    def dealt(self, random: Random) -> Position:
        """The real set-up from which `play` leaves the hero with this hand."""
        start, orders = self.start, {}
        for player in start.players:
            actions = [a for turn in self.play if turn.player == player for a in turn.actions]
            played = [tile for action in actions if (tile := tile_of(action))]
            hand, others = sorted(self.hand) if player == self.hero else [], self.unplayed(player)
            orders[player] = played + hand + random.sample(others, len(others))
        position = setup.set_up(start.board, start.tile_set, start.tokens, orders, start.abilities)
        return replace(position, to_move=start.to_move)


def tile_of(action: Action) -> Tile | None:
    """The tile that an action takes from the hand."""
    return Tile(Kind.MOVE) if isinstance(action, steps.Move) else getattr(action, "tile", None)
