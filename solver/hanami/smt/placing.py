"""The rules of placing. Each action takes a state, and gives the violations and the next state."""

from dataclasses import replace
from functools import partial

from rules.hanami.board import Direction, Space, Terrain
from rules.hanami.tiles import Kind
from solver.hanami.smt import hands
from solver.hanami.smt.actions import ActionTerms
from solver.hanami.smt.state import NO_FACE, Cell, Face, State, Violations
from solver.smt.choice import OneOf
from solver.smt.terms import FALSE, TRUE, Bool, any_of, truth


def off_area(state: State, action: ActionTerms) -> Bool:
    """Whether the action names a space that is not in play."""
    return any_of(
        where.such_that(lambda space: truth(space not in state.board.terrain))
        for where in (action.first, action.second)
    )


def not_in_hand(state: State, action: ActionTerms) -> Bool:
    """Whether the mover lacks the action's tile."""
    return ~action.tile.such_that(partial(hands.holds, state.hand))


def suits_terrain(state: State, face: Face, space: Space) -> Bool:
    """Whether the space is water for a boat, or land for any other tile."""
    water, land = (state.has_terrain(space, kind) for kind in (Terrain.WATER, Terrain.LAND))
    return face.kind[Kind.BOAT].pick(water, land)


def is_empty(cell: Cell) -> Bool:
    return ~cell.filled


def empty_land(state: State, space: Space) -> Bool:
    return state.has_terrain(space, Terrain.LAND) & is_empty(state.cell(space))


def empty_water(state: State, space: Space) -> Bool:
    return state.has_terrain(space, Terrain.WATER) & is_empty(state.cell(space))


def second_normal(state: State, action: ActionTerms) -> Bool:
    """Whether the action is the turn's second tile that is not fast."""
    return state.normal_used & ~action.face.fast


def forbidden_target(state: State, cell: Cell) -> Bool:
    """Whether the tile was placed in this turn, and `same-turn-target` forbids using it."""
    return truth(state.options.same_turn_target == "forbidden") & cell.filled & cell.just_placed


def faces_a_space(state: State, where: OneOf[Space], facing: OneOf[Direction]) -> Bool:
    """Whether there is a space in play in that direction, as `copy-aim` demands."""

    def aims(space: Space) -> Bool:
        ring = state.board.ring.get(space, ())
        return facing.among(Direction(way) for way, near in enumerate(ring) if near)

    return where.such_that(aims)


def movable(state: State, cell: Cell) -> Bool:
    """Whether the move tile may take this tile."""
    return state.owns(cell) & ~cell.face.fast & ~cell.face_down & ~cell.as_boat


def keeps_direction(state: State) -> bool:
    return state.options.moved_copy == "keep-direction"


def put(state: State, action: ActionTerms) -> tuple[Violations, State]:
    """The violations and the next state for placing a tile, leaving out `one-normal`."""
    kind = action.face.kind
    covering = kind[Kind.COVER]
    broken = {
        "hand": not_in_hand(state, action),
        "terrain": ~covering & ~action.first.such_that(partial(suits_terrain, state, action.face)),
        "empty": ~covering & ~state.at(action.first, is_empty),
        "cover": covering & ~state.at(action.first, state.owns),
        "same-turn-target": covering & state.at(action.first, partial(forbidden_target, state)),
        "copy-aim": kind[Kind.COPY] & ~faces_a_space(state, action.first, action.facing),
    }
    tile = state.laid(action.face)._replace(facing=action.facing)
    after = spend(state, action).with_tile(
        action.first,
        lambda space: tile._replace(under=state.cell(space).face.when(covering, NO_FACE)),
    )
    on_top = action.drawing.such_that(partial(hands.could_be_on_top, after.hand))
    broken["draw"] = action.drawing.made & ~on_top
    hand = hands.draw(after.hand, action.active & kind[Kind.DRAW], action.drawing)
    return broken, replace(after, hand=hand)


def place(state: State, action: ActionTerms) -> tuple[Violations, State]:
    broken, after = put(state, action)
    return {**broken, "one-normal": second_normal(state, action)}, _count_normal(after, action)


def move(state: State, action: ActionTerms) -> tuple[Violations, State]:
    moved = state.cell_at(action.first)
    is_copy = moved.filled & moved.face.kind[Kind.COPY]
    aims = faces_a_space(state, action.second, action.facing)
    if keeps_direction(state):
        badly_aimed = action.aimed & ~(aims & action.facing.same(moved.facing))
    else:
        badly_aimed, moved = ~aims, moved._replace(facing=action.facing)
    fits = action.second.such_that(partial(empty_land, state)) & (is_copy | ~action.aimed)
    broken = {
        "hand": not_in_hand(state, action),
        "one-normal": second_normal(state, action),
        "move": ~(state.at(action.first, partial(movable, state)) & fits),
        "same-turn-target": state.at(action.first, partial(forbidden_target, state)),
        "copy-aim": is_copy & badly_aimed,
    }
    move_tile, arrived = state.laid(action.face), moved._replace(filled=TRUE)
    after = spend(state, action).with_tile(action.second, lambda _: arrived)
    return broken, _count_normal(after.with_tile(action.first, lambda _: move_tile), action)


def can_place(state: State) -> Bool:
    """Whether some placement would be legal, in a turn that has had none."""
    board = state.board
    tiles = [cell for cell in map(state.cell, board.terrain) if cell.filled is not FALSE]
    empty = {space: empty_land(state, space) for space in board.spaces(Terrain.LAND)}
    land = any_of(empty.values())
    water = any_of(empty_water(state, space) for space in board.spaces(Terrain.WATER))
    aimable = any_of(free for space, free in empty.items() if board.adjacent(space))
    copy_room = land if keeps_direction(state) else aimable
    room = {
        Kind.BOAT: water,
        Kind.COPY: aimable,
        Kind.COVER: any_of(map(state.owns, tiles)),
        Kind.MOVE: any_of(
            movable(state, cell) & cell.face.kind[Kind.COPY].pick(copy_room, land) for cell in tiles
        ),
    }
    names = {**state.hand.held, **state.hand.rest}
    return any_of(hands.holds(state.hand, tile) & room.get(tile.kind, land) for tile in names)


def spend(state: State, action: ActionTerms) -> State:
    """The state once the action's tile has left the hand."""
    return replace(
        state, hand=hands.without(state.hand, action.tile), placed=state.placed | action.active
    )


def _count_normal(state: State, action: ActionTerms) -> State:
    return replace(state, normal_used=state.normal_used | (action.active & ~action.face.fast))
