"""A local position in one spelling, however it is turned, mirrored or coloured."""

from collections.abc import Collection, Iterator
from itertools import permutations

from rules.hanami.board import Space, coordinates
from rules.hanami.engine import contest
from rules.hanami.model import Position
from rules.hanami.tiles import TOKENS, Token

_Cube = tuple[int, ...]


def local_key(position: Position, parks: Collection[Space]) -> str:
    """A key for these parks and their neighbours: the shape, the tokens and each tile's strength.

    It is the same after any rotation, reflection, or renaming of the types or the rivals.
    """
    spaces = sorted({at for park in parks for at in (park, *position.board.neighbours[park])})
    shapes = list(_symmetries([_cube(space) for space in spaces]))
    contents = ([_content(position, at, types) for at in spaces] for types in permutations(TOKENS))
    return str(min(sorted(zip(shape, it, strict=True)) for it in contents for shape in shapes))


def _cube(space: Space) -> _Cube:
    column, row = coordinates(space)
    slant = row - column // 2
    return column, slant, -column - slant


def _symmetries(cells: list[_Cube]) -> Iterator[list[_Cube]]:
    """The cells in each of a hexagon's twelve symmetries, moved to one origin."""
    for first, second in permutations(range(3), 2):
        for sign in (1, -1):
            turned = [(sign * cell[first], sign * cell[second]) for cell in cells]
            left, top = min(turned)
            yield [(x - left, y - top) for x, y in turned]


def _content(position: Position, space: Space, types: tuple[Token, ...]) -> str:
    if space in position.tokens:
        return str([token in position.tokens[space] for token in types])
    if (placed := position.tiles.get(space)) is None:
        return position.board.terrain[space]
    faced = None if placed.facing is None else position.board.ring[space][placed.facing]
    strengths = [contest.strength(placed, position.tiles.get(faced or ""), t) for t in types]
    return f"{placed.owner == position.to_move} {strengths}"
