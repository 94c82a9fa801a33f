"""The `hole` rule, in Z3's exact real arithmetic."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise

from rules.hibachi.components import MISS, OUT
from rules.hibachi.table import Circle, Outline, Point, Polygon, Table
from solver.budget import Budget
from solver.smt.circuits import Circuits
from solver.smt.terms import FALSE, Bool, any_of, select, truth, verbatim


def landings(table: Table, points: Iterable[Point], budget: Budget) -> dict[Point, str]:
    """The space on which a chip lies, for each place of its centre."""
    names = [MISS, OUT, *(space.name for space in table.spaces)]
    cases = [~_within_rim(table.rim, table.chip_radius)]
    cases += [_shows(space.outlines, table.hole_radius) for space in table.spaces]
    circuits = Circuits(budget, reals=("x", "y"))
    circuit = circuits.define([select((case, index) for index, case in enumerate(cases, 1))])
    return {point: names[circuits.only(circuit, vars(point))[0]] for point in points}


def _within_rim(rim: Outline, chip_radius: Fraction) -> Bool:
    if isinstance(rim, Polygon):
        return _inside(rim) & ~_near_an_edge(rim, chip_radius)
    room = rim.radius - chip_radius
    return truth(room >= 0) & verbatim(f"(<= {_squared_distance(rim.centre)} {_real(room**2)})")


def _shows(outlines: Sequence[Outline], hole_radius: Fraction) -> Bool:
    return any_of(
        _near(outline.centre, outline.radius + hole_radius)
        if isinstance(outline, Circle)
        else _inside(outline) | _near_an_edge(outline, hole_radius)
        for outline in outlines
    )


def _inside(polygon: Polygon) -> Bool:
    """Whether a ray to the right crosses an odd number of edges. On an edge, it is arbitrary."""
    odd = FALSE
    for edge in _edges(polygon):
        a, b = sorted(edge, key=lambda corner: corner.y)
        level = f"(<= {_real(a.y)} y) (< y {_real(b.y)})"
        odd = ~odd.eq(verbatim(f"(and {level} (> {_across(a, b)} 0.0))"))
    return odd


def _edges(polygon: Polygon) -> Iterable[tuple[Point, Point]]:
    return pairwise((polygon.corners[-1], *polygon.corners))


def _near_an_edge(polygon: Polygon, reach: Fraction) -> Bool:
    return any_of(_near(a, reach) | _beside(a, b, reach) for a, b in _edges(polygon))


def _near(point: Point, reach: Fraction) -> Bool:
    return verbatim(f"(< {_squared_distance(point)} {_real(reach**2)})")


def _beside(a: Point, b: Point, reach: Fraction) -> Bool:
    """Whether the centre is level with the edge, and less than `reach` from its line."""
    dx, dy = b.x - a.x, b.y - a.y
    squared, along, across = dx**2 + dy**2, _linear(a, dx, dy), _across(a, b)
    close = f"(< (* {across} {across}) {_real(reach**2 * squared)})"
    return verbatim(f"(and (<= 0.0 {along} {_real(squared)}) {close})")


def _across(a: Point, b: Point) -> str:
    """The centre's signed distance from the line, times the edge's length."""
    return _linear(a, a.y - b.y, b.x - a.x)


def _linear(origin: Point, x: Fraction, y: Fraction) -> str:
    return f"(+ (* {_real(x)} x) (* {_real(y)} y) {_real(-x * origin.x - y * origin.y)})"


def _squared_distance(point: Point) -> str:
    dx, dy = f"(- x {_real(point.x)})", f"(- y {_real(point.y)})"
    return f"(+ (* {dx} {dx}) (* {dy} {dy}))"


def _real(value: Fraction) -> str:
    size = f"(/ {abs(value.numerator)}.0 {value.denominator}.0)"
    return f"(- {size})" if value < 0 else size
