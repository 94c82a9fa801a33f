"""Variants of a turn: the same actions with one thing changed. They need not be legal."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from puzzles.hanami.actions import is_idle_swap, tile_of
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import placing
from rules.hanami.model import Position
from rules.hanami.steps import Action, spaces_of
from rules.hanami.tiles import NUMBERED, TOKENS, Kind
from solver.hanami.search.replay import ability_uses

Actions = tuple[Action, ...]

_Placement = steps.Place | steps.Dango | steps.Taiyaki


def parts(actions: Actions) -> Iterator[Actions]:
    """The turn with each one of its actions left out."""
    if len(actions) > 1:
        yield from (actions[:index] + actions[index + 1 :] for index in range(len(actions)))


def rearranged(position: Position, actions: Actions) -> Iterator[Actions]:
    """The turns that use the same tiles and ability in another way."""
    for (i, first), (j, second) in combinations(enumerate(actions), 2):
        if isinstance(first, _Placement) and isinstance(second, _Placement):
            for here in _placed_at(position, first, second.space):
                for there in _placed_at(position, second, first.space):
                    yield _with(_with(actions, i, here), j, there)
            if isinstance(first, steps.Dango | steps.Taiyaki) and second.tile.kind in NUMBERED:
                for here_at, there_at in (first.space, second.space), (second.space, first.space):
                    exchanged = _with(actions, i, type(first)(second.tile, here_at))
                    yield _with(exchanged, j, steps.Place(first.tile, there_at))
    for index, action in enumerate(actions):
        for other in _elsewhere(position, action):
            yield _with(actions, index, other)


def with_other_tiles(position: Position, actions: Actions) -> Iterator[Actions]:
    """The turns in which another tile of the hand replaces one."""
    hand = sorted(set(filter(None, position.hands[position.to_move])))
    for index, action in enumerate(actions):
        if isinstance(action, _Placement | steps.Move):
            space = spaces_of(action)[-1]
            for tile in hand:
                if tile == tile_of(action) or tile.kind in (Kind.MOVE, Kind.DRAW):
                    continue
                if isinstance(action, steps.Dango | steps.Taiyaki):
                    yield _with(actions, index, replace(action, tile=tile))
                else:
                    for other in _placed_at(position, steps.Place(tile, space), space):
                        yield _with(actions, index, other)


def _with(actions: Actions, index: int, action: Action) -> Actions:
    return (*actions[:index], action, *actions[index + 1 :])


def _placed_at(position: Position, action: _Placement, space: Space) -> Iterator[Action]:
    if isinstance(action, steps.Place) and action.tile.kind is Kind.COPY:
        board = position.board
        faced = (near for near in board.neighbours[space] if near not in board.parks)
        yield from (steps.Place(action.tile, space, near) for near in faced)
    else:
        yield replace(action, space=space)


def _elsewhere(position: Position, action: Action) -> Iterator[Action]:
    board, tiles = position.board, position.tiles
    own = [space for space, placed in tiles.items() if placed.owner == position.to_move]
    match action:
        case steps.Place(tile, space) if tile.kind is Kind.COPY:
            yield from _placed_at(position, action, space)
        case steps.Place(_, space) | steps.Taiyaki(_, space):
            covering = isinstance(action, steps.Place) and action.tile.kind is Kind.COVER
            parks = [park for park in board.neighbours[space] if park in position.tokens]
            for near in dict.fromkeys(at for park in parks for at in board.neighbours[park]):
                afloat = board.terrain[near] is board.terrain[space] and near in board.water
                if near in own if covering else afloat and near not in tiles:
                    yield replace(action, space=near)
        case steps.Move(_, target):
            movable = (space for space in own if placing.can_be_moved(tiles[space]))
            yield from (steps.Move(at, target) for at in movable if tiles[at].facing is None)
        case steps.Takoyaki():
            yield from (steps.Takoyaki(a, b) for a in TOKENS for b in TOKENS if a != b)
        case steps.SwapTokens() | steps.GreenTea() | steps.Bicycle() | steps.TurnDown():
            changed = set(spaces_of(action))
            for use in ability_uses(position):
                alike = len(changed) == 1 or changed.intersection(spaces_of(use))
                if alike and not is_idle_swap(use):
                    yield use
