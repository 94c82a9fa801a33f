"""A puzzle's diagram, and the same diagram with a turn played out and numbered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules.drawing.figure import Figure
from rules.drawing.marks import badge
from rules.drawing.svg import XY, Svg, joined, path
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import (
    Action,
    Dango,
    Move,
    Place,
    spaces_of,
)
from rules.hanami.tiles import Kind, Tile
from rules.hanami.views.picture.board import board_figure, hexagon
from rules.hanami.views.picture.focus import counted_at
from rules.hanami.views.picture.sheet import RADIUS, Sheet, Spot, cut_sheet, focused_sheet

ROOM = (680.0, 520.0)  # the size up to which a diagram's hexes keep their full size

_GLOW = "#e0d0f5"  # far from the players' colours


def puzzle_diagram(position: Position, room: XY = ROOM) -> Figure:
    return board_figure(position, focused_sheet(position, room))


def solution_diagram(position: Position, actions: Sequence[Action], room: XY = ROOM) -> Figure:
    """Return the parks that some legal actions decide, before awards, with each action numbered."""
    after = position_after(position, actions)
    used = {space for action in actions for space in spaces_of(action)}
    needs = {
        park: counted_at(after, park)
        for park in after.tokens
        if park in used or all(space in after.tiles for space in after.board.land_around[park])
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
            notes.append(badge(str(number), spot.x + across, spot.y + 17 * line, 8.75))
            numbered[spot] += 1
            glows[spot] = path(hexagon(spot.x, spot.y, RADIUS - 2.5), _GLOW)
    board = board_figure(after, sheet, glows.values())
    return replace(board, body=joined([board.body, *notes]))


def plan_diagram(position: Position, opening: Sequence[Action], room: XY = ROOM) -> Figure:
    """As `solution_diagram`, but with every park, since the rest of the turn is still open."""
    return _marked(position_after(position, opening), opening, focused_sheet(position, room))


def position_after(position: Position, actions: Sequence[Action]) -> Position:
    """Return the position after some legal actions, with whatever tiles they draw taken as held."""
    mover, move_tile = position.to_move, position.tile_set.by_name.get(Kind.MOVE, Tile(Kind.MOVE))
    held = [move_tile if isinstance(a, Move) else getattr(a, "tile", None) for a in actions]
    state = State(replace(position, hands={mover: tuple(filter(None, held))}, piles={mover: ()}))
    for action in actions:
        state.apply(replace(action, drawing=None) if isinstance(action, Place | Dango) else action)
    return replace(position, tiles=state.tiles, tokens=state.tokens)
