"""A position as terms, and a space's tile read back from a model."""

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


class Encoder(NamedTuple):
    """How known values become terms: as pinned variables, or as constants."""

    flag: Callable[[object], Bool]
    number: Callable[[int], Num]
    one_of: Callable[[Any, Iterable[Any]], OneOf[Any]]


# A ruling pins variables, so that Z3 applies every rule. Solving folds the position away as
# constants, since there it is the actions that Z3 decides.
PINNED = Encoder(pinned_flag, pinned_number, OneOf.pinned)
CONSTANT = Encoder(truth, num, lambda value, _: OneOf.fixed(value))


def encode_state(
    position: Position, encoder: Encoder, parks: Iterable[Space] | None = None
) -> State:
    """The state at the start of a turn. Only `parks` get terms; by default, all with tokens."""
    flag, number = encoder.flag, encoder.number
    board = area_of(position)
    named = position.tokens if parks is None else parks
    view = dict.fromkeys(park for park in named if park in board.parks)

    @cache
    def start(space: Space) -> Cell:
        if space not in board.terrain:
            return EMPTY
        return encode_cell(position.tiles.get(space), position.players, encoder)

    def lies_elsewhere(token: object) -> bool:
        return any(token in held for park, held in position.tokens.items() if park not in view)

    return State(
        board,
        position.players,
        position.to_move,
        position.options,
        position.ability_limits,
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
        hand=_encode_hand(position, encoder),
        ability=encoder.one_of(position.abilities.get(position.to_move), Ability),
        passes=number(position.passes),
        partial=flag(position.partial),
    )


def encode_face(tile: Tile | None, encoder: Encoder) -> Face:
    if tile is None:
        return NO_FACE
    kind = encoder.one_of(tile.kind, KINDS)
    return Face(kind, encoder.number(tile.strength), encoder.flag(tile.fast))


def face_of_choice(tile: OneOf[Tile]) -> Face:
    """The face of whichever tile is chosen. It is arbitrary if none is."""
    first, *others = tile.flags
    face = encode_face(first, CONSTANT)
    for other in others:
        face = encode_face(other, CONSTANT).when(tile[other], face)
    return face


def encode_cell(placed: Placed | None, players: tuple[str, ...], encoder: Encoder) -> Cell:
    if placed is None:
        return Cell(filled=encoder.flag(False))
    return Cell(
        encoder.flag(True),
        encoder.one_of(placed.owner, players),
        encode_face(placed.tile, encoder),
        NOTHING if placed.facing is None else encoder.one_of(placed.facing, ()),
        encoder.flag(placed.as_boat),
        encoder.flag(placed.face_down),
        encode_face(placed.under, encoder),
        just_placed=FALSE,
    )


def unshown_tiles(position: Position) -> Counter[Tile]:
    """The mover's tiles that are neither on the board, in their hand, nor in a listed pile."""
    player = position.to_move
    shown: list[Tile | None] = []
    for placed in position.tiles.values():
        if placed.owner == player:
            shown += (placed.tile, placed.under)
    if player in position.hands:
        shown += (*position.hands[player], *position.piles.get(player, ()))
    return Counter(position.tile_set.tiles) - Counter(tile for tile in shown if tile)


def _encode_hand(position: Position, encoder: Encoder) -> Hand:
    hand, rest = position.hands.get(position.to_move, ()), unshown_tiles(position)
    return Hand(
        listed=position.to_move in position.hands,
        held={tile: encoder.number(many) for tile, many in Counter(hand).items() if tile},
        unseen=encoder.number(hand.count(None)),
        rest={tile: encoder.number(many) for tile, many in rest.items()},
        rest_size=encoder.number(rest.total()),
        pile=position.piles.get(position.to_move),
    )


def cell_terms(cell: Cell) -> list[Bool | Num]:
    """The terms whose values `read_cell` needs."""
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
