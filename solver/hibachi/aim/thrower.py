"""A thrower is a normal spread around the aim point. Here it is integrated over the table."""

import math
import statistics
from dataclasses import dataclass
from functools import cache

import numpy as np

from rules.errors import BadInput
from rules.hibachi.components import ACTIONS
from rules.hibachi.table import Point, Table, middle
from solver.hibachi.aim.regions import Floats, Regions, floats, regions_of

LEAST_SPREAD = 1.0
MOST_SPREAD = 10_000.0


@dataclass(frozen=True)
class Thrower:
    """Standard deviations in millimetres, along and across the line from the seat to the aim."""

    along: float
    across: float
    seat: Point

    def __post_init__(self) -> None:
        for spread in (self.along, self.across):
            if not LEAST_SPREAD <= spread <= MOST_SPREAD:
                raise BadInput(
                    f"a spread must be from {LEAST_SPREAD:g} to {MOST_SPREAD:,g} mm, not {spread:g}"
                )

    @classmethod
    def from_hit_rate(cls, table: Table, rate: float, seat: Point) -> "Thrower":
        """The round spread that hits the median bowl this often when aimed at its middle."""
        if not 0 < rate < 1:
            raise BadInput(f"a hit rate lies between 0 and 1, such as 0.6, not {rate:g}")
        low, high = LEAST_SPREAD, MOST_SPREAD
        if not _hit_rate(table, high, seat) <= rate <= _hit_rate(table, low, seat):
            raise BadInput(f"no spread gives a hit rate of {rate:g} on this table")
        while high / low > 1.00001:
            spread = math.sqrt(low * high)
            if _hit_rate(table, spread, seat) > rate:
                low = spread
            else:
                high = spread
        return cls(round(low, 3), round(low, 3), seat)

    def heading(self, x: Floats | float, y: Floats | float) -> Floats:
        """The angle of the line from the seat to each aim point."""
        seat_x, seat_y = floats(self.seat)
        return np.asarray(np.arctan2(y - seat_y, x - seat_x))


def landing_chances(table: Table, thrower: Thrower, aim: Point) -> dict[str, float]:
    """The probability of every space, of `miss` and of `out`. They add up to 1."""
    regions = regions_of(table)
    return dict(zip(regions.names, integrate(regions, thrower, *floats(aim)).tolist(), strict=True))


def integrate(regions: Regions, thrower: Thrower, x: float, y: float) -> Floats:
    """The chance of each of `regions.names` when aiming at (x, y).

    It sums, over the runs, the chance of the row times the chance of the run given that row.
    """
    angle = float(thrower.heading(x, y))
    cos, sin = math.cos(angle), math.sin(angle)
    spread_y = math.hypot(thrower.along * sin, thrower.across * cos)
    slope = (thrower.along**2 - thrower.across**2) * cos * sin / spread_y**2
    spread_in_row = thrower.along * thrower.across / spread_y

    levels = regions.levels - y
    row_chance = np.diff(_normal_below(levels / spread_y))
    expected_x = (x + slope * (levels[:-1] + levels[1:]) / 2)[regions.row]
    in_run = _normal_below((regions.right - expected_x) / spread_in_row) - _normal_below(
        (regions.left - expected_x) / spread_in_row
    )
    weights = row_chance[regions.row] * in_run
    chances = np.bincount(regions.name, weights, len(regions.names)).astype(np.float64)
    chances[-1] = max(0.0, 1 - chances.sum())
    return chances


def _hit_rate(table: Table, spread: float, seat: Point) -> float:
    thrower = Thrower(spread, spread, seat)
    return statistics.median(
        landing_chances(table, thrower, middle(space.outlines[0]))[space.name]
        for space in table.spaces
        if space.name not in ACTIONS
    )


def _normal_below(deviations: Floats) -> Floats:
    """The normal distribution function, to within 2e-7. numpy has no `erf`."""
    return np.asarray(np.interp(deviations, *_normal_table()))


@cache
def _normal_table() -> tuple[Floats, Floats]:
    deviations = np.linspace(-8, 8, 8_001)
    return deviations, np.array([statistics.NormalDist().cdf(z) for z in deviations.tolist()])
