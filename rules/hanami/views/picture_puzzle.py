"""A puzzle's diagram, and the same diagram with a turn played out and numbered."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from math import dist

from rules.drawing.figure import Figure
from rules.drawing.marks import badge
from rules.drawing.palette import ACCENT
from rules.drawing.svg import XY, Svg, arrow, joined, path
from rules.hanami.board import Direction, Space, beside
from rules.hanami.model import Placed, Position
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
from rules.hanami.views.picture_board import PIECE_DROP, board_figure, hexagon
from rules.hanami.views.picture_focus import counted_at, shore_of
from rules.hanami.views.picture_sheet import RADIUS, Sheet, Spot, cut_sheet, focused_sheet

ROOM = (680.0, 520.0)  # the size up to which a diagram's hexes keep their full size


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
    sheet = cut_sheet(after.board, needs, used, room) if needs else focused_sheet(position, room)
    return _marked(after, actions, sheet)


def _marked(after: Position, actions: Sequence[Action], sheet: Sheet) -> Figure:
    outlines, arrows, badges = [], [], []
    numbered: list[Spot] = []
    for number, action in enumerate(actions, 1):
        spots = _closest_spots(sheet, spaces_of(action))
        outlines += [path(hexagon(s.x, s.y, RADIUS - 1), "none", ACCENT, 1.6) for s in spots]
        if len(spots) == 2:
            arrows.append(_link(spots[0], spots[1], both=isinstance(action, SwapTokens | GreenTea)))
        for spot in spots:
            side = -1 if spot in numbered else 1
            badges.append(badge(str(number), spot.x + 24 * side, spot.y - 13, 11))
            numbered.append(spot)
    board = board_figure(after, sheet, [*outlines, *arrows])
    return replace(board, body=joined([board.body, *badges]))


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
    if facing is None or isinstance(facing, Direction):
        return facing
    return next(direction for direction in Direction if beside(space, direction) == facing)


def _closest_spots(sheet: Sheet, spaces: Sequence[Space]) -> list[Spot]:
    """One spot for each space that the sheet has, in the same panel where there is a choice."""
    chosen: list[Spot] = []
    for space in spaces:
        if spots := [spot for spot in sheet.spots if spot.space == space]:
            chosen.append(min(spots, key=lambda s: sum(dist(s[1:3], c[1:3]) for c in chosen)))
    return chosen


def _link(first: Spot, second: Spot, both: bool) -> Svg:
    start, end = (first.x, first.y + PIECE_DROP), (second.x, second.y + PIECE_DROP)
    share = 21 / dist(start, end)
    across, down = (end[0] - start[0]) * share, (end[1] - start[1]) * share
    ends = (start[0] + across, start[1] + down), (end[0] - across, end[1] - down)
    return arrow(*ends, colour=ACCENT, width=2.6, both=both)
