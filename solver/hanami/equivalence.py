"""Proofs that the engines are equal on a park's contest and on final scoring, stage by stage."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations_with_replacement, product
from random import Random

from rules import limits
from rules.english import listed
from rules.hanami.board import Direction
from rules.hanami.box import HanamiBox
from rules.hanami.engine import contest, scoring
from rules.hanami.engine.setup import COLOURS
from rules.hanami.model import Placed, Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import TOKENS, Kind, Tile, TileSet, Token
from rules.record import Record
from solver.disagreement import ruled_differently
from solver.hanami.situations import PARK, Beside, final_score, one_park
from solver.hanami.smt import stages as encoded
from solver.proof import Proof
from solver.stage_proofs import Row, StageCheck, exhaustive, sampled

Example = Record[Position, Turn]

# A box may have far more than ours. These keep its tables to about the size of our own.
_MOST_STRENGTHS = 4
_MOST_AMONG_MANY = 24  # a total at a park with three or four players
_MOST_SHARED = 20  # tokens of a type
_EXAMPLES_TRIED = 300


def proofs(full: bool, box: HanamiBox) -> list[Proof]:
    tiles = box.tile_set
    every = sorted({0, *(tile.strength for tile in tiles.tiles)})
    some = [0, *every[1:][-_MOST_STRENGTHS:]]
    at_a_park = every[-1] * len(Direction)
    shared = {players: min(count, _MOST_SHARED) for players, count in box.token_counts.items()}
    in_order, any_order = (4, (2, 3, 4)) if full else (2, (2,))
    totals = {2: at_a_park} | (dict.fromkeys((3, 4), _MOST_AMONG_MANY) if full else {3: 16, 4: 7})
    most = max(shared.values()) if full else shared[2]
    ranks = {2: 6, 3: 4, 4: 3} if full else {2: 4, 3: 2, 4: 2}
    supply = {2: 7, 3: 4, 4: 3} if full else {2: 4, 3: 2}
    parks = 5_000 if full else 100
    return [
        exhaustive(
            "hanami.equal-tile-worth",
            "The engines count every tile alike, for each type of token.",
            "every tile of the set: plain, as a boat, face down or under a cover; and a copy "
            "facing, in each direction, nothing or any of these, its owner's or a rival's",
            StageCheck(_worth, encoded.tile_worth, partial(_worth_example, tiles)),
            partial(_tiles_and_faced, tiles),
        ),
        exhaustive(
            "hanami.equal-sums",
            "The engines add a park's tiles up to the same totals.",
            f"4 players with up to 2 tiles of any strength in the set; with strengths "
            f"{listed(some)}, 4 players with up to {in_order} tiles in every order, and "
            f"up to {any_order[-1]} players with every set of six tiles",
            StageCheck(_sums, encoded.sums, partial(_sums_example, tiles)),
            *(partial(_ordered_tiles, every, count) for count in (1, 2)),
            *(partial(_ordered_tiles, some, count) for count in range(3, in_order + 1)),
            *(partial(_six_tiles, some, players) for players in any_order),
        ),
        exhaustive(
            "hanami.equal-leader",
            "The engines give a token to the same player, or both tie it.",
            _by_players(totals, "totals to"),
            StageCheck(_leader, encoded.leader, _leader_example),
            *(partial(product, range(top + 1), repeat=players) for players, top in totals.items()),
        ),
        exhaustive(
            "hanami.equal-majority",
            "The engines give a type's victory point to the same player, or to nobody.",
            _by_players(shared, "sharing, of one type, up to"),
            StageCheck(
                _majority,
                encoded.point,
                lambda row: _score_record([(count, 0, 0) for count in row]),
            ),
            *(partial(_shares, players, count) for players, count in shared.items()),
        ),
        exhaustive(
            "hanami.equal-standing",
            "The engines count the same points, other tokens and all tokens for a player.",
            f"0 to {most} tokens of each type; any points taken",
            StageCheck(_standing, encoded.standing, _score_example),
            lambda: product(product(range(most + 1), repeat=3), product((0, 1), repeat=3)),
        ),
        exhaustive(
            "hanami.equal-tie-breaks",
            "The engines pick the same winners from the players' standings.",
            _by_players(ranks, "each of the three figures below"),
            StageCheck(_winners, encoded.winners, _score_example),
            *(partial(_standings, players, top) for players, top in ranks.items()),
        ),
        exhaustive(
            "hanami.equal-scoring",
            "The engines name the same winners from the tokens collected: the stages joined.",
            _by_players(supply, "sharing, of each type, up to"),
            StageCheck(_scored, encoded.scoring, _score_record),
            *(partial(_collections, players, count) for players, count in supply.items()),
        ),
        sampled(
            "hanami.equal-parks",
            "The whole engines award a whole park alike, with copies and covers.",
            f"{parks:,} seeded parks, out of about 10^12",
            lambda: (_random_park(tiles, Random(seed)) for seed in range(parks)),
        ),
    ]


def _by_players(bounds: dict[int, int], words: str) -> str:
    return "; ".join(f"{players} players, {words} {bound}" for players, bound in bounds.items())


def _of_kind(tiles: TileSet, kind: Kind) -> list[Tile]:
    return [tile for tile in tiles.by_name.values() if tile.kind is kind]


def _placements(tiles: TileSet, owner: str) -> Iterator[Placed]:
    for tile in tiles.by_name.values():
        placed = Placed(owner, tile, Direction.N if tile.kind is Kind.COPY else None)
        yield placed
        yield placed._replace(face_down=True)
        yield from (Placed(owner, cover, under=tile) for cover in _of_kind(tiles, Kind.COVER))
        if tile.strength:
            yield placed._replace(as_boat=True)
            yield placed._replace(as_boat=True, face_down=True)


def _tiles_and_faced(tiles: TileSet) -> Iterator[Beside]:
    own, rivals = (list(_placements(tiles, owner)) for owner in COLOURS[:2])
    yield from ((placed, None) for placed in own)
    for copy, way, faced in product(_of_kind(tiles, Kind.COPY), Direction, [None, *own, *rivals]):
        yield Placed(COLOURS[0], copy, way), faced


def _worth(row: Beside) -> Row:
    """What a tile counts for each token. A real board is used, to cover finding the faced tile."""
    filler: list[Beside] = [(_cat(0, 0), None)] * (row[0].facing or 0)
    position = one_park(COLOURS[:2], TOKENS, [*filler, row]).position
    tile = contest.touching(position.board, position.tiles, PARK)[-1]
    return tuple(contest.strength(tile.placed, tile.faced, token) for token in TOKENS)


def _cat(seat: int, strength: int) -> Placed:
    return Placed(COLOURS[seat], Tile(Kind.CAT, strength) if strength else Tile(Kind.MOVE))


def _disagreeing(examples: Iterable[Example]) -> Example:
    """The first example on which the engines differ, or else the first. A fault may not show."""
    remaining = iter(examples)
    first = next(remaining)
    return next(filter(ruled_differently, chain([first], remaining)), first)


def _park(tiles: TileSet, players: Sequence[str], around: Sequence[Beside]) -> Example:
    record = one_park(players, TOKENS, around)
    return replace(record, position=replace(record.position, tile_set=tiles))


def _worth_example(tiles: TileSet, row: Beside) -> Example:
    strongest = max(tile.strength for tile in tiles.tiles)
    against = ([row, (_cat(1, strength), None)] for strength in range(strongest + 1))
    return _disagreeing(_park(tiles, COLOURS[:2], around) for around in against)


def _ordered_tiles(strengths: Sequence[int], count: int) -> Iterable[Row]:
    return product(product(range(len(COLOURS)), strengths), repeat=count)


def _six_tiles(strengths: Sequence[int], players: int) -> Iterable[Row]:
    tiles = product(range(players), strengths)
    return combinations_with_replacement(tiles, len(Direction))


def _sums(row: Row) -> Row:
    return tuple(contest.add_up([(COLOURS[seat], adds) for seat, adds in row], COLOURS).values())


def _sums_example(tiles: TileSet, row: Row) -> Example:
    examples = [one_park(COLOURS, [Token.RICE], [(_cat(*tile), None) for tile in row])]
    examples += (_random_park(tiles, Random(seed)) for seed in range(_EXAMPLES_TRIED))
    return _disagreeing(examples)


def _leader(totals: Row) -> int | None:
    leader = contest.leader(dict(zip(COLOURS, totals, strict=False)))
    return None if leader is None else COLOURS.index(leader)


def _leader_example(totals: Row) -> Example:
    """A park with these totals. One above the strongest tile that a file can name takes more."""
    most = limits.TILE_STRENGTH
    parts = [
        (seat, min(left, most)) for seat, n in enumerate(totals) for left in range(n, 0, -most)
    ]
    return one_park(COLOURS[: len(totals)], [Token.RICE], [(_cat(*p), None) for p in parts])


def _shares(players: int, supply: int) -> Iterator[Row]:
    return (row for row in product(range(supply + 1), repeat=players) if sum(row) <= supply)


def _collected(rows: Sequence[Row]) -> dict[str, dict[Token, int]]:
    return {COLOURS[seat]: dict(zip(TOKENS, row, strict=True)) for seat, row in enumerate(rows)}


def _majority(counts: Row) -> int | None:
    taker = scoring.score(_collected([(count, 0, 0) for count in counts])).majorities[TOKENS[0]]
    return None if taker is None else COLOURS.index(taker)


def _standing(row: Row) -> Row:
    counts, took = row
    taken = frozenset(token for token, yes in zip(TOKENS, took, strict=True) if yes)
    return tuple(scoring.standing(dict(zip(TOKENS, counts, strict=True)), taken))


def _standings(players: int, values: int) -> Iterable[Row]:
    return product(product(range(values), repeat=3), repeat=players)


def _winners(row: Row) -> Row:
    standings = {COLOURS[seat]: scoring.Standing(*figures) for seat, figures in enumerate(row)}
    return tuple(map(COLOURS.index, scoring.tie_breaks(standings)[-1][1]))


def _collections(players: int, supply: int) -> Iterator[Row]:
    by_type = product(_shares(players, supply), repeat=len(TOKENS))
    return (tuple(zip(*shares, strict=True)) for shares in by_type)


def _scored(row: Row) -> Row:
    return tuple(map(COLOURS.index, scoring.score(_collected(row)).winners))


def _score_record(rows: Sequence[Row]) -> Example:
    return final_score(_collected(rows))


def _score_example(row: Row) -> Example:
    """A final score that shows a fault. It is searched for, as not every `row` can occur."""
    random = Random(0)
    return _disagreeing(
        _score_record(
            [tuple(random.choices((0, 1, 2, 3, 7), k=3)) for _ in range(random.randint(2, 4))]
        )
        for _ in range(_EXAMPLES_TRIED)
    )


def _random_park(tiles: TileSet, random: Random) -> Example:
    players = COLOURS[: random.randint(2, 4)]
    states = [placed for player in players for placed in _placements(tiles, player)]
    copies = [Placed(player, copy) for player in players for copy in _of_kind(tiles, Kind.COPY)]

    def any_tile() -> Placed:
        return random.choice(copies if random.random() < 0.25 and copies else states)

    beside = [any_tile() for _ in range(random.randint(1, len(Direction)))]
    return _park(tiles, players, [(it, random.choice([None, *[any_tile()] * 4])) for it in beside])
