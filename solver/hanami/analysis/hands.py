"""The hands that a player may hold, given what a position shows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from math import comb
from random import Random

from rules.hanami import steps
from rules.hanami.engine import hand
from rules.hanami.engine.pieces import Pieces
from rules.hanami.model import HAND_SIZE, Position
from rules.hanami.steps import Action
from rules.hanami.tiles import Tile
from solver.hanami.search.partial_turn import MOVE_TILE

Tiles = tuple[Tile, ...]  # sorted, with repeats
Mask = int  # a bit for each of a list of hands

MOST_HANDS = 100_000  # the standard set gives at most 26,334
SAMPLE_SIZE = 400


def tiles_of(tiles: Iterable[Tile]) -> Tiles:
    return tuple(sorted(tiles))


def less(tiles: Iterable[Tile], others: Iterable[Tile]) -> Tiles:
    return tiles_of((Counter(tiles) - Counter(others)).elements())


def tiles_played(actions: Iterable[Action]) -> Tiles:
    played = (MOVE_TILE if isinstance(a, steps.Move) else getattr(a, "tile", None) for a in actions)
    return tiles_of(filter(None, played))


def next_player(position: Position) -> str:
    players = position.players
    return players[(players.index(position.to_move) + 1) % len(players)]


@dataclass(frozen=True)
class Holding:
    """What is known of a player's tiles: they hold `known`, and `hidden` more from the `pool`."""

    player: str
    known: Tiles
    pool: Tiles
    hidden: int
    listed_pile: Tiles | None  # None: the pile is what the hand leaves of the pool

    @classmethod
    def of(cls, position: Position, player: str) -> "Holding":
        pool = tiles_of(hand.rest(Pieces(replace(position, to_move=player))).elements())
        if (held := position.hands.get(player)) is None:
            return cls(player, (), pool, min(HAND_SIZE, len(pool)), None)
        pile = tiles_of(position.piles[player]) if player in position.piles else None
        return cls(
            player, tiles_of(filter(None, held)), pool, min(held.count(None), len(pool)), pile
        )

    @property
    def hand_count(self) -> int:
        return comb(len(self.pool), self.hidden)

    @cached_property
    def possible(self) -> Tiles:
        """Every tile that may be in the hand."""
        return tiles_of(self.known + self.pool) if self.hidden else self.known

    def pile_beside(self, held: Tiles) -> Tiles:
        """The tiles that may be in the pile, if these are in the hand."""
        if self.listed_pile is not None:
            return self.listed_pile
        return less(self.pool, less(held, self.known))

    def dealt(self, position: Position, held: Tiles, pile: Tiles) -> Position:
        """The position with this player to move, and with this hand and pile."""
        hands, piles = {**position.hands, self.player: held}, {**position.piles, self.player: pile}
        return replace(position, to_move=self.player, hands=hands, piles=piles)

    def hands(self) -> "Hands":
        """Every hand, as often as it can be dealt, or a sample if there are too many."""
        if self.hand_count > MOST_HANDS:
            return self.sample()
        deals = combinations(self.pool, self.hidden)
        return Hands(self, [tiles_of(self.known + d) for d in deals] if self.known else list(deals))

    def sample(self) -> "Hands":
        """Hands dealt at random, the same in every run."""
        random = Random(0)
        deals = (random.sample(self.pool, self.hidden) for _ in range(SAMPLE_SIZE))
        return Hands(self, [tiles_of([*self.known, *deal]) for deal in deals], sampled=True)


class Hands:
    """A list of sets of one player's tiles. A `Mask` picks some of them."""

    def __init__(self, holding: Holding, each: Sequence[Tiles], sampled: bool = False) -> None:
        self.holding, self.each, self.sampled = holding, each, sampled
        self.all: Mask = (1 << len(each)) - 1

    def picked(self, mask: Mask) -> Iterator[Tiles]:
        while mask:
            lowest = mask & -mask
            yield self.each[lowest.bit_length() - 1]
            mask ^= lowest

    def including(self, tiles: Iterable[Tile]) -> Mask:
        """The hands that have all these tiles."""
        mask = self.all
        for wanted in Counter(tiles).items():
            mask &= self._at_least.get(wanted, 0)
        return mask

    def within(self, tiles: Iterable[Tile]) -> Mask:
        """The hands that have no other tiles than these."""
        mask, counts = self.all, Counter(tiles)
        for tile in Counter(self.holding.possible) - counts:
            mask &= ~self._at_least.get((tile, counts[tile] + 1), 0)
        return mask

    def equal_to(self, tiles: Tiles) -> Mask:
        return self.including(tiles) & self.within(tiles)

    @cached_property
    def _at_least(self) -> dict[tuple[Tile, int], Mask]:
        """For a tile and a number, the hands that have so many of it."""
        rows: dict[tuple[Tile, int], bytearray] = {}
        for index, held in enumerate(self.each):
            for place, tile in enumerate(held):
                if (key := (tile, place - held.index(tile) + 1)) not in rows:
                    rows[key] = bytearray(len(self.each) // 8 + 1)
                rows[key][index >> 3] |= 1 << (index & 7)
        return {key: int.from_bytes(row, "little") for key, row in rows.items()}
