"""The smallest positions that ask about one park, or about one final score."""

from collections.abc import Mapping, Sequence

from rules.hanami.board import Board, Cell, Direction, Layout, Space, beside, coordinates
from rules.hanami.game import GAME
from rules.hanami.model import Placed, Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import Kind, Token
from rules.record import Record

PARK = "C3"

Beside = tuple[Placed, Placed | None]  # a tile next to the park, and the tile that a copy faces


def lies_on_water(placed: Placed) -> bool:
    return placed.as_boat or (placed.under or placed.tile).kind is Kind.BOAT


def one_park(
    players: Sequence[str], tokens: Sequence[Token], around: Sequence[Beside]
) -> Record[Position, Turn]:
    """A surrounded park. A copy faces outwards, so that what it faces does not touch the park."""
    symbols: dict[Space, str] = {PARK: "3"}
    tiles = {}
    for direction in Direction:
        near = str(beside(PARK, direction))
        symbols[near] = "~"
        if direction >= len(around):
            continue
        for space, placed in zip(
            (near, str(beside(near, direction))), around[direction], strict=True
        ):
            symbols[space] = "~" if placed and lies_on_water(placed) else "."
            if placed:
                is_copy = placed.tile.kind is Kind.COPY
                tiles[space] = placed._replace(facing=direction if is_copy else None)
    in_order = sorted(symbols, key=lambda space: coordinates(space)[::-1])
    board = Board(Layout(tuple(Cell(space, symbols[space], 2) for space in in_order)), len(players))
    held = {PARK: tuple(sorted(tokens))}
    return Record(GAME, Position(board, tuple(players), players[0], held, tiles, partial=True))


def final_score(collected: Mapping[str, Mapping[Token, int]]) -> Record[Position, Turn]:
    """A board with no token left, so that the game is over."""
    players = tuple(collected)
    board = Board(Layout((Cell("A1", ".", 2),)), len(players))
    counts = {name: {t: n for t, n in held.items() if n} for name, held in collected.items()}
    return Record(GAME, Position(board, players, players[0], collected=counts))
