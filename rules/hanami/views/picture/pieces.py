"""Hanami's tokens and tiles, each drawn around the origin."""

from collections.abc import Sequence
from functools import lru_cache

from rules.drawing.figure import Figure, centred
from rules.drawing.marks import MARK_SIZE, Mark
from rules.drawing.palette import INK, PAPER, SOFT_INK
from rules.drawing.pictogram import Pictogram, dot
from rules.drawing.svg import XY, Svg, at, joined, on_circle, path, polygon_outline, tag, text
from rules.hanami.board import Direction
from rules.hanami.model import Placed
from rules.hanami.tiles import Kind, Tile, Token


def _petals() -> str:
    def point(radius: float, angle: float) -> str:
        return "{:.1f} {:.1f}".format(*on_circle(radius, angle))

    petals = (
        f"Q{point(9.8, a - 33)} {point(10.4, a - 8)}L{point(8.4, a)}L{point(10.4, a + 8)}"
        f"Q{point(9.8, a + 33)} {point(4.6, a + 36)}"
        for a in range(0, 360, 72)
    )
    return f"M{point(4.6, -36)}{''.join(petals)}Z"


PICTOGRAMS = {
    Kind.BLOSSOM: Pictogram(_petals(), "", dot(0, 0, 2.1), "#f6a9c6", "#a82358"),
    Kind.LANTERN: Pictogram(
        "M-3.5-10.5h7v2.5C9.5-6 9.5 6 3.5 8v2.5h-7V8C-9.5 6-9.5-6-3.5-8Z",
        "M-6.3-4.2H6.3M-7.3 0H7.3M-6.3 4.2H6.3",
        colour="#ee8a1d",
    ),
    Kind.RICE: Pictogram(
        "M-3-7.5Q0-11.5 3-7.5Q7.5-1.5 9.6 4Q11 9 5.5 9h-11Q-11 9-9.6 4Q-7.5-1.5-3-7.5Z",
        patches="M-3.8 .8h7.6V7.2h-7.6Z",
    ),
    Kind.CAT: Pictogram(
        "M-8.5-10L-3-5.5H3L8.5-10L9.5 1C9.5 11.5-9.5 11.5-9.5 1Z",
        "M-3.2 4.2Q-1.6 6.2 0 3.8Q1.6 6.2 3.2 4.2",
        dot(-4.200, 0, 1.500) + dot(4.200, 0, 1.500),
    ),
    Kind.BOAT: Pictogram("M-10.5 4h21L6.5 9.5h-13ZM0-10.5Q8-5 8.5 2.5H0ZM-1.5-7V2.5H-8Z"),
    Kind.MOVE: Pictogram("M-10.5 0L10-9L5 9L-.5 4.8L-3.5 9L-4.3 2.5Z", "M-4 2.6L6-5.4L-.6 4.6"),
    Kind.DRAW: Pictogram(
        "M-6-10H6q2 0 2 2V8q0 2-2 2H-6q-2 0-2-2V-8q0-2 2-2Z",
        "",
        "M-1.3-5h2.6v3.7H5v2.6H1.3V5h-2.6V1.3H-5v-2.6h3.7Z",
    ),
    Kind.COVER: Pictogram(
        "M0-9.5L10.5-3L0 3.5L-10.5-3ZM-7.5 1.3L0 6L7.5 1.3L10.5 3.2L0 9.7L-10.5 3.2Z"
    ),
    Kind.COPY: Pictogram("M0-11.5L7.5-1.5H4.2V10.5H1V-1.5H-1V10.5H-4.2V-1.5H-7.5Z"),
}

_STAR = polygon_outline(on_circle(8 if a % 72 else 19, a) for a in range(0, 360, 36))
ABILITY_ART = at(0, 2, path(_STAR, "#fbe159", INK, 1.4))

_BOLT = "M3.5-4.2L-5.5 1.2H-1L-3.5 4.2L5.5-1.2H1Z"
# The scale and the centres of the tokens in a park, by their number.
TOKEN_PLACES: dict[int, tuple[float, Sequence[XY]]] = {
    1: (1.75, ((0, 0),)),
    2: (1.22, ((-12.5, -1), (12.5, -1))),
    3: (1.02, ((-12, -7), (12, -7), (0, 10))),
}


def token_pictogram(token: Token) -> Pictogram:
    return PICTOGRAMS[Kind(token)]


def park_tokens(tokens: Sequence[Token]) -> Svg:
    scale, places = TOKEN_PLACES[len(tokens)]
    return joined(
        at(x, y, token_pictogram(token).coloured(), scale=scale)
        for token, (x, y) in zip(sorted(tokens), places, strict=True)
    )


@lru_cache(maxsize=512)
def tile_face(tile: Tile, mark: Mark, facing: Direction | None = None) -> Svg:
    """Return a tile: its owner's shape, its kind, its strength, and a bolt if it is fast."""
    picture = PICTOGRAMS[tile.kind].stencil(mark.ink, mark.colour)
    lift = -3 if tile.fast else -0.5
    unaimed = tile.kind is Kind.COPY and facing is None  # it points where no space can be
    parts = [mark.plate()]
    if tile.strength:
        size = 25 if tile.strength < 10 else 16
        parts.append(at(-6.8, lift, picture, scale=0.88))
        parts.append(
            text(str(tile.strength), 9.3, lift + size * 0.32, size, fill=mark.ink, bold=True)
        )
    else:
        parts.append(at(0, lift, picture, scale=1.25, turn=90 if unaimed else 60 * (facing or 0)))
    if tile.fast:
        parts.append(at(0, 12, path(_BOLT, mark.ink)))
    return joined(parts)


def tile_back(mark: Mark) -> Svg:
    return joined([mark.plate(), path("M-8-8L8 8M8-8L-8 8", "none", mark.ink, 2.5)])


def placed_face(placed: Placed, mark: Mark) -> Svg:
    """Return a tile as it counts on the board."""
    if placed.face_down:
        return tile_back(mark)
    if placed.as_boat:
        return tile_face(Tile(Kind.BOAT, placed.tile.strength, fast=True), mark)
    return tile_face(placed.tile, mark, placed.facing)


def boxed(piece: Svg) -> Figure:
    return centred(MARK_SIZE + 4, MARK_SIZE + 2, piece)


def tile_figure(tile: Tile | None, mark: Mark) -> Figure:
    """Return a tile in a hand or a pile. None is one held unseen."""
    if tile is None:
        return boxed(joined([mark.plate(), text("?", 0, 8, 26, fill=mark.ink, bold=True)]))
    return boxed(tile_face(tile, mark))


def tie_space(token: Token | None) -> Figure:
    dashes = None if token else "3 3"
    ring = tag("circle", r=16, fill=PAPER, stroke=SOFT_INK, stroke_dasharray=dashes)
    held = [at(0, 0, token_pictogram(token).coloured(), scale=1.15)] if token else []
    return centred(34, 34, ring, *held)
