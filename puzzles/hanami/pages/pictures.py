"""A Hanami puzzle's diagrams, each with words that say all that it shows."""

from collections.abc import Iterable, Iterator

from puzzles.book.content import Picture
from rules.drawing.svg import XY
from rules.english import counted, listed
from rules.hanami.board import Direction, Space, Terrain, coordinates
from rules.hanami.model import Ability, Position
from rules.hanami.tiles import NUMBERED, Kind, Tile
from rules.hanami.views.picture.focus import around_park, can_aim_a_copy, far_spaces, pile_contents
from rules.hanami.views.picture.puzzle import (
    plan_diagram,
    position_after,
    puzzle_diagram,
    solution_diagram,
)
from solver.hanami.answer import Solution

_COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")


def puzzle_picture(position: Position, room: XY) -> Picture:
    return Picture(puzzle_diagram(position, room), "\n".join(_puzzle_lines(position)))


def solution_picture(position: Position, solution: Solution, room: XY) -> Picture:
    after = position_after(position, solution.actions)
    steps = (f"{n}, {move_text(action)}" for n, action in enumerate(solution.actions, 1))
    lines = [f"The board after your actions, before any token is taken: {'; '.join(steps)}."]
    for park in _in_order(after.tokens):
        gaps = _gaps(after, park)
        if solution.is_plan or not gaps:
            lines.append(_park(after, park))
        else:
            lines.append(f"Park {park} stays open, with {counted(len(gaps), 'gap')}.")
    draw = plan_diagram if solution.is_plan else solution_diagram
    return Picture(draw(position, solution.actions, room), "\n".join(lines))


def move_text(move: object) -> str:
    return str(move).replace("-", " ")  # as in `green tea`, which the notation accepts too


def _puzzle_lines(position: Position) -> Iterator[str]:
    parks, board = _in_order(position.tokens), position.board
    yield f"The board has {counted(len(parks), 'park')} with tokens: {listed(parks)}."
    yield from (_park(position, park) for park in parks)
    near = set().union(*(around_park(position, park) for park in parks))
    beside = {space for park in parks for space in board.neighbours[park]}
    touched = {space: _parks_at(position, space) for space in _in_order(beside)}
    if shared := [f"{s} touches {listed(some)}" for s, some in touched.items() if len(some) > 1]:
        yield f"Some spaces count at more than one park: {'; '.join(shared)}."
    land = [space for space in _in_order(near) if board.terrain[space] is Terrain.LAND]
    if can_aim_a_copy(position):
        for gap in (space for space in land if space in beside and space not in position.tiles):
            yield f"A copy at {gap} can face: {_around(position, gap)}."
    if position.abilities.get(position.to_move) is Ability.BICYCLE:
        # The neighbours of the outermost spaces cannot matter.
        inner = (s for s in land if near.issuperset(set(board.neighbours[s]) & set(board.land)))
        yield from (f"For the bicycle, {s} has around it: {_around(position, s)}." for s in inner)
    if far := _in_order(far_spaces(position, near)):
        yield f"Elsewhere, beside no such park: {'; '.join(_space(position, s) for s in far)}."
    held = [tile for tile in position.hands[position.to_move] if tile]
    yield f"You hold {listed(map(_tile, held)) or 'no tile'}."
    if any(tile.kind is Kind.DRAW for tile in held):
        yield f"You could draw {listed(map(_tile, pile_contents(position)), 'or') or 'nothing'}."


def _in_order(spaces: Iterable[Space]) -> list[Space]:
    return sorted(spaces, key=coordinates)


def _gaps(position: Position, park: Space) -> list[Space]:
    return [space for space in position.board.land_around[park] if space not in position.tiles]


def _parks_at(position: Position, space: Space) -> list[Space]:
    return _in_order(position.tokens.keys() & position.board.neighbours[space])


def _park(position: Position, park: Space) -> str:
    gaps = _gaps(position, park)
    state = f"{counted(len(gaps), 'gap')}, at {listed(gaps)}" if gaps else "no gap"
    holds = f"Park {park} holds {listed(sorted(position.tokens[park]))}, and has {state}."
    return f"{holds} Around it: {_around(position, park)}."


def _around(position: Position, centre: Space) -> str:
    ring = zip(_COMPASS, position.board.ring[centre], strict=True)
    return "; ".join(f"{way}, {_space(position, space)}" for way, space in ring if space)


def _space(position: Position, space: Space) -> str:
    """A space's name and what is on it, and for a copy what that faces."""
    words, placed = f"{space}, {_contents(position, space)}", position.tiles.get(space)
    if placed is None or placed.face_down or placed.facing is None:
        return words
    return f"{words} facing {_faced(position, space, placed.facing)}"


def _faced(position: Position, space: Space, way: Direction) -> str:
    faced = position.board.ring[space][way]
    if faced is None:
        return f"{_COMPASS[way]}, off the board"
    return f"{_COMPASS[way]} to {faced} ({_contents(position, faced)})"


def _contents(position: Position, space: Space) -> str:
    placed, terrain = position.tiles.get(space), position.board.terrain[space]
    if placed is None:
        return "a park with tokens" if space in position.tokens else f"empty {terrain}"
    afloat = " on water" * (terrain is Terrain.WATER)
    if placed.face_down:
        return f"a face-down {placed.owner} tile{afloat}"
    if placed.as_boat:
        return f"{placed.owner} boat {placed.tile.strength} (fast){afloat}"
    return f"{placed.owner} {_tile(placed.tile)}{afloat}"


def _tile(tile: Tile) -> str:
    """A tile's name, with what its picture adds: a strength that the name lacks, and its speed."""
    strength = f" of strength {tile.strength}" * (bool(tile.strength) and tile.kind not in NUMBERED)
    return f"{tile}{strength}{' (fast)' * tile.fast}"
