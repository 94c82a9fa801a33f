"""The `hole` rule: where a chip is, from the place of its centre."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from rules.hibachi.components import MISS, OUT
from rules.hibachi.engine.geometry import fits, nearer_than, reaches
from rules.hibachi.table import Point, Table


def space_at(table: Table, point: Point) -> str:
    """The space that shows through the hole of a chip centred here, or `miss`, or `out`."""
    if not fits(point, table.chip_radius, table.rim):
        return OUT
    for space in table.spaces:
        if any(reaches(point, table.hole_radius, outline) for outline in space.outlines):
            return space.name
    return MISS


def shown_together(table: Table) -> tuple[tuple[str, str], ...]:
    """The pairs of spaces that one hole could show at once. A usable table has none."""
    return _pairs_nearer_than(table, 2 * table.hole_radius)


def neighbours(table: Table) -> tuple[tuple[str, str], ...]:
    """The pairs of spaces that lie together: one chip could touch both."""
    return _pairs_nearer_than(table, 2 * table.chip_radius)


def lie_together(table: Table, spaces: Iterable[str]) -> bool:
    """Whether every two of these spaces are neighbours. `miss` and `out` go with any."""
    pairs = combinations(set(spaces) - {MISS, OUT}, 2)
    return _neighbour_set(table).issuperset(map(frozenset, pairs))


@lru_cache(maxsize=16)
def _neighbour_set(table: Table) -> frozenset[frozenset[str]]:
    return frozenset(map(frozenset, neighbours(table)))


@lru_cache(maxsize=16)
def _pairs_nearer_than(table: Table, gap: Fraction) -> tuple[tuple[str, str], ...]:
    return tuple(
        (first.name, second.name)
        for first, second in combinations(table.spaces, 2)
        if any(nearer_than(a, b, gap) for a in first.outlines for b in second.outlines)
    )
