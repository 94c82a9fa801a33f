"""Hanami positions that are harder, or larger, than a given one."""

from collections.abc import Iterator
from dataclasses import replace

from rules.hanami.board import Board, Layout, Space, coordinates, space_name
from rules.hanami.model import Ability, Position
from rules.hanami.tiles import Kind


def with_other_abilities(position: Position) -> Iterator[tuple[str, Position]]:
    for ability in Ability:
        if ability is not Ability.TORII:
            abilities = {**position.abilities, position.to_move: ability}
            yield ability.value, replace(position, abilities=abilities)


def with_draw_tile(position: Position) -> Position:
    """The draw tile takes the place of the weakest fast tile, which goes to the pile."""
    mover, draw = position.to_move, position.tile_set[Kind.DRAW]
    hand = [tile for tile in position.hands[mover] if tile]
    if draw in hand:
        return position
    out = min(hand, key=lambda tile: (not tile.fast, tile.strength))
    hand[hand.index(out)] = draw
    pile = (*(tile for tile in position.piles[mover] if tile != draw), out)
    return replace(
        position,
        hands={**position.hands, mover: tuple(hand)},
        piles={**position.piles, mover: pile},
    )


def repeated(position: Position, times: int) -> Position:
    """So many copies of the board, one under another, each with the same tiles and tokens."""
    layout = position.board.layout
    height = 1 + max(coordinates(space)[1] for space in layout.spaces)

    def lowered(space: Space, copy: int) -> Space:
        column, row = coordinates(space)
        return space_name(column, row + copy * height)

    copies = range(times)
    cells = tuple(
        cell._replace(space=lowered(cell.space, n)) for n in copies for cell in layout.cells
    )
    return replace(
        position,
        board=Board(Layout(cells), position.board.players),
        tokens={lowered(park, n): held for n in copies for park, held in position.tokens.items()},
        tiles={lowered(space, n): tile for n in copies for space, tile in position.tiles.items()},
    )
