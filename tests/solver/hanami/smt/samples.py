"""Small seeded positions that a real game seldom reaches, and every action that they allow."""

import itertools
from dataclasses import replace

from rules.game import game_named
from rules.hanami import steps
from rules.hanami.board import Direction, Terrain, beside, board_from_map
from rules.hanami.model import Ability, Options, Placed, Position
from rules.hanami.tiles import TOKENS, TYPED, Kind, Tile, TileSet, standard_tiles

GAME = game_named("hanami")
PLAYERS = ("blue", "green", "red", "yellow")


def odd_tiles(rng):
    """A set with repeats, and with other strengths and speeds."""
    tiles = []
    for tile in rng.sample(sorted(set(standard_tiles().tiles)), 7) + [
        standard_tiles()[name] for name in ("move", "draw", "cover", "copy")
    ]:
        strength = rng.choice([1, 2, 9]) if tile.kind in (Kind.DRAW, Kind.COVER) else tile.strength
        if all(str(tile) != str(other) for other in tiles):
            tiles += [Tile(tile.kind, strength, rng.random() < 0.5)] * rng.choice([1, 2, 3])
    return TileSet(tuple(tiles))


def with_odd_box(rng, position):
    """The same position with strengths of up to 20, and other limits and numbers of tokens."""
    strengths = dict(enumerate([0, *sorted(rng.sample(range(1, 21), 9))]))

    def stronger(tile):
        return tile and tile._replace(strength=strengths[tile.strength])

    def in_each(held):
        return {name: tuple(map(stronger, tiles)) for name, tiles in held.items()}

    return replace(
        position,
        tiles={
            space: placed._replace(tile=stronger(placed.tile), under=stronger(placed.under))
            for space, placed in position.tiles.items()
        },
        hands=in_each(position.hands),
        piles=in_each(position.piles),
        tile_set=TileSet(tuple(map(stronger, position.tile_set.tiles))),
        token_counts=dict.fromkeys((2, 3, 4), rng.choice([1, 2, 40])),
        ability_limits={it: strengths[rng.randint(1, 4)] for it in position.ability_limits},
    )


def some_tile(rng, board, space, players, tile_set):
    tile, owner = rng.choice(tile_set.tiles), rng.choice([players[0], *players])
    wet = board.terrain[space] is Terrain.WATER
    if tile.kind is Kind.COVER:
        return Placed(owner, tile, under=rng.choice([None, *tile_set.tiles]))
    if (tile.kind is Kind.BOAT and not wet) or (wet and not tile.strength):
        return None
    facing = rng.choice(list(Direction)) if tile.kind is Kind.COPY else None
    face_down = (wet or tile.kind in TYPED) and rng.random() < 0.15
    return Placed(owner, tile, facing, wet and tile.kind is not Kind.BOAT, face_down)


def small_position(rng, columns=3, rows=3, hand=3, full=0.6):
    """Blue is to move, with a known hand and pile."""
    symbols = rng.choices(".~12-", [10, 3, 2, 2, 1], k=columns * rows)
    symbols[rng.randrange(len(symbols))] = rng.choice("123")
    lines = (" ".join(symbols[row * columns :][:columns]) for row in range(rows))
    players = PLAYERS[: rng.choice([2, 2, 3, 4])]
    board = board_from_map("\n".join(lines), len(players))
    tile_set = odd_tiles(rng) if rng.random() < 0.4 else standard_tiles()
    tiles = {
        space: some_tile(rng, board, space, players, tile_set)
        for space in (*board.land, *board.water)
        if rng.random() < full
    }
    lively = [*tile_set.tiles, *(it for it in tile_set.tiles * 2 if it.fast or not it.strength)]
    counts = {name: {it: rng.choice([0, 1, 1, 2]) for it in TOKENS} for name in players}
    return Position(
        board,
        players,
        players[0],
        tokens={park: tuple(rng.sample(TOKENS, size)) for park, size in board.parks.items()},
        tiles={space: placed for space, placed in tiles.items() if placed},
        hands={name: tuple(rng.sample(lively, rng.randint(hand // 2, hand))) for name in players},
        piles={name: tuple(rng.sample(lively, rng.randint(0, 3))) for name in players},
        collected={name: {it: n for it, n in mine.items() if n} for name, mine in counts.items()},
        ties=tuple(rng.choices(TOKENS, k=rng.choice([0, 1, 2, 3, 3]))),
        abilities={name: rng.choice(list(Ability)) for name in players if rng.random() < 0.8},
        passes=rng.choice([0, 0, len(players) - 1]),
        options=Options(
            rng.choice(["re-aim", "keep-direction"]), rng.choice(["allowed", "forbidden"])
        ),
        partial=rng.random() < 0.3,
        tile_set=tile_set,
    )


def half_hidden(rng, position):
    """The same position, with some hands, tiles in hand and piles left out."""
    hands = {
        name: tuple(tile if rng.random() < 0.7 else None for tile in hand)
        for name, hand in position.hands.items()
        if rng.random() < 0.7
    }
    piles = {name: pile for name, pile in position.piles.items() if rng.random() < 0.5}
    return replace(position, hands=hands, piles=piles)


def placements(position, tiles, spaces):
    def facings(space):
        return filter(None, (beside(space, way) for way in Direction))

    for tile, space in itertools.product(dict.fromkeys(tiles), spaces):
        if tile.kind is Kind.MOVE:
            for target in spaces:
                yield steps.Move(space, target)
                yield from (steps.Move(space, target, facing) for facing in facings(target))
        elif tile.kind is Kind.COPY:
            yield from (steps.Place(tile, space, facing) for facing in facings(space))
        else:
            yield steps.Place(tile, space)


def ability_uses(position, ability, tiles, spaces):
    ends = [(token, park) for park, there in position.tokens.items() for token in there]
    pairs, laid = itertools.product(spaces, repeat=2), itertools.product(sorted(set(tiles)), spaces)
    match ability:
        case Ability.TORII | Ability.FRUIT_SANDWICH:
            return [steps.SwapTokens(ability, *a, *b) for a, b in itertools.product(ends, repeat=2)]
        case Ability.TAKOYAKI:
            return [steps.Takoyaki(*pair) for pair in itertools.product(TOKENS, repeat=2)]
        case Ability.TAIYAKI | Ability.DANGO:
            use = steps.Taiyaki if ability is Ability.TAIYAKI else steps.Dango
            return [use(*pair) for pair in laid]
        case Ability.AKKOROKAMUI | Ability.RAINY_DAY:
            return [steps.TurnDown(ability, space) for space in spaces]
        case Ability.GREEN_TEA | Ability.BICYCLE:
            use = steps.GreenTea if ability is Ability.GREEN_TEA else steps.Bicycle
            return [use(*pair) for pair in pairs]
    return []


def ruled(position, actions):
    """The procedural engine's ruling on one turn."""
    return GAME.adjudicate(position, [steps.Turn(position.to_move, tuple(actions))])
