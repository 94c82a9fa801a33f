"""The cover's art: a honeycomb of the games' pieces that thins out towards the title."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import sin, sqrt

from rules.drawing.figure import Figure
from rules.drawing.palette import CREAM, mix
from rules.drawing.svg import Svg, at, joined, on_circle, path, polygon_outline

NIGHT = "#27204a"

_RADIUS = 50
_COLUMNS = 9
_TINTS = (CREAM, "#f8d5e1", "#b9dcee", "#f5ead0", "#f8d5e1", CREAM, "#cfe3c8")
_HEXAGON = polygon_outline(on_circle(_RADIUS - 2.5, angle) for angle in range(30, 390, 60))


def cover_art(ornaments: Sequence[Figure], rows: int, ground: str) -> Figure:
    """The honeycomb, which is meant to run off the page's left, right and bottom edges."""
    pitch = _RADIUS * sqrt(3)
    pieces, tints = cycle(ornaments), cycle(_TINTS)
    cells = []
    for column in range(_COLUMNS):
        crest = rows * (0.42 - 0.035 * column) + 0.55 * sin(column * 1.9)
        for row in range(rows + 1):
            depth = row + column % 2 / 2
            parts = _cell(
                depth - crest, ground, pieces, tints, bare=(2 * column + 3 * row) % 7 == 0
            )
            cells.append(at(1.5 * _RADIUS * column, (depth + 0.5) * pitch, *parts))
    return Figure(1.5 * _RADIUS * (_COLUMNS - 1), (rows + 0.5) * pitch, joined(cells))


def _cell(
    depth: float, ground: str, pieces: Iterator[Figure], tints: Iterator[str], bare: bool
) -> list[Svg]:
    """One hexagon and its piece, at `depth` rows under the honeycomb's top edge."""
    if depth < -1.6:
        return []
    if depth < 0:
        return [path(_HEXAGON, mix(ground, "#8f7fd0", 0.1 if depth < -0.8 else 0.24))]
    if bare:
        return [path(_HEXAGON, "#c2356c")]
    piece = next(pieces)
    piece = piece.scaled(56 / piece.height)
    return [path(_HEXAGON, next(tints)), at(-piece.width / 2, -piece.height / 2, piece.body)]
