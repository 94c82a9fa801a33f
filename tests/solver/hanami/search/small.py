"""Small seeded positions near the end of a game, crowded with awkward tiles."""

from dataclasses import replace
from random import Random

from rules.hanami.board import Direction, board_from_map
from rules.hanami.model import Ability, Options, Placed, Position
from rules.hanami.tiles import NUMBERED, TOKENS, TYPED, Kind, Tile, TileSet, standard_tiles

STANDARD = standard_tiles()
ODD = TileSet(
    (
        *(Tile(kind, 1) for kind in sorted(TYPED)),
        Tile(Kind.RICE, 2, fast=True),
        Tile(Kind.CAT, 1),
        Tile(Kind.CAT, 2, fast=True),
        Tile(Kind.BOAT, 2, fast=True),
        *[Tile(Kind.DRAW, 2, fast=True), Tile(Kind.COVER, 2, fast=True)] * 2,
        *[Tile(Kind.MOVE), Tile(Kind.COPY)] * 2,
    )
)
AWKWARD = (Kind.MOVE, Kind.COPY, Kind.COVER, Kind.DRAW)
ABILITIES = (None, *Ability)


def small_position(seed, tile_set=None):
    rng = Random(seed)
    players = ("blue", "green", "red", "yellow")[: rng.choice((2, 2, 2, 3, 4))]
    board = _board(rng, len(players))
    mover = rng.choice(players)
    usual = ODD if rng.random() < 0.2 else STANDARD
    tile_set = tile_set or usual
    ability = ABILITIES[seed % len(ABILITIES)]
    hand = [_tile(rng, tile_set) for _ in range(rng.choice((1, 2, 2, 3, 3, 3, 4)))]
    if rng.random() < 0.25:
        hand[0] = tile_set["draw"]
    tokens = {
        park: tuple(rng.sample(TOKENS, rng.randint(1, size)))
        for park, size in board.parks.items()
        if rng.random() < 0.9
    }
    return Position(
        board,
        players,
        mover,
        tokens=tokens,
        tiles=_tiles(rng, board, (*players, mover), tile_set, ability),
        hands={mover: tuple(hand)},
        piles={mover: tuple(_tile(rng, tile_set) for _ in range(rng.choice((0, 1, 1, 2, 2, 3))))},
        collected={
            player: {token: count for token in TOKENS if (count := rng.choice((0, 1, 1, 1, 2)))}
            for player in players
        },
        ties=tuple(rng.choices(TOKENS, k=rng.choice((0, 1, 2, 2, 3, 3, 3)))),
        abilities={mover: ability} if ability else {},
        passes=rng.choice((0, len(players) - 1)),
        options=Options(
            moved_copy=rng.choice(("re-aim", "keep-direction")),
            same_turn_target=rng.choice(("allowed", "allowed", "forbidden")),
        ),
        partial=len(set().union(*tokens.values())) < len(TOKENS) or rng.random() < 0.2,
        tile_set=tile_set,
    )


def _board(rng, players):
    columns, rows = rng.choice(((3, 3), (4, 3), (5, 3), (4, 4), (6, 2), (7, 2)))
    cells = rng.choices(".~-", (7, 2, 0.5), k=columns * rows)
    for index in rng.sample(range(len(cells)), rng.randint(1, 4)):
        cells[index] = rng.choice("11223")
    lines = (" ".join(cells[row * columns : (row + 1) * columns]) for row in range(rows))
    return board_from_map("\n".join(lines), players)


def _tile(rng, tile_set):
    if rng.random() < 0.35:
        return tile_set[rng.choice(AWKWARD)]
    return rng.choice(tile_set.tiles)


def _tiles(rng, board, owners, tile_set, ability):
    tiles = {}
    empty = rng.sample(board.land, min(len(board.land), rng.choice((0, 1, 2, 2, 3, 3, 4, 4))))
    ashore = [tile for tile in tile_set.tiles if tile.kind is not Kind.BOAT]
    if ability in (Ability.GREEN_TEA, Ability.RAINY_DAY):
        ashore += [tile for tile in ashore if tile.kind is Kind.RICE] * 5
    for space in board.land:
        if space not in empty:
            tile = tile_set["copy"] if rng.random() < 0.2 else rng.choice(ashore)
            facing = rng.choice(list(Direction)) if tile.kind is Kind.COPY else None
            down = tile.kind in TYPED and rng.random() < 0.05
            tiles[space] = Placed(rng.choice(owners), tile, facing, face_down=down)
    for space in board.water:
        if rng.random() < (0.8 if ability is Ability.AKKOROKAMUI else 0.45):
            tile = rng.choice([tile for tile in tile_set.tiles if tile.strength])
            as_boat = tile.kind not in (Kind.BOAT, Kind.COVER)
            tiles[space] = Placed(rng.choice(owners), tile, as_boat=as_boat)
    return tiles


def boxed_position(seed):
    """One with a box of any strengths and speeds, and other limits for the abilities."""
    rng = Random(f"box {seed}")
    strengths = rng.sample(range(1, rng.choice((4, 6, 21))), 3)
    tiles = [
        Tile(kind, strength, kind is Kind.BOAT or rng.random() < 0.3)
        for kind in sorted(NUMBERED)
        for strength in rng.sample(strengths, 2)
    ]
    tiles += [Tile(kind, rng.choice(strengths), fast=True) for kind in (Kind.DRAW, Kind.COVER)]
    position = small_position(seed, TileSet((*tiles, Tile(Kind.MOVE), Tile(Kind.COPY))))
    limits = {ability: rng.choice(strengths) for ability in position.ability_limits}
    ability = rng.choice([*limits, *position.abilities.values()])
    return replace(position, ability_limits=limits, abilities={position.to_move: ability})


def drawing_position(seed):
    """One with a draw tile and several tiles to draw, where the game is close to its end."""
    position, rng = small_position(seed), Random(f"draw {seed}")
    mover, tile_set = position.to_move, position.tile_set
    hand = (tile_set["draw"], *position.hands[mover][1 : rng.choice((1, 1, 2, 3))])
    pile = tuple(rng.sample(tile_set.tiles, rng.choice((2, 2, 3))))
    collected = {player: dict.fromkeys(TOKENS, 1) for player in position.players}
    changes = {"hands": {mover: hand}, "piles": {mover: pile}, "collected": collected}
    return replace(position, **changes, ties=tuple(rng.choices(TOKENS, k=3)))
