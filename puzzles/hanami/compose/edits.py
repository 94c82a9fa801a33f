"""Small changes to the tiles by the live parks, or to the hero's hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from puzzles.hanami.actions import tile_of
from puzzles.hanami.compose.draft import is_idle, parks_beside, unplayed
from rules.hanami.board import Space, Terrain
from rules.hanami.model import Placed, Position
from rules.hanami.steps import Action, spaces_of
from rules.hanami.tiles import NUMBERED, Kind, Tile
from solver.hanami.played_turn import PlayedTurn


class Editor:
    """Proposes changes near `other_wins`, the turns that win and should not."""

    def __init__(
        self,
        position: Position,
        idea: Sequence[Action],
        other_wins: Sequence[PlayedTurn],
        keep_hand: bool,
        random: Random,
    ) -> None:
        self.position, self.random, self.hero = position, random, position.to_move
        self.board, self.tiles = position.board, position.tiles
        self.beside = parks_beside(self.board)
        self.hand = [tile for tile in position.hands[self.hero] if tile]
        actions = [action for turn in other_wins for action in turn.actions]
        faced = [t.faced_space for turn in other_wins for c in turn.contests for t in c.touching]
        parks = [park for turn in other_wins for park in turn.parks]
        near = [space for park in parks for space in self.board.neighbours[park]]
        used = [space for action in actions for space in spaces_of(action)]
        self.spaces = [space for space in (*near, *faced, *used, *used) if space]
        decoys = Counter(self.hand) - Counter(filter(None, map(tile_of, idea)))
        decoys = Counter() if keep_hand else decoys
        self.decoys = [tile for action in actions if (tile := tile_of(action)) and tile in decoys]
        self.plain = [at for at, placed in self.tiles.items() if placed.tile.kind in NUMBERED]

    def any_edit(self) -> Position | None:
        """A random change, or None if the one picked cannot be made."""
        random = self.random
        if self.decoys and random.random() < 0.4:
            return self._other_decoy(random.choice(self.decoys))
        space = random.choice(self.spaces)
        if space in self.tiles:
            return self._exchange(space) if random.random() < 0.75 else self._substitute(space)
        return self._add_boat(space) if self.board.terrain[space] is Terrain.WATER else None

    def _with(self, changes: Mapping[Space, Placed | None], hand: list[Tile]) -> Position | None:
        live = self.position.tokens
        for space, placed in changes.items():
            parks = [park for park in self.beside[space] if park in live]
            if placed and parks and is_idle(placed, parks, live):
                return None
        tiles = {at: placed for at, placed in {**self.tiles, **changes}.items() if placed}
        return with_hand(replace(self.position, tiles=tiles), hand)

    def _spare(self, player: str) -> Sequence[Tile]:
        if player == self.hero:
            return self.position.piles[player]
        return unplayed(self.position.tile_set, self.tiles, player)

    def _exchange(self, space: Space) -> Position | None:
        other, terrain = self.random.choice(self.plain), self.board.terrain
        here, there = self.tiles[space], self.tiles[other]
        if here == there or here.facing is not None or terrain[space] is not terrain[other]:
            return None
        return self._with({space: there, other: here}, self.hand)

    def _substitute(self, space: Space) -> Position | None:
        old = self.tiles[space]
        spare = (tile for tile in self._spare(old.owner) if _interchangeable(old.tile, tile))
        options: list[Placed | None] = [Placed(old.owner, tile) for tile in spare]
        if old.tile.kind is Kind.BOAT:
            options.append(None)
        return self._with({space: self.random.choice(options)}, self.hand) if options else None

    def _add_boat(self, space: Space) -> Position | None:
        player = self.random.choice(self.position.players)
        boats = [Placed(player, tile) for tile in self._spare(player) if tile.kind is Kind.BOAT]
        return self._with({space: self.random.choice(boats)}, self.hand) if boats else None

    def _other_decoy(self, decoy: Tile) -> Position | None:
        """Replace a tile that another win needs with one from the pile or from the board."""
        hand = self.hand.copy()
        hand.remove(decoy)
        options: list[tuple[Tile, dict[Space, Placed]]] = [
            (self.tiles[space].tile, {space: Placed(self.hero, decoy)})
            for space in self.plain
            if self.tiles[space].owner == self.hero
            and _interchangeable(self.tiles[space].tile, decoy)
        ]
        options += [(tile, {}) for tile in self._spare(self.hero)]
        if not options:
            return None
        tile, changes = self.random.choice(options)
        return self._with(changes, [*hand, tile])


def with_hand(position: Position, hand: Sequence[Tile]) -> Position:
    """The position with this hand for the hero, whose other unplayed tiles make up the pile."""
    hero = position.to_move
    pile = unplayed(position.tile_set, position.tiles, hero)
    for tile in hand:
        pile.remove(tile)
    return replace(position, hands={hero: tuple(sorted(hand))}, piles={hero: tuple(sorted(pile))})


def without_tiles(position: Position, tiles: Sequence[Tile]) -> Position:
    """The position with these tiles gone from the hero's hand, and the pile as it was."""
    hand = list(position.hands[position.to_move])
    for tile in tiles:
        hand.remove(tile)
    return replace(position, hands={position.to_move: tuple(hand)}) if tiles else position


def _interchangeable(old: Tile, new: Tile) -> bool:
    """Whether both are plain tiles that could have gone on the same space in the same turn."""
    plain = old.kind in NUMBERED and new.kind in NUMBERED
    return plain and old.fast == new.fast and (old.kind is Kind.BOAT) == (new.kind is Kind.BOAT)
