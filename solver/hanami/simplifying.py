"""Plainer positions that may show the same fault, and the rules that a record's pieces bring in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from itertools import pairwise
from typing import Any

from rules.errors import IllegalAction
from rules.hanami import steps
from rules.hanami.board import Board, Layout, Space, Terrain, coordinates, space_name
from rules.hanami.engine.state import State
from rules.hanami.model import Ability, Placed, Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import NUMBERED, Kind, Tile

Variant = tuple[Position, tuple[Turn, ...]]

_RULES_OF_KINDS = {
    Kind.COPY: ("copy",),
    Kind.COVER: ("cover",),
    Kind.DRAW: ("draw",),
    Kind.MOVE: ("move",),
}


def special_rules(position: Position, play: Sequence[Turn] | None) -> Iterator[str]:
    """The rules of the special tiles and abilities in a record. `play` is None for one to solve."""
    tiles = [placed.tile for placed in position.tiles.values()]
    if play is None:
        tiles += filter(None, position.hands.get(position.to_move, ()))
        yield from filter(None, [position.abilities.get(position.to_move)])
    for action in (action for turn in play or () for action in turn.actions):
        if isinstance(action, steps.Move):
            yield "move"
        elif isinstance(action, steps.Pass):
            yield "must-place"
        elif not isinstance(action, steps.Place):
            yield from (action.ability, "ability")
        if tile := getattr(action, "tile", None):
            tiles.append(tile)
    yield from (rule for tile in tiles for rule in _RULES_OF_KINDS.get(tile.kind, ()))
    for placed in position.tiles.values():
        if placed.as_boat:
            yield Ability.TAIYAKI
        if placed.face_down:
            on_water = placed.as_boat or placed.tile.kind is Kind.BOAT
            yield Ability.AKKOROKAMUI if on_water else Ability.RAINY_DAY


def simpler(position: Position, play: tuple[Turn, ...]) -> Iterator[Variant]:
    """Each is a cut-out at last, or has less play, less board or plainer tiles.

    Where the play changes, the hands may be left unlisted, to be dealt again to suit it.
    """
    undealt = replace(position, hands={}, piles={})
    yield from ((undealt, shorter) for shorter in _with_fewer_rounds(len(position.players), play))
    if not position.partial:
        yield replace(position, partial=True), play
    named = {
        space
        for action in (action for turn in play for action in turn.actions)
        for space in (*steps.spaces_of(action), getattr(action, "facing", None))
        if isinstance(space, str)
    }
    board = position.board
    near = {space for park in position.tokens for space in board.neighbours[park]}
    near |= {
        board.ring[at][t.facing] or at for at, t in position.tiles.items() if t.facing is not None
    }
    used = {*named, *position.tiles, *position.tokens, *near}
    if used and board.layout.spaces.keys() - used:
        yield _cut_to(position, used), play
    elif len(position.tokens) <= 2:  # with more, dropping tokens is the quicker way
        yield from _with_plain_turn(position, play)
        for space in sorted(position.tiles.keys() - named, key=board.order.__getitem__):
            yield _cut_to(position, used - {space}), play
        yield from ((variant, play) for variant in _with_plain_tile(position))
        yield from ((undealt, plainer) for plainer in _with_plain_earlier_turn(position, play))
        yield from _without_gaps(position, play, used)


def _with_fewer_rounds(players: int, play: tuple[Turn, ...]) -> Iterator[tuple[Turn, ...]]:
    """Whole rounds go, most first, so that the turns between the first and last stay in order."""
    rounds = (len(play) - 2) // players
    while rounds > 0:
        size = rounds * players
        for start in range(1, len(play) - size, size):
            yield play[:start] + play[start + size :]
        rounds //= 2


def _with_plain_earlier_turn(
    position: Position, play: tuple[Turn, ...]
) -> Iterator[tuple[Turn, ...]]:
    for index, turn in enumerate(play[:-1]):
        match turn.actions:
            case [steps.Place(tile)] if tile.kind in NUMBERED:
                continue
        spaces = [space for action in turn.actions for space in steps.spaces_of(action)]
        for space in (space for space in spaces[-1:] if space in position.board.terrain):
            for tile in _plain_tiles(position, space)[:2]:
                plain = Turn(turn.player, (steps.Place(tile, space),))
                yield (*play[:index], plain, *play[index + 1 :])


def _without_gaps(
    position: Position, play: tuple[Turn, ...], spaces: set[Space]
) -> Iterator[Variant]:
    """The spaces slide up and left, and each keeps its neighbours."""
    at = {space: coordinates(space) for space in spaces}
    columns = _closed_up((column for column, _ in at.values()), 2)  # every other one sits lower
    rows = _closed_up((row for _, row in at.values()), 1)
    names = {space: space_name(columns[column], rows[row]) for space, (column, row) in at.items()}
    if all(old == new for old, new in names.items()):
        return
    cells = tuple(cell._replace(space=names[cell.space]) for cell in position.board.layout.cells)
    moved = replace(
        position,
        board=Board(Layout(cells), position.board.players),
        tiles={names[space]: placed for space, placed in position.tiles.items()},
        tokens={names[park]: held for park, held in position.tokens.items()},
    )
    turns = (Turn(t.player, tuple(_renamed(action, names) for action in t.actions)) for t in play)
    yield moved, tuple(turns)


def _closed_up(lines: Iterable[int], step: int) -> dict[int, int]:
    """Return each line's lowest number, moving by `step`, at which lines apart stay apart."""
    used = sorted(set(lines))
    numbers = {line: line % step for line in used[:1]}
    for before, line in pairwise(used):
        gap = line - before
        numbers[line] = numbers[before] + min(gap, 2 + gap % step)
    return numbers


def _renamed(action: steps.Action, names: Mapping[Space, Space]) -> steps.Action:
    def renamed(value: Any) -> Any:
        if type(value) is tuple:
            return tuple(map(renamed, value))
        return names.get(value, value) if isinstance(value, str) else value

    return replace(action, **{f.name: renamed(getattr(action, f.name)) for f in fields(action)})


def _cut_to(position: Position, spaces: set[Space]) -> Position:
    in_play = position.board.terrain
    cells = tuple(
        cell._replace(fewest_players=2) if cell.space in in_play else cell
        for cell in position.board.layout.cells
        if cell.space in spaces
    )
    tiles = {space: placed for space, placed in position.tiles.items() if space in spaces}
    return replace(position, board=Board(Layout(cells), position.board.players), tiles=tiles)


def _plain_tiles(position: Position, space: Space) -> list[Tile]:
    on_water = position.board.terrain[space] is Terrain.WATER
    tiles = position.tile_set.by_name.values()
    return [
        tile for tile in tiles if tile.kind in NUMBERED and (tile.kind is Kind.BOAT) == on_water
    ]


def _is_plain(placed: Placed) -> bool:
    return placed.tile.kind in NUMBERED and placed == Placed(placed.owner, placed.tile)


def _with_plain_tile(position: Position) -> Iterator[Position]:
    for space, placed in position.tiles.items():
        for tile in () if _is_plain(placed) else _plain_tiles(position, space):
            yield replace(position, tiles={**position.tiles, space: Placed(placed.owner, tile)})


def _with_plain_turn(position: Position, play: tuple[Turn, ...]) -> Iterator[Variant]:
    """The turn's actions are taken beforehand, and one plain tile closes it in their place."""
    match play:
        case [Turn(_, [steps.Place(tile)])] if tile.kind in NUMBERED:
            return
        case [Turn(player, actions)]:
            with suppress(IllegalAction):
                state = State(position)
                for action in actions:
                    state.apply(action)
                after = state.position()
                for space in dict.fromkeys(s for each in actions for s in steps.spaces_of(each)):
                    tiles = {at: placed for at, placed in after.tiles.items() if at != space}
                    for tile in _plain_tiles(after, space) if space in after.tiles else ():
                        before = replace(after, tiles=tiles, hands={**after.hands, player: (tile,)})
                        yield before, (Turn(player, (steps.Place(tile, space),)),)
