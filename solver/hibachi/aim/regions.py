"""The table cut into thin rows, and each row into runs of chip centres that share a ruling.

This is the `hole` rule in floating point, for many points at once. Rulings never come from here.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rules.hibachi.components import MISS, OUT
from rules.hibachi.table import Circle, Outline, Point, Polygon, Table, bounds

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

ROWS = 2_000


@dataclass(frozen=True, eq=False)
class Regions:
    names: tuple[str, ...]  # the spaces, then `miss` and `out`
    levels: Floats  # the y between one row and the next
    row: Indices  # from here on, one entry a run; what no run covers is out
    left: Floats
    right: Floats
    name: Indices


@lru_cache(maxsize=4)
def regions_of(table: Table) -> Regions:
    # A chip's ruling changes only where its centre is a radius away from an outline.
    borders = [(table.rim, -float(table.chip_radius))] + [
        (outline, float(table.hole_radius)) for space in table.spaces for outline in space.outlines
    ]
    levels = _levels(table, borders)
    ys = (levels[:-1] + levels[1:]) / 2
    found = [pair for outline, margin in borders for pair in _crossings(outline, margin, ys)]
    rows, xs = (np.concatenate(part) for part in zip(*found, strict=True))
    order = np.lexsort((xs, rows))
    rows, xs = rows[order], xs[order]
    in_one_row = rows[:-1] == rows[1:]
    row, left, right = rows[:-1][in_one_row], xs[:-1][in_one_row], xs[1:][in_one_row]
    name = rule_on(table, (left + right) / 2, ys[row])
    names = (*(space.name for space in table.spaces), MISS, OUT)
    kept = name != names.index(OUT)
    return Regions(names, levels, row[kept], left[kept], right[kept], name[kept])


def rule_on(table: Table, x: Floats, y: Floats) -> Indices:
    """For each point, its ruling as an index into `Regions.names`."""
    miss, out = len(table.spaces), len(table.spaces) + 1
    hole = float(table.hole_radius)
    found = np.full(x.shape, miss, dtype=np.intp)
    for index, space in enumerate(table.spaces):
        for outline in space.outlines:
            (x0, y0), (x1, y1) = map(floats, bounds(outline))
            near = np.nonzero((x > x0 - hole) & (x < x1 + hole) & (y > y0 - hole) & (y < y1 + hole))
            shows = signed_distance(outline, x[near], y[near]) < hole
            found[near] = np.where(shows, index, found[near])
    found[signed_distance(table.rim, x, y) > -float(table.chip_radius)] = out
    return found


def floats(point: Point) -> tuple[float, float]:
    return float(point.x), float(point.y)


def _levels(table: Table, borders: list[tuple[Outline, float]]) -> Floats:
    """Even rows, split again at level edges so that no row lies half in a space."""
    (_, top), (_, bottom) = map(floats, bounds(table.rim))
    level_edges = [
        float(a.y) + side * margin
        for outline, margin in borders
        if isinstance(outline, Polygon)
        for a, b in outline.edges()
        if a.y == b.y
        for side in (-1, 1)
    ]
    even = np.linspace(top, bottom, ROWS + 1)
    return np.unique(np.concatenate([even, np.clip(level_edges, top, bottom)]))


def _crossings(outline: Outline, margin: float, ys: Floats) -> Iterator[tuple[Indices, Floats]]:
    """Rows and places that include all where a row is `margin` from the outline."""
    if isinstance(outline, Circle):
        yield from _circle_crossings(outline.centre, float(outline.radius) + margin, ys)
        return
    for a, b in outline.edges():
        yield from _circle_crossings(a, abs(margin), ys)
        (ax, ay), (bx, by) = floats(a), floats(b)
        if ay == by:
            continue
        scale = margin / np.hypot(bx - ax, by - ay)
        for side in (-scale, scale):
            share = (ys - ay - side * (bx - ax)) / (by - ay)
            rows = np.flatnonzero((share >= 0) & (share <= 1))
            yield rows, ax - side * (by - ay) + share[rows] * (bx - ax)


def _circle_crossings(centre: Point, radius: float, ys: Floats) -> Iterator[tuple[Indices, Floats]]:
    x, y = floats(centre)
    rows = np.flatnonzero(abs(ys - y) < radius)
    half = np.sqrt(radius**2 - (ys[rows] - y) ** 2)
    yield rows, x - half
    yield rows, x + half


def signed_distance(outline: Outline, x: Floats, y: Floats) -> Floats:
    """The distance to the edge, negative inside."""
    if isinstance(outline, Circle):
        cx, cy = floats(outline.centre)
        return np.asarray(np.hypot(x - cx, y - cy) - float(outline.radius))
    nearest = np.full(x.shape, np.inf)
    inside = np.zeros(x.shape, dtype=bool)
    for a, b in outline.edges():
        (ax, ay), (dx, dy) = floats(a), (float(b.x - a.x), float(b.y - a.y))
        px, py = x - ax, y - ay
        share = np.clip((px * dx + py * dy) / (dx * dx + dy * dy), 0, 1)
        nearest = np.minimum(nearest, (px - share * dx) ** 2 + (py - share * dy) ** 2)
        inside ^= ((ay > y) != (float(b.y) > y)) & ((dx * py > dy * px) == (dy > 0))
    return np.asarray(np.where(inside, -1, 1) * np.sqrt(nearest))
