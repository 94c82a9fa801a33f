"""A draft of a game's end: a few live parks, and tiles on all the other land.

It has no standings and no history yet, and the hero holds every tile of theirs that is left.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from math import dist
from random import Random
from typing import NamedTuple

from puzzles.hanami.actions import SPECIAL_KINDS
from rules.hanami.board import Board, Direction, Space, coordinates
from rules.hanami.engine import contest, setup
from rules.hanami.model import HAND_SIZE, Placed, Position
from rules.hanami.tiles import TOKENS, TYPED, Kind, Tile, TileSet, Token

_LIVE_PARKS = (3, 3, 4, 4, 4, 5, 5, 6)
_DRAWS_OF_TOKENS = 8
_CHANCE_OF_A_BOAT = 0.6
_CHANCE_OF_A_NEAR_BOAT = 0.8
_CHANCE_OF_A_COVER = 0.7

Tokens = Mapping[Space, tuple[Token, ...]]


class Openness(NamedTuple):
    """How the live parks, and what lies in and round them, are chosen."""

    large_park: float  # the chance that they lie round a park of several tokens
    another_gap: float  # the chance of a gap that no park needs
    most_gaps: int  # at one park
    least_parks: int = 3
    scarcest: int | None = 1  # the tokens left of the scarcest type, which might always run out
    near_boats: bool = True  # the rivals'; they take up water that gives a boat two equal places
    # The hero's boats and special tiles lie far off and uncovered, to be taken back as decoys.
    loose_tools: bool = True


ANY_GAPS = Openness(0.6, 0.4, 6, least_parks=0, scarcest=None, near_boats=False, loose_tools=False)
# One of these is drawn, so that every park looks as if it could be closed.
FEW_GAPS: Sequence[Openness] = (Openness(0, 0, 1), Openness(0, 0, 1), Openness(0, 0.1, 2))
NO_LAST_TOKEN = tuple(openness._replace(scarcest=2) for openness in FEW_GAPS)


@cache
def parks_beside(board: Board) -> Mapping[Space, tuple[Space, ...]]:
    around = board.neighbours.items()
    return {space: tuple(filter(board.parks.__contains__, near)) for space, near in around}


class Outline(NamedTuple):
    """A draft before its tiles are laid, which is enough to tell what a turn could close."""

    board: Board
    tokens: Tokens
    gaps: set[Space]

    def gaps_by_park(self) -> dict[Space, set[Space]]:
        return {park: self.gaps.intersection(self.board.neighbours[park]) for park in self.tokens}


def new_outline(
    board: Board, most_parks: int, openness: Openness, random: Random
) -> Outline | None:
    """Random live parks with their tokens and gaps, or None if they are not as `openness` asks."""
    live, gaps = _live_parks(board, min(random.choice(_LIVE_PARKS), most_parks), openness, random)
    if len(live) < openness.least_parks:
        return None
    tokens = _live_tokens(board, live, openness.scarcest, random)
    return Outline(board, tokens, gaps) if tokens else None


def new_draft(
    outline: Outline,
    tile_set: TileSet,
    openness: Openness,
    held_back: Sequence[Tile],
    random: Random,
) -> Position | None:
    """A random draft in which the hero keeps `held_back`, or None if no game could reach it."""
    board, tokens, gaps = outline
    players = setup.COLOURS[: board.players]
    hero = random.choice(players)
    land = [space for space in board.land if space not in gaps]
    pieces: list[Placed] = []
    for seat, player in enumerate(sorted(players, key=lambda name: name != hero)):
        share = (len(land) - len(pieces)) // (len(players) - seat)
        kept, any_under = (held_back, not openness.loose_tools) if player == hero else ((), True)
        pieces += _land_tiles(player, tile_set, share, kept, any_under, random)
    if len(pieces) < len(land):
        return None
    special = (it for it in pieces if it.owner == hero and it.tile.kind in SPECIAL_KINDS)
    kept_far = set(special) if openness.loose_tools else set()
    tiles = _spread(board, tokens, land, pieces, kept_far, random)
    resolved = [park for park in board.parks if park not in tokens]
    for player in players:
        free = [tile for tile in tile_set.tiles if player != hero or tile not in held_back]
        areas: list[Collection[Space]] = [tokens, board.parks, board.parks]
        chance = _CHANCE_OF_A_BOAT
        if openness.near_boats and player != hero:
            areas, chance = [tokens], _CHANCE_OF_A_NEAR_BOAT
        elif openness.loose_tools and resolved:
            areas = [resolved]
        _launch_boats(board, areas, chance, tiles, player, free, random)
    hand = tuple(unplayed(tile_set, tiles, hero))
    if len(hand) < HAND_SIZE:
        return None
    return Position(
        board, players, hero, tokens, tiles, {hero: hand}, {hero: ()}, tile_set=tile_set
    )


def unplayed(tile_set: TileSet, tiles: Mapping[Space, Placed], player: str) -> list[Tile]:
    left = list(tile_set.tiles)
    for placed in tiles.values():
        if placed.owner == player:
            left.remove(placed.tile)
            if placed.under:
                left.remove(placed.under)
    return left


def is_idle(placed: Placed, parks: Sequence[Space], tokens: Tokens) -> bool:
    """Whether it is a typed tile that counts for nothing at any of these parks."""
    return placed.tile.kind in TYPED and not any(
        contest.own_strength(placed, token) for park in parks for token in tokens.get(park, ())
    )


def _live_parks(
    board: Board, count: int, openness: Openness, random: Random
) -> tuple[list[Space], set[Space]]:
    """Parks that lie together, and the gaps that keep them open. No gap touches another park."""
    beside = parks_beside(board)
    large = random.random() < openness.large_park
    centre = random.choice(
        [park for park, size in board.parks.items() if size > large] or [*board.parks]
    )
    live = Counter[Space]()  # each park's gaps
    gaps = set()
    for _, space in sorted((far + 3 * random.random(), at) for far, at in _nearest(board, centre)):
        new = [park for park in beside[space] if park not in live]
        if any(live[park] == openness.most_gaps for park in beside[space]):
            continue
        if len(live) + len(new) <= count and (new or random.random() < openness.another_gap):
            live.update(beside[space])
            gaps.add(space)
    return sorted(live, key=board.order.__getitem__), gaps


def _live_tokens(
    board: Board, live: list[Space], scarcest: int | None, random: Random
) -> Tokens | None:
    """Tokens of every type for the live parks, or None if none were drawn."""
    for _ in range(_DRAWS_OF_TOKENS if scarcest else 1):
        tokens = {park: tuple(sorted(random.sample(TOKENS, board.parks[park]))) for park in live}
        fewest = min(sum(token in held for held in tokens.values()) for token in TOKENS)
        if fewest and scarcest in (None, fewest):
            return tokens
    return None


@cache
def _nearest(board: Board, centre: Space) -> list[tuple[float, Space]]:
    return sorted((dist(coordinates(at), coordinates(centre)), at) for at in board.land)[:20]


def _land_tiles(
    player: str,
    tile_set: TileSet,
    count: int,
    held_back: Sequence[Tile],
    any_under: bool,
    random: Random,
) -> list[Placed]:
    left = list((Counter(tile_set.tiles) - Counter(held_back)).elements())
    cover = next((tile for tile in left if tile.kind is Kind.COVER), None)
    left = [tile for tile in left if tile.kind not in (Kind.BOAT, Kind.COVER)]
    # Left in the hero's hand unplanned, a move or draw tile would open too many ways to win.
    left.sort(key=lambda tile: random.random() - 0.3 * (tile.kind in (Kind.MOVE, Kind.DRAW)))
    pieces = [Placed(player, tile) for tile in left[:count]]
    coverable = [it for it in pieces if any_under or it.tile.kind not in SPECIAL_KINDS]
    if cover and coverable and random.random() < _CHANCE_OF_A_COVER:
        weakest = min(coverable, key=lambda placed: placed.tile.strength or cover.strength)
        pieces[pieces.index(weakest)] = Placed(player, cover, under=weakest.tile)
    return pieces


def _spread(
    board: Board,
    tokens: Tokens,
    land: list[Space],
    pieces: list[Placed],
    kept_far: set[Placed],
    random: Random,
) -> dict[Space, Placed]:
    """The pieces laid on the land. Spaces by live parks get tiles that count there."""
    beside = parks_beside(board)
    near = [space for space in land if not tokens.keys().isdisjoint(beside[space])]
    random.shuffle(near)
    random.shuffle(pieces)
    tiles = {}
    for space in near:
        fitting = (
            index
            for index, placed in enumerate(pieces)
            if placed not in kept_far and not is_idle(placed, beside[space], tokens)
        )
        tiles[space] = pieces.pop(next(fitting, 0))
    random.shuffle(pieces)
    tiles.update(zip([space for space in land if space not in tiles], pieces, strict=True))
    for space, placed in tiles.items():
        if placed.tile.kind is Kind.COPY:
            tiles[space] = placed._replace(facing=_aim(board, tiles, space, random))
    return tiles


def _aim(board: Board, tiles: Mapping[Space, Placed], space: Space, random: Random) -> Direction:
    """A direction for a copy: at a strong tile, or now and then at a gap."""

    def appeal(faced: Space) -> float:
        if_empty = 1.5 if faced in board.land else -9
        return (tiles[faced].tile.strength if faced in tiles else if_empty) + 2 * random.random()

    return Direction(board.ring[space].index(max(board.neighbours[space], key=appeal)))


def _launch_boats(
    board: Board,
    areas: Sequence[Collection[Space]],
    chance: float,
    tiles: dict[Space, Placed],
    player: str,
    free: Sequence[Tile],
    random: Random,
) -> None:
    for boat in free:
        if boat.kind is Kind.BOAT and random.random() < chance:
            park = random.choice(list(random.choice(areas)))
            water = [at for at in board.neighbours[park] if at in board.water and at not in tiles]
            if water:
                tiles[random.choice(water)] = Placed(player, boat)
