"""The chips on the table, packed into integers so that a state hashes quickly.

A *set of values* has bit 0 for the 100 up to bit 5 for the 600. A *share* is one player's chips on
one space: the set of known values, and above it a count of face-down chips. A *cell* is the four
seats' shares on one space, and a *board* is the cells of all spaces. `unseen` is laid out like a
cell, and has for each seat the values that none of their chips is known to have.
"""

from functools import lru_cache

from rules.hibachi.components import BOWLS, CHIP_VALUES

SEATS = 4
SHARE_BITS = 9
CELL_BITS = SEATS * SHARE_BITS
SHARE = (1 << SHARE_BITS) - 1
CELL = (1 << CELL_BITS) - 1
IN_BOWLS = (1 << BOWLS * CELL_BITS) - 1  # of a board; the bowls are its first spaces
KNOWN = (1 << len(CHIP_VALUES)) - 1
FACE_DOWN = KNOWN + 1  # one face-down chip, in a share
ANY_FACE_DOWN = sum((SHARE - KNOWN) << seat * SHARE_BITS for seat in range(SEATS))

BIT = {value: 1 << index for index, value in enumerate(CHIP_VALUES)}
# By set of values; highest first.
VALUES = tuple(tuple(v for v in CHIP_VALUES[::-1] if BIT[v] & bits) for bits in range(KNOWN + 1))
TOTAL = tuple(map(sum, VALUES))

_CACHED = 1 << 14


def cell_at(board: int, space: int) -> int:
    return board >> space * CELL_BITS & CELL


def with_cell(board: int, space: int, cell: int) -> int:
    shift = space * CELL_BITS
    return board & ~(CELL << shift) | cell << shift


def share_of(cell: int, seat: int) -> int:
    return cell >> seat * SHARE_BITS & SHARE


def known(cell: int, seat: int) -> int:
    return cell >> seat * SHARE_BITS & KNOWN


def face_down(cell: int, seat: int) -> int:
    return share_of(cell, seat) // FACE_DOWN


def face_down_cell(counts: tuple[int, ...]) -> int:
    """The cell with so many face-down chips of each seat."""
    return sum(count * FACE_DOWN << seat * SHARE_BITS for seat, count in enumerate(counts))


def chip_count(cell: int, seat: int) -> int:
    return known(cell, seat).bit_count() + face_down(cell, seat)


def place(space: int, seat: int) -> int:
    """How far to shift a share to put it on the board."""
    return space * CELL_BITS + seat * SHARE_BITS


def without_seat(cell: int, seat: int) -> int:
    return cell & ~(SHARE << seat * SHARE_BITS)


def total(cell: int) -> int:
    return sum(TOTAL[known(cell, seat)] for seat in range(SEATS))


@lru_cache(_CACHED)
def offers(cell: int, order: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    """The seat and price of each offer in a revealed cell, in order; `order` breaks ties.

    After each offer its owner's highest chip leaves. That changes no other player's total, so the
    order is fixed from the start.
    """
    totals = [
        (seat, sum(values[gone:]))
        for seat in order
        for values in [VALUES[known(cell, seat)]]
        for gone in range(len(values))
    ]
    return tuple(sorted(totals, key=lambda offer: -offer[1]))


@lru_cache(_CACHED)
def owners_of_face_down(cell: int) -> int:
    """The bits of `unseen` that the face-down chips of a cell depend on."""
    return sum(KNOWN << seat * SHARE_BITS for seat in range(SEATS) if face_down(cell, seat))


def owners_on_board(board: int) -> int:
    """`owners_of_face_down` for a whole board."""
    for cells in (8, 4, 2, 1):
        board |= board >> cells * CELL_BITS
    return owners_of_face_down(board & ANY_FACE_DOWN)
