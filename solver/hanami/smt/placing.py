"""The rules of placing tiles. Each action gives the rules that it breaks, and the next state."""

from dataclasses import replace
from functools import partial

from rules.hanami.board import Direction, Space, Terrain
from rules.hanami.tiles import Kind
from solver.hanami.smt import hands
from solver.hanami.smt.acts import Act
from solver.hanami.smt.state import NO_FACE, Broken, Cell, Face, State
from solver.smt.choice import OneOf
from solver.smt.terms import FALSE, TRUE, Bool, any_of, truth


def off_area(state: State, act: Act) -> Bool:
    """`area`."""
    return any_of(
        where.such_that(lambda space: truth(space not in state.board.terrain))
        for where in (act.first, act.second)
    )


def not_in_hand(state: State, act: Act) -> Bool:
    """`hand`."""
    return ~act.tile.such_that(partial(hands.holds, state.hand))


def suits_terrain(state: State, face: Face, space: Space) -> Bool:
    """`terrain`."""
    water, land = (state.has_terrain(space, kind) for kind in (Terrain.WATER, Terrain.LAND))
    return face.kind[Kind.BOAT].pick(water, land)


def is_empty(cell: Cell) -> Bool:
    """`empty`."""
    return ~cell.filled


def empty_land(state: State, space: Space) -> Bool:
    return state.has_terrain(space, Terrain.LAND) & is_empty(state.cell(space))


def empty_water(state: State, space: Space) -> Bool:
    return state.has_terrain(space, Terrain.WATER) & is_empty(state.cell(space))


def second_normal(state: State, act: Act) -> Bool:
    """`one-normal`."""
    return state.normal_used & ~act.face.fast


def too_fresh(state: State, cell: Cell) -> Bool:
    """`same-turn-target`."""
    return truth(state.options.same_turn_target == "forbidden") & cell.filled & cell.fresh


def faces_a_space(state: State, where: OneOf[Space], facing: OneOf[Direction]) -> Bool:
    """`copy-aim`."""

    def aims(space: Space) -> Bool:
        ring = state.board.ring.get(space, ())
        return facing.among(Direction(way) for way, near in enumerate(ring) if near)

    return where.such_that(aims)


def movable(state: State, cell: Cell) -> Bool:
    """The tiles that `move` may take."""
    return state.owns(cell) & ~cell.face.fast & ~cell.face_down & ~cell.as_boat


def keeps_direction(state: State) -> bool:
    return state.options.moved_copy == "keep-direction"


def put(state: State, act: Act) -> tuple[Broken, State]:
    """Place a tile where its kind goes, without regard to `one-normal`."""
    kind = act.face.kind
    covering = kind[Kind.COVER]
    broken = {
        "hand": not_in_hand(state, act),
        "terrain": ~covering & ~act.first.such_that(partial(suits_terrain, state, act.face)),
        "empty": ~covering & ~state.at(act.first, is_empty),
        "cover": covering & ~state.at(act.first, state.owns),
        "same-turn-target": covering & state.at(act.first, partial(too_fresh, state)),
        "copy-aim": kind[Kind.COPY] & ~faces_a_space(state, act.first, act.facing),
    }
    tile = state.laid(act.face)._replace(facing=act.facing)
    after = spend(state, act).with_tile(
        act.first, lambda space: tile._replace(under=state.cell(space).face.when(covering, NO_FACE))
    )
    on_top = act.drawing.such_that(partial(hands.could_be_on_top, after.hand))
    broken["draw"] = act.drawing.made & ~on_top
    hand = hands.draw(after.hand, act.active & kind[Kind.DRAW], act.drawing)
    return broken, replace(after, hand=hand)


def place(state: State, act: Act) -> tuple[Broken, State]:
    broken, after = put(state, act)
    return {**broken, "one-normal": second_normal(state, act)}, _count_normal(after, act)


def move(state: State, act: Act) -> tuple[Broken, State]:
    moved = state.cell_at(act.first)
    is_copy = moved.filled & moved.face.kind[Kind.COPY]
    aims = faces_a_space(state, act.second, act.facing)
    if keeps_direction(state):
        badly_aimed = act.aimed & ~(aims & act.facing.same(moved.facing))
    else:
        badly_aimed, moved = ~aims, moved._replace(facing=act.facing)
    fits = act.second.such_that(partial(empty_land, state)) & (is_copy | ~act.aimed)
    broken = {
        "hand": not_in_hand(state, act),
        "one-normal": second_normal(state, act),
        "move": ~(state.at(act.first, partial(movable, state)) & fits),
        "same-turn-target": state.at(act.first, partial(too_fresh, state)),
        "copy-aim": is_copy & badly_aimed,
    }
    move_tile, arrived = state.laid(act.face), moved._replace(filled=TRUE)
    after = spend(state, act).with_tile(act.second, lambda _: arrived)
    return broken, _count_normal(after.with_tile(act.first, lambda _: move_tile), act)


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


def spend(state: State, act: Act) -> State:
    """The act's tile leaves the hand."""
    return replace(
        state, hand=hands.without(state.hand, act.tile), placed=state.placed | act.active
    )


def _count_normal(state: State, act: Act) -> State:
    return replace(state, normal_used=state.normal_used | (act.active & ~act.face.fast))
