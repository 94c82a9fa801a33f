"""A Hanami position as data for the board, the standings and the scorer in `static/hanami/`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from puzzles.book.playable import Piece, Spot, Surface, icon
from rules.drawing.marks import marks_for
from rules.drawing.svg import at, joined
from rules.hanami.board import Space
from rules.hanami.engine.contest import own_strength
from rules.hanami.engine.placing import can_be_moved
from rules.hanami.model import TIE_SPACES, Placed, Position
from rules.hanami.tiles import TOKENS, Kind, Token
from rules.hanami.views.picture.board import PIECE_DROP, ground, hexagon, names, veil
from rules.hanami.views.picture.pieces import TOKEN_PLACES, placed_face, token_pictogram
from rules.hanami.views.picture.sheet import RADIUS, Sheet

# The tags of a space, beside its terrain.
EMPTY = "empty"
MINE = "mine"
FRESH = "fresh"  # placed in this turn, which the options say keeps move and cover off it
TARGET = "target"  # the cover may go on it
MOVABLE = "movable"
AIMABLE = "aimable"  # a copy that is pointed afresh when it moves


@dataclass(frozen=True)
class TilePiece(Piece):
    seat: int  # its owner's
    strengths: tuple[int, ...]  # what it counts by itself, for each of `TOKENS`
    facing: int | None  # a copy's direction
    tags: tuple[str, ...]


@dataclass(frozen=True)
class TokenPiece(Piece):
    token: Token


@dataclass(frozen=True)
class Place:
    """Where a piece is drawn. A place may be drawn more than once."""

    name: str
    spot: Space
    x: float
    y: float
    scale: float


@dataclass(frozen=True)
class Park:
    places: Sequence[str]  # of its tokens
    land: Sequence[Space]  # which must be filled


@dataclass(frozen=True)
class BoardView:
    """`pieces` are by place, and `rings` has each space's neighbours by direction."""

    surface: Surface
    places: Sequence[Place]
    terrain: Mapping[Space, str]
    pieces: Mapping[str, Piece]
    parks: Mapping[Space, Park]
    rings: Mapping[Space, Sequence[Space | None]]
    players: Sequence[Piece]  # their marks, clockwise
    mover: int
    tokens: Sequence[Piece]
    collected: Sequence[Sequence[int]]  # by player, then by token
    ties: Sequence[Token]
    tie_spaces: int
    passes: int
    partial: bool


def board_view(position: Position, sheet: Sheet) -> BoardView:
    """The position as the components read it. The sheet must show each park's neighbours."""
    board = position.board
    spots = [
        Spot(space, x, y, hexagon(x, y, RADIUS), f"{space}, {board.terrain[space]}")
        for space, x, y, _ in sheet.spots
    ]
    overlay = joined([veil(sheet), names(sheet)])
    pieces = {space: tile_piece(position, placed) for space, placed in position.tiles.items()}
    parks = {}
    for park in sorted(position.tokens, key=board.order.__getitem__):
        held = {token_place(park, token): token_piece(token) for token in position.tokens[park]}
        pieces |= held
        parks[park] = Park(list(held), board.land_around[park])
    return BoardView(
        surface=Surface(sheet.width, sheet.height, ground(position, sheet), overlay, spots),
        places=list(_places(position, sheet)),
        terrain={spot.name: board.terrain[spot.name] for spot in spots},
        pieces=pieces,
        parks=parks,
        rings={spot.name: board.ring[spot.name] for spot in spots},
        players=[icon(mark.figure(), name) for name, mark in marks_for(position.players).items()],
        mover=position.players.index(position.to_move),
        tokens=list(map(token_piece, TOKENS)),
        collected=[[position.count(name, token) for token in TOKENS] for name in position.players],
        ties=position.ties,
        tie_spaces=TIE_SPACES,
        passes=position.passes,
        partial=position.partial,
    )


def tile_piece(position: Position, placed: Placed, fresh: bool = False) -> Piece:
    """A tile on the board. It is `fresh` if it was placed in this turn."""
    states = {
        f"facing {placed.facing!s}": placed.facing is not None,
        "as boat": placed.as_boat,
        "face down": placed.face_down,
    }
    return TilePiece(
        art=placed_face(placed, marks_for(position.players)[placed.owner]),
        name=" ".join([placed.owner, str(placed.tile), *(s for s in states if states[s])]),
        seat=position.players.index(placed.owner),
        strengths=tuple(own_strength(placed, token) for token in TOKENS),
        facing=None if placed.face_down or placed.facing is None else int(placed.facing),
        tags=tuple(_tags(position, placed, fresh)),
    )


def token_piece(token: Token) -> Piece:
    return TokenPiece(at(0, 0, token_pictogram(token).coloured(), scale=2), f"{token} token", token)


def token_place(park: Space, token: Token) -> str:
    return f"{token} {park}"


def _tags(position: Position, placed: Placed, fresh: bool) -> Iterator[str]:
    options = position.options
    if placed.owner != position.to_move:
        return
    yield MINE
    if fresh and options.same_turn_target == "forbidden":
        yield FRESH
        return
    yield TARGET
    if can_be_moved(placed):
        is_aimed = placed.tile.kind is Kind.COPY and options.moved_copy == "re-aim"
        yield AIMABLE if is_aimed else MOVABLE


def _places(position: Position, sheet: Sheet) -> Iterator[Place]:
    for space, x, y, _ in sheet.spots:
        if tokens := sorted(position.tokens.get(space, ())):
            scale, offsets = TOKEN_PLACES[len(tokens)]
            for token, (across, down) in zip(tokens, offsets, strict=True):
                name = token_place(space, token)
                yield Place(name, space, x + across, y + PIECE_DROP + down, scale / 2)
        else:
            yield Place(space, space, x, y + PIECE_DROP, 1)
