"""The chance of each landing from every aim point of a grid, and the search for the best point."""

import math
import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from rules.hibachi.table import Point, Table, bounds
from solver.hibachi.aim.regions import Floats, floats, regions_of, rule_on
from solver.hibachi.aim.thrower import Thrower, integrate

CELLS = 92  # along the longer side of the table
_THROWS, _STRIDE = 1_597, 987  # Fibonacci numbers, which spread the throws most evenly
_PIXELS = 640  # along the longer side of the picture in which landings are looked up
_PEAKS = 4  # how many of the grid's peaks are climbed
_SAMPLING_ERROR = 0.015
_LEVEL = 1e-6  # chances that differ by less count as equal


@dataclass(frozen=True, eq=False)
class Survey:
    """Estimates from a fixed pattern of throws, good to about one point in a hundred."""

    table: Table
    thrower: Thrower
    xs: Floats  # the centres of the cells
    ys: Floats
    cell: float  # the side of one, in millimetres
    chances: Floats  # by row, column and landing

    def chance_of(self, landings: Collection[str]) -> Floats:
        """For each cell, the chance of any of these landings."""
        return np.asarray(self.chances[:, :, self._wanted(landings)].sum(axis=2))

    def best_point(self, landings: Collection[str]) -> Point:
        """Where to aim, to the millimetre. The grid's peaks are climbed with the exact integral."""
        tops = [self._climb(landings, start) for start in self._peaks(self.chance_of(landings))]
        highest = max(chance for chance, _ in tops)
        x, y = min(point for chance, point in tops if chance >= highest - _LEVEL)
        return Point(Fraction(x), Fraction(y))

    def _wanted(self, landings: Collection[str]) -> list[int]:
        return [i for i, name in enumerate(regions_of(self.table).names) if name in landings]

    def _peaks(self, chance: Floats) -> Iterator[tuple[int, int]]:
        # A sure hand makes plateaus. A trace of the blurred map puts each peak in the middle.
        blurred = chance
        for _ in range(CELLS // 4):
            blurred = np.mean(_shifts(blurred), axis=0)
        height = chance + blurred * 1e-4
        is_peak = (height >= np.max(_shifts(height), axis=0)) & (
            height >= height.max() - _SAMPLING_ERROR
        )
        taken: list[tuple[int, int]] = []
        for row, column in sorted(np.argwhere(is_peak).tolist(), key=lambda at: -height[*at]):
            if len(taken) < _PEAKS and all(math.dist((row, column), at) > 5 for at in taken):
                taken.append((row, column))
                yield round(float(self.xs[column])), round(float(self.ys[row]))

    def _climb(
        self, landings: Collection[str], point: tuple[int, int]
    ) -> tuple[float, tuple[int, int]]:
        regions, wanted = regions_of(self.table), self._wanted(landings)
        (left, top), (right, bottom) = map(floats, bounds(self.table.rim))

        @cache
        def chance(at: tuple[int, int]) -> float:
            return float(integrate(regions, self.thrower, *at)[wanted].sum())

        step = math.ceil(self.cell)
        while step:
            around = product(*((value - step, value, value + step) for value in point))
            on_table = [(x, y) for x, y in around if left <= x <= right and top <= y <= bottom]
            best = max(on_table, key=chance, default=point)
            if chance(best) > chance(point) + _LEVEL:
                point = best
            else:
                step //= 2
        return chance(point), point


def survey(table: Table, thrower: Thrower, seed: int = 0) -> Survey:
    """The landing chances of each cell, from one seeded pattern of throws turned to the seat."""
    (left, top), (right, bottom) = map(floats, bounds(table.rim))
    side = max(right - left, bottom - top)
    pixel, cell = side / _PIXELS, side / CELLS
    # One pixel beyond the rim on every side is out, and stands for all that lies further off.
    pixel_xs, pixel_ys = (
        _centres(low - pixel, high + pixel, pixel) for low, high in ((left, right), (top, bottom))
    )
    picture = rule_on(table, *np.meshgrid(pixel_xs, pixel_ys))
    xs, ys = _centres(left, right, cell), _centres(top, bottom, cell)
    errors = _pattern(thrower, seed)
    kinds = len(table.spaces) + 2
    chances = np.empty((len(ys), len(xs), kinds))
    for row, y in enumerate(ys):
        landed = (xs + 1j * y)[:, None] + np.exp(1j * thrower.heading(xs, y))[:, None] * errors
        across = np.clip((landed.real - left) / pixel + 1, 0, len(pixel_xs) - 1).astype(np.intp)
        down = np.clip((landed.imag - top) / pixel + 1, 0, len(pixel_ys) - 1).astype(np.intp)
        slots = picture[down, across] + kinds * np.arange(len(xs))[:, None]
        counts = np.bincount(slots.ravel(), minlength=kinds * len(xs))
        chances[row] = counts.reshape(-1, kinds) / _THROWS
    return Survey(table, thrower, xs, ys, cell, chances)


def _centres(low: float, high: float, size: float) -> Floats:
    return low + size * (np.arange(max(1, math.ceil((high - low) / size - 1e-9))) + 0.5)


def _pattern(thrower: Thrower, seed: int) -> NDArray[np.complex128]:
    """A thrower's errors, real along the line and imaginary across it, as a sunflower."""
    chance = random.Random(seed)
    steps = np.arange(_THROWS)
    radius = np.sqrt(-2 * np.log1p(-(steps + chance.random()) / _THROWS))
    angle = 2 * np.pi * (steps * _STRIDE / _THROWS + chance.random())
    errors = radius * (thrower.along * np.cos(angle) + 1j * thrower.across * np.sin(angle))
    return np.asarray(errors, dtype=np.complex128)


def _shifts(grid: Floats) -> list[Floats]:
    """The grid and its eight neighbours."""
    padded = np.pad(grid, 1)
    rows, columns = grid.shape
    return [padded[i : i + rows, j : j + columns] for i, j in product(range(3), repeat=2)]
