"""Exact plane geometry. Distances are compared as squares, so no root is ever taken."""

from fractions import Fraction
from itertools import combinations

from rules.hibachi.table import Circle, Outline, Point, Polygon, bounds

_Edge = tuple[Point, Point]


def reaches(centre: Point, radius: Fraction, outline: Outline) -> bool:
    """Whether a disc shares some area with an outline. Touching is not enough."""
    if isinstance(outline, Circle):
        return _apart_squared(centre, outline.centre) < (radius + outline.radius) ** 2
    return _encloses(outline, centre) or _reaches_edge(centre, radius, outline)


def fits(centre: Point, radius: Fraction, outline: Outline) -> bool:
    """Whether a disc lies wholly inside an outline. It may touch the edge."""
    if isinstance(outline, Circle):
        room = outline.radius - radius
        return room >= 0 and _apart_squared(centre, outline.centre) <= room**2
    return _encloses(outline, centre) and not _reaches_edge(centre, radius, outline)


def nearer_than(first: Outline, second: Outline, gap: Fraction) -> bool:
    """Whether some point of one outline is less than `gap`, which is positive, from the other."""
    if not _boxes_within(bounds(first), bounds(second), gap):
        return False
    if isinstance(first, Circle):
        return reaches(first.centre, first.radius + gap, second)
    if isinstance(second, Circle):
        return reaches(second.centre, second.radius + gap, first)
    return (
        any(reaches(corner, gap, second) for corner in first.corners)
        or any(reaches(corner, gap, first) for corner in second.corners)
        or any(_meet(one, other) for one in first.edges() for other in second.edges())
    )


def is_simple(polygon: Polygon) -> bool:
    """Whether it has an area, and its edges meet only where one follows another."""
    edges = list(polygon.edges())
    if sum(a.x * b.y - a.y * b.x for a, b in edges) == 0:
        return False
    return not any(
        _meet(edges[i], edges[j])
        for i, j in combinations(range(len(edges)), 2)
        if 1 < j - i < len(edges) - 1
    )


def _apart_squared(a: Point, b: Point) -> Fraction:
    return (a.x - b.x) ** 2 + (a.y - b.y) ** 2


def _turn(a: Point, b: Point, c: Point) -> Fraction:
    """The cross product, whose sign tells on which side of the line `a`-`b` `c` lies."""
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)


def _encloses(polygon: Polygon, point: Point) -> bool:
    """Whether a point is inside, by the edges that a ray crosses. On an edge, either answer."""
    crossings = sum(
        (_turn(a, b, point) > 0) == (b.y > a.y)
        for a, b in polygon.edges()
        if (a.y > point.y) != (b.y > point.y)
    )
    return crossings % 2 == 1


def _reaches_edge(centre: Point, radius: Fraction, polygon: Polygon) -> bool:
    return any(
        _apart_squared(centre, _nearest_on(edge, centre)) < radius**2
        for edge in polygon.edges()
        if _boxes_within(_box(edge), (centre, centre), radius)
    )


def _nearest_on(edge: _Edge, point: Point) -> Point:
    a, b = edge
    along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / _apart_squared(a, b)
    along = min(max(along, Fraction(0)), Fraction(1))
    return Point(a.x + along * (b.x - a.x), a.y + along * (b.y - a.y))


def _meet(first: _Edge, second: _Edge) -> bool:
    return (
        _boxes_within(_box(first), _box(second), Fraction(0))
        and _turn(*first, second[0]) * _turn(*first, second[1]) <= 0
        and _turn(*second, first[0]) * _turn(*second, first[1]) <= 0
    )


def _box(edge: _Edge) -> tuple[Point, Point]:
    a, b = edge
    return Point(min(a.x, b.x), min(a.y, b.y)), Point(max(a.x, b.x), max(a.y, b.y))


def _boxes_within(first: tuple[Point, Point], second: tuple[Point, Point], gap: Fraction) -> bool:
    return all(
        low.x - high.x <= gap and low.y - high.y <= gap
        for low, high in ((first[0], second[1]), (second[0], first[1]))
    )
