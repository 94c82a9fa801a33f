"""The actions of a turn, as parsed. `str` gives each in the notation. None is known to be legal."""

from dataclasses import dataclass

from rules.hanami.abilities import AbilityUse as AbilityUse
from rules.hanami.abilities import Bicycle as Bicycle
from rules.hanami.abilities import Dango as Dango
from rules.hanami.abilities import GreenTea as GreenTea
from rules.hanami.abilities import SwapTokens as SwapTokens
from rules.hanami.abilities import Taiyaki as Taiyaki
from rules.hanami.abilities import Takoyaki as Takoyaki
from rules.hanami.abilities import TurnDown as TurnDown
from rules.hanami.board import Direction, Space
from rules.hanami.tiles import Tile

# A direction stays one only where no name fits it: above row 1 or left of column A.
Facing = Space | Direction


def _clause(word: str, value: object) -> str:
    return "" if value is None else f" {word} {value}"


@dataclass(frozen=True, slots=True)
class Place:
    """Any tile but the move tile. Only a copy has `facing`, and only a draw tile `drawing`."""

    tile: Tile
    space: Space
    facing: Facing | None = None
    drawing: Tile | None = None

    def __str__(self) -> str:
        clauses = _clause("facing", self.facing) + _clause("drawing", self.drawing)
        return f"{self.tile} at {self.space}{clauses}"


@dataclass(frozen=True, slots=True)
class Move:
    """Play the move tile."""

    source: Space
    target: Space
    facing: Facing | None = None

    def __str__(self) -> str:
        return f"move {self.source} to {self.target}{_clause('facing', self.facing)}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


Action = Place | Move | Pass | AbilityUse


def spaces_of(action: Action) -> tuple[Space, ...]:
    """Return the spaces whose tile or tokens an action changes, a piece's source first."""
    if isinstance(action, Place):
        return (action.space,)
    if isinstance(action, Move):
        return action.source, action.target
    return () if isinstance(action, Pass) else action.named_spaces()


@dataclass(frozen=True, slots=True)
class Turn:
    """One step of `play`."""

    player: str
    actions: tuple[Action, ...]

    def __str__(self) -> str:
        return ", ".join(map(str, self.actions))
