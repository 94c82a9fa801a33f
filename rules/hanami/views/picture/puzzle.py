"""A puzzle's diagram, and the same diagram with a turn played out and numbered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from rules.drawing.figure import Figure
from rules.drawing.marks import badge
from rules.drawing.svg import XY, Svg, joined, path
from rules.hanami.board import Direction, Space
from rules.hanami.model import Placed, Position
from rules.hanami.notation import direction_of
from rules.hanami.steps import (
    Action,
    Bicycle,
    Dango,
    Facing,
    GreenTea,
    Move,
    Place,
    SwapTokens,
    Taiyaki,
    TurnDown,
)
from rules.hanami.tiles import Kind, Tile
from rules.hanami.views.picture.board import board_figure, hexagon
from rules.hanami.views.picture.focus import counted_at, shore_of
from rules.hanami.views.picture.sheet import RADIUS, Sheet, Spot, cut_sheet, focused_sheet

ROOM = (680.0, 520.0)  # the size up to which a diagram's hexes keep their full size

_GLOW = "#e0d0f5"  # far from the players' colours


def puzzle_diagram(position: Position, room: XY = ROOM) -> Figure:
    return board_figure(position, focused_sheet(position, room))


def solution_diagram(position: Position, actions: Sequence[Action], room: XY = ROOM) -> Figure:
    """The parks that some legal actions decide, before any award. Numbers count the actions."""
    after = reduce(_shown_after, actions, position)
    used = {space for action in actions for space in spaces_of(action)}
    needs = {
        park: counted_at(after, park)
        for park in after.tokens
        if park in used or all(space in after.tiles for space in shore_of(after.board, park))
    }
    if not needs:
        return plan_diagram(position, actions, room)
    return _marked(after, actions, cut_sheet(after.board, needs, used, room, most_context=0))


def _marked(after: Position, actions: Sequence[Action], sheet: Sheet) -> Figure:
    glows: dict[Spot, Svg] = {}
    notes = []
    numbered: Counter[Spot] = Counter()
    for number, action in enumerate(actions, 1):
        for spot in (spot for spot in sheet.spots if spot.space in spaces_of(action)):
            # In the hex's own right corner, then in its left, and then under those.
            line, left = divmod(numbered[spot], 2)
            across = (24.5 - 7 * line) * (-1 if left else 1)
            notes.append(badge(str(number), spot.x + across, spot.y + 17 * line, 8.5))
            numbered[spot] += 1
            glows[spot] = path(hexagon(spot.x, spot.y, RADIUS - 2.5), _GLOW)
    board = board_figure(after, sheet, glows.values())
    return replace(board, body=joined([board.body, *notes]))


def plan_diagram(position: Position, opening: Sequence[Action], room: XY = ROOM) -> Figure:
    """As `solution_diagram`, but with every park, since the rest of the turn is still open."""
    return _marked(reduce(_shown_after, opening, position), opening, focused_sheet(position, room))


def spaces_of(action: Action) -> tuple[Space, ...]:
    """The spaces that an action changes, with where a piece starts first."""
    match action:
        case Place(space=space) | Taiyaki(space=space) | Dango(space=space) | TurnDown(space=space):
            return (space,)
        case Move(first, second) | Bicycle(first, second) | GreenTea(first, second):
            return first, second
        case SwapTokens(first_park=first, second_park=second):
            return first, second
    return ()


def _shown_after(position: Position, action: Action) -> Position:
    """Only what the picture needs: the pieces in their new places."""
    tiles, tokens, player = dict(position.tiles), dict(position.tokens), position.to_move
    match action:
        case Place(tile, space, facing):
            tiles[space] = Placed(player, tile, _direction(space, facing))
        case Dango(tile, space) | Taiyaki(tile, space):
            tiles[space] = Placed(player, tile, as_boat=isinstance(action, Taiyaki))
        case Move(source, target, facing):
            aimed = tiles[source].facing if facing is None else _direction(target, facing)
            tiles[target] = tiles[source]._replace(facing=aimed)
            tiles[source] = Placed(player, Tile(Kind.MOVE))
        case Bicycle(source, target):
            tiles[target] = tiles.pop(source)
        case GreenTea(first, second):
            tiles[first], tiles[second] = tiles[second], tiles[first]
        case TurnDown(_, space):
            tiles[space] = tiles[space]._replace(face_down=True)
        case SwapTokens(_, first, first_park, second, second_park):
            for park, gone, come in ((first_park, first, second), (second_park, second, first)):
                tokens[park] = tuple(come if token is gone else token for token in tokens[park])
    return replace(position, tiles=tiles, tokens=tokens)


def _direction(space: Space, facing: Facing | None) -> Direction | None:
    return None if facing is None else direction_of(space, facing)
