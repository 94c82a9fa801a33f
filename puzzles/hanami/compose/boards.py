"""The boards of a box, as the composer needs them."""

from dataclasses import replace
from functools import lru_cache

from rules.hanami.board import Board
from rules.hanami.tiles import TOKENS


@lru_cache(maxsize=16)
def without_spare_room(board: Board, per_type: int) -> Board:
    """The board with its parks made smaller until the tokens just fill them.

    The composer takes every park to start full. A game on this board is also one on the real one.
    """
    sizes = dict(board.parks)
    spare = sum(sizes.values()) - per_type * len(TOKENS)
    if not spare:
        return board
    for _ in range(spare):
        sizes[max(sizes, key=sizes.__getitem__)] -= 1
    cells = (
        cell._replace(symbol=str(sizes[cell.space])) if cell.space in sizes else cell
        for cell in board.layout.cells
    )
    return replace(board.layout, cells=tuple(cells)).board(board.players)
