"""The actions of a turn, as parsed. `str` gives each in the notation. None is known to be legal."""

from dataclasses import dataclass
from typing import ClassVar

from rules.hanami.board import Direction, Space
from rules.hanami.model import Ability
from rules.hanami.tiles import Tile, Token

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


@dataclass(frozen=True, slots=True)
class SwapTokens:
    ability: Ability  # torii or fruit sandwich
    first: Token
    first_park: Space
    second: Token
    second_park: Space

    def __str__(self) -> str:
        ends = f"{self.first} {self.first_park} with {self.second} {self.second_park}"
        return f"{self.ability} {ends}"


@dataclass(frozen=True, slots=True)
class Takoyaki:
    ability: ClassVar[Ability] = Ability.TAKOYAKI
    give: Token
    take: Token

    def __str__(self) -> str:
        return f"takoyaki {self.give} for {self.take}"


@dataclass(frozen=True, slots=True)
class Taiyaki:
    ability: ClassVar[Ability] = Ability.TAIYAKI
    tile: Tile
    space: Space

    def __str__(self) -> str:
        return f"taiyaki {self.tile} at {self.space}"


@dataclass(frozen=True, slots=True)
class Dango:
    ability: ClassVar[Ability] = Ability.DANGO
    tile: Tile
    space: Space
    drawing: Tile | None = None

    def __str__(self) -> str:
        return f"dango {self.tile} at {self.space}{_clause('drawing', self.drawing)}"


@dataclass(frozen=True, slots=True)
class TurnDown:
    ability: Ability  # akkorokamui or rainy day
    space: Space

    def __str__(self) -> str:
        return f"{self.ability} {self.space}"


@dataclass(frozen=True, slots=True)
class GreenTea:
    ability: ClassVar[Ability] = Ability.GREEN_TEA
    first: Space
    second: Space

    def __str__(self) -> str:
        return f"green-tea {self.first} with {self.second}"


@dataclass(frozen=True, slots=True)
class Bicycle:
    ability: ClassVar[Ability] = Ability.BICYCLE
    source: Space
    target: Space

    def __str__(self) -> str:
        return f"bicycle {self.source} to {self.target}"


AbilityUse = SwapTokens | Takoyaki | Taiyaki | Dango | TurnDown | GreenTea | Bicycle
Action = Place | Move | Pass | AbilityUse


@dataclass(frozen=True, slots=True)
class Turn:
    """One step of `play`."""

    player: str
    actions: tuple[Action, ...]

    def __str__(self) -> str:
        return ", ".join(map(str, self.actions))
