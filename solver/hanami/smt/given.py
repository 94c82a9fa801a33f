"""From a position to terms, and from Z3's values back to tiles."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from rules.hanami.board import Space
from rules.hanami.model import Ability, Placed, Position
from rules.hanami.tiles import TOKENS, Kind, Tile
from solver.hanami.smt.geometry import area_of
from solver.hanami.smt.state import EMPTY, NO_FACE, NOTHING, TIE_SPACES, Cell, Face, Hand, State
from solver.smt.choice import OneOf
from solver.smt.session import Values
from solver.smt.terms import FALSE, Bool, Num, num, pinned_flag, pinned_number, truth

KINDS = tuple(Kind)


class Giving(NamedTuple):
    """How known facts become terms."""

    flag: Callable[[object], Bool]
    number: Callable[[int], Num]
    one_of: Callable[[Any, Iterable[Any]], OneOf[Any]]


# A ruling pins variables, so that Z3 applies every rule. Solving folds the position away as
# constants, since there it is the actions that Z3 decides.
PINNED = Giving(pinned_flag, pinned_number, OneOf.pinned)
CONSTANT = Giving(truth, num, lambda value, _: OneOf.fixed(value))


def given_state(position: Position, giving: Giving, parks: Iterable[Space] | None = None) -> State:
    """The start of a turn, with these parks in view, or else all that hold tokens."""
    flag, number = giving.flag, giving.number
    board = area_of(position)
    named = position.tokens if parks is None else parks
    view = dict.fromkeys(park for park in named if park in board.parks)

    @cache
    def start(space: Space) -> Cell:
        if space not in board.terrain:
            return EMPTY
        return given_cell(position.tiles.get(space), position.players, giving)

    def lies_elsewhere(token: object) -> bool:
        return any(token in held for park, held in position.tokens.items() if park not in view)

    return State(
        board,
        position.players,
        position.to_move,
        position.options,
        start,
        tokens={
            park: {token: flag(token in position.tokens.get(park, ())) for token in TOKENS}
            for park in view
        },
        elsewhere={token: flag(lies_elsewhere(token)) for token in TOKENS},
        collected={
            player: {it: number(position.collected.get(player, {}).get(it, 0)) for it in TOKENS}
            for player in position.players
        },
        ties={token: number(position.ties.count(token)) for token in TOKENS},
        on_tie_spaces={token: flag(token in position.ties[:TIE_SPACES]) for token in TOKENS},
        hand=_given_hand(position, giving),
        ability=giving.one_of(position.abilities.get(position.to_move), Ability),
        passes=number(position.passes),
        partial=flag(position.partial),
    )


def given_face(tile: Tile | None, giving: Giving) -> Face:
    if tile is None:
        return NO_FACE
    kind = giving.one_of(tile.kind, KINDS)
    return Face(kind, giving.number(tile.strength), giving.flag(tile.fast))


def chosen_face(tile: OneOf[Tile]) -> Face:
    """The face of whichever tile is chosen. It means nothing if none is."""
    first, *others = tile.flags
    face = given_face(first, CONSTANT)
    for other in others:
        face = given_face(other, CONSTANT).when(tile[other], face)
    return face


def given_cell(placed: Placed | None, players: tuple[str, ...], giving: Giving) -> Cell:
    if placed is None:
        return Cell(filled=giving.flag(False))
    return Cell(
        giving.flag(True),
        giving.one_of(placed.owner, players),
        given_face(placed.tile, giving),
        NOTHING if placed.facing is None else giving.one_of(placed.facing, ()),
        giving.flag(placed.as_boat),
        giving.flag(placed.face_down),
        given_face(placed.under, giving),
        fresh=FALSE,
    )


def unshown_tiles(position: Position) -> Counter[Tile]:
    """The mover's rest: those of their tiles that the position does not show."""
    player = position.to_move
    shown: list[Tile | None] = []
    for placed in position.tiles.values():
        if placed.owner == player:
            shown += (placed.tile, placed.under)
    if player in position.hands:
        shown += (*position.hands[player], *position.piles.get(player, ()))
    return Counter(position.tile_set.tiles) - Counter(tile for tile in shown if tile)


def _given_hand(position: Position, giving: Giving) -> Hand:
    hand, rest = position.hands.get(position.to_move, ()), unshown_tiles(position)
    return Hand(
        listed=position.to_move in position.hands,
        held={tile: giving.number(many) for tile, many in Counter(hand).items() if tile},
        unseen=giving.number(hand.count(None)),
        rest={tile: giving.number(many) for tile, many in rest.items()},
        rest_size=giving.number(rest.total()),
        pile=position.piles.get(position.to_move),
    )


def cell_terms(cell: Cell) -> list[Bool | Num]:
    """What `read_cell` needs."""
    faces = [term for f in (cell.face, cell.under) for term in (f.kind.index, f.strength, f.fast)]
    return [cell.filled, cell.owner.index, *faces, cell.facing.index, cell.as_boat, cell.face_down]


def read_cell(cell: Cell, values: Values) -> Placed | None:
    owner, tile = cell.owner.read(values), _read_face(cell.face, values)
    if not values[cell.filled] or owner is None or tile is None:
        return None
    as_boat, face_down = bool(values[cell.as_boat]), bool(values[cell.face_down])
    under = _read_face(cell.under, values)
    return Placed(owner, tile, cell.facing.read(values), as_boat, face_down, under)


def _read_face(face: Face, values: Values) -> Tile | None:
    kind = face.kind.read(values)
    return None if kind is None else Tile(kind, values[face.strength], bool(values[face.fast]))
