"""A Hanami position: values only, with no rule logic, so that both engines can share it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.box import Sources
from rules.hanami.abilities import ABILITY_LIMITS as ABILITY_LIMITS
from rules.hanami.abilities import Ability as Ability
from rules.hanami.board import Board, Direction, Space
from rules.hanami.tiles import Tile, TileSet, Token, standard_tiles

HAND_SIZE = 5
TIE_SPACES = 4
TOKENS_PER_TYPE = {2: 7, 3: 10, 4: 13}  # ours, by the number of players


class Placed(NamedTuple):
    """What lies on a space."""

    owner: str
    tile: Tile
    facing: Direction | None = None  # a copy's, and only a copy's
    as_boat: bool = False  # it was placed by taiyaki
    face_down: bool = False
    under: Tile | None = None  # the tile that a cover hides, where known


@dataclass(frozen=True)
class Options:
    """The readings in force. Each field is an option of the file format."""

    moved_copy: str = "re-aim"  # or `keep-direction`
    same_turn_target: str = "allowed"  # or `forbidden`


@dataclass(frozen=True)
class Position:
    """The state between two turns. Mappings hold no empty park and no count of zero."""

    board: Board
    players: tuple[str, ...]  # clockwise
    to_move: str
    tokens: Mapping[Space, tuple[Token, ...]] = field(default_factory=dict)
    tiles: Mapping[Space, Placed] = field(default_factory=dict)
    # A player who is left out has an unlisted hand. None is a tile held unseen, written `?`.
    hands: Mapping[str, tuple[Tile | None, ...]] = field(default_factory=dict)
    # Top first. A player who is left out has the rest of the set, in unknown order.
    piles: Mapping[str, tuple[Tile, ...]] = field(default_factory=dict)
    collected: Mapping[str, Mapping[Token, int]] = field(default_factory=dict)
    ties: tuple[Token, ...] = ()
    abilities: Mapping[str, Ability] = field(default_factory=dict)  # those not yet used
    passes: int = 0  # in a row
    options: Options = Options()
    partial: bool = False
    tile_set: TileSet = field(default_factory=standard_tiles)
    token_counts: Mapping[int, int] = field(default_factory=TOKENS_PER_TYPE.copy)
    ability_limits: Mapping[Ability, int] = field(default_factory=ABILITY_LIMITS.copy)
    sources: Sources = field(default_factory=dict, compare=False)  # they decide nothing

    @property
    def tokens_per_type(self) -> int:
        """How many tokens of each type the box has for these players."""
        return self.token_counts[len(self.players)]

    def count(self, player: str, token: Token) -> int:
        """Return how many tokens of a type a player has collected."""
        return self.collected.get(player, {}).get(token, 0)
