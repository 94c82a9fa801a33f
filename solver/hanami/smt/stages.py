"""The Z3 half of the proofs that the engines are equal.

Each function takes what the procedural engine gave for every input of one stage. It returns None
if Z3 proves that its encoding gives the same for all of them, or else an input where it does not.
Rulings add up in bit-vectors and solving in unary, so numbers are checked in both forms.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from rules.hanami.board import Direction
from rules.hanami.model import Placed
from rules.hanami.tiles import TOKENS, Tile, Token
from solver.budget import Budget
from solver.hanami.smt import awards, ending
from solver.hanami.smt.encoding import KINDS, cell_terms
from solver.hanami.smt.state import Cell, Face
from solver.smt.choice import OneOf
from solver.smt.proving import Row, differing_key, variables_for
from solver.smt.session import Undetermined
from solver.smt.terms import Bool, Num, flag, number
from solver.smt.unary import as_unary

K = TypeVar("K")

Triple = tuple[int, int, int]
Seats = tuple[int, ...]
Facing = tuple[Placed, Placed | None]  # a tile, and what lies on the space that it faces
Beside = tuple[tuple[int, int], ...]  # for each tile by a park: its owner's seat, what it adds
Encoding = Callable[[Sequence[Num]], Sequence[Bool | Num]]

_AS_PINNED = 7  # the least range that a pinned number has


def tile_worth(table: Mapping[Facing, Triple], budget: Budget) -> Facing | None:
    """What a tile adds towards each of the three tokens, whatever lies where it does not face."""
    tiles = [placed for pair in table for placed in pair if placed]
    owners = sorted({placed.owner for placed in tiles})
    most = max((tile.strength for it in tiles for tile in (it.tile, it.under) if tile), default=0)
    cell, faced, *others = (_any_cell(owners, most) for _ in range(2 + len(Direction)))
    ring = [faced.when(cell.facing[way], others[way]) for way in Direction]
    outputs = [awards.worth(cell, ring).towards(token) for token in TOKENS]
    cases = (
        (key, _cell_row(key[0], owners) + _cell_row(key[1], owners), result)
        for key, result in table.items()
    )
    return differing_key([*cell_terms(cell), *cell_terms(faced)], outputs, cases, budget)


def sums(table: Mapping[Beside, tuple[int, ...]], budget: Budget) -> Beside | None:
    """Each seat's strength, from up to six tiles."""

    def encoding(players: int) -> Encoding:
        return lambda row: [
            awards.strength(
                (seat.eq(it), adds) for seat, adds in zip(row[::2], row[1::2], strict=True)
            )
            for it in range(players)
        ]

    for players in sorted({len(result) for result in table.values()} or {0}):
        cases = (
            (key, _flat(key), result) for key, result in table.items() if len(result) == players
        )
        if (key := _compare(cases, encoding(players), budget)) is not None:
            return key
    return None


def leader(table: Mapping[Row, int | None], budget: Budget) -> Row | None:
    """The seat that collects a token, from each seat's strength."""
    return _compare(_one_seat(table), awards.leaders, budget)


def point(table: Mapping[Row, int | None], budget: Budget) -> Row | None:
    """The seat that takes a type's victory point, from each seat's tokens of that type."""
    return _compare(_one_seat(table), ending.majority, budget)


def standing(
    table: Mapping[tuple[Triple, Triple], Triple], budget: Budget
) -> tuple[Triple, Triple] | None:
    """Points, other tokens and all tokens, from a player's tokens and which points they took."""

    def encoding(row: Sequence[Num]) -> Sequence[Num]:
        mine, taken = _threes(row)
        return ending.standing(_by_token(mine), {it: n > 0 for it, n in _by_token(taken).items()})

    return _compare(((key, _flat(key), result) for key, result in table.items()), encoding, budget)


def winners(table: Mapping[tuple[Triple, ...], Seats], budget: Budget) -> tuple[Triple, ...] | None:
    """The winning seats, from each seat's points, other tokens and all tokens."""
    return _compare(_some_seats(table), lambda row: ending.ranked_first(_threes(row)), budget)


def scoring(table: Mapping[tuple[Triple, ...], Seats], budget: Budget) -> tuple[Triple, ...] | None:
    """The winning seats, from each seat's tokens by type: the three stages joined."""

    def encoding(row: Sequence[Num]) -> Sequence[Bool]:
        collected = {str(seat): _by_token(mine) for seat, mine in enumerate(_threes(row))}
        return list(ending.winners(collected).values())

    return _compare(_some_seats(table), encoding, budget)


def _compare(cases: Iterable[tuple[K, Row, Row]], encoding: Encoding, budget: Budget) -> K | None:
    """Each case is a key, its inputs and its results. Inputs of one length are proved together."""
    by_length = defaultdict(list)
    for key, row, result in cases:
        by_length[len(row)].append((key, row, result * 2))  # once in bits, and once in unary
    if not by_length:
        raise Undetermined("the table has no rows, so the proof would be empty")
    for _, group in sorted(by_length.items()):
        inputs = variables_for((row for _, row, _ in group), _AS_PINNED)
        outputs = [*encoding(inputs), *encoding([as_unary(term) for term in inputs])]
        if (differing := differing_key(inputs, outputs, group, budget)) is not None:
            return differing
    return None


def _one_seat(table: Mapping[Row, int | None]) -> Iterable[tuple[Row, Row, Row]]:
    for row, seat in table.items():
        yield row, row, tuple([it == seat for it in range(len(row))])


def _some_seats(
    table: Mapping[tuple[Triple, ...], Seats],
) -> Iterable[tuple[tuple[Triple, ...], Row, Row]]:
    for key, seats in table.items():
        yield key, _flat(key), tuple([it in seats for it in range(len(key))])


def _flat(groups: Iterable[Row]) -> Row:
    return sum(groups, ())


def _threes(row: Sequence[Num]) -> list[Sequence[Num]]:
    return [row[start : start + 3] for start in range(0, len(row), 3)]


def _by_token(counts: Sequence[Num]) -> dict[Token, Num]:
    return dict(zip(TOKENS, counts, strict=True))


def _any_cell(owners: Sequence[str], most: int) -> Cell:
    face, under = (Face(OneOf.free(KINDS), number(max(most, _AS_PINNED)), flag()) for _ in range(2))
    return Cell(flag(), OneOf.free(owners), face, OneOf.free(Direction), flag(), flag(), under)


def _cell_row(placed: Placed | None, owners: Sequence[str]) -> Row:
    """The values of `cell_terms`."""

    def face(tile: Tile | None) -> Row:
        return (0, 0, 0) if tile is None else (KINDS.index(tile.kind) + 1, tile.strength, tile.fast)

    if placed is None:
        return (0,) * len(cell_terms(Cell()))
    facing = 0 if placed.facing is None else placed.facing + 1
    faces = (*face(placed.tile), *face(placed.under))
    return 1, owners.index(placed.owner) + 1, *faces, facing, placed.as_boat, placed.face_down
