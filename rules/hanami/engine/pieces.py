"""Where every piece is, in a form that the rules change in place."""

from dataclasses import replace
from typing import Self

from rules.errors import IllegalAction as IllegalAction
from rules.hanami.board import Space
from rules.hanami.model import Position
from rules.hanami.tiles import TOKENS, Tile

_NO_TOKENS = dict.fromkeys(TOKENS, 0)


class Pieces:
    """The fields of `Position`, and what has happened so far in the current turn."""

    def __init__(self, position: Position) -> None:
        self.start = position
        self.board = position.board
        self.players = position.players
        self.options = position.options
        self.limits = position.ability_limits
        self.mover = position.to_move
        self.tokens = dict(position.tokens)
        self.tiles = dict(position.tiles)
        self.hands = dict(position.hands)
        self.piles = dict(position.piles)
        self.collected = {
            name: {**_NO_TOKENS, **position.collected.get(name, {})} for name in self.players
        }
        self.ties = position.ties
        self.abilities = dict(position.abilities)
        self.passes = position.passes
        self.endings: tuple[str, ...] = ()  # why the game is over, once it is
        self.begin_turn()

    def begin_turn(self) -> None:
        self.acted = False
        self.passed = False
        self.normal: Tile | None = None  # the tile that was not fast
        self.fresh: tuple[Space, ...] = ()  # where the tiles placed in this turn now lie
        self.took_fresh = False

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.tokens = self.tokens.copy()
        twin.tiles = self.tiles.copy()
        twin.hands = self.hands.copy()
        twin.piles = self.piles.copy()
        twin.collected = {name: counts.copy() for name, counts in self.collected.items()}
        twin.abilities = self.abilities.copy()
        return twin

    def position(self) -> Position:
        """A snapshot. It does not say what has been done in a turn that is under way."""
        return replace(
            self.start,
            to_move=self.mover,
            tokens=self.tokens.copy(),
            tiles=self.tiles.copy(),
            hands=self.hands.copy(),
            piles=self.piles.copy(),
            collected={
                name: {token: count for token, count in counts.items() if count}
                for name, counts in self.collected.items()
            },
            ties=self.ties,
            abilities=self.abilities.copy(),
            passes=self.passes,
        )

    def empty_land(self) -> list[Space]:
        tiles = self.tiles
        return [space for space in self.board.land if space not in tiles]

    def empty_water(self) -> list[Space]:
        tiles = self.tiles
        return [space for space in self.board.water if space not in tiles]
