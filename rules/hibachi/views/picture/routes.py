"""A smooth line from one place to another that goes round what must stay readable."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from heapq import heapify, heappop, heappush
from math import dist, hypot

from rules.drawing.svg import XY

_GRID = 7
_HASTE = 1.8  # over 1, the search tries fewer points, and may find a longer way
_SMOOTHING = 10  # rounds
_MOVES = [(x, y, hypot(x, y) * _GRID) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]

Cell = tuple[int, int]


def clearest_way(
    starts: Iterable[XY], ends: Mapping[XY, float], cost: Callable[[XY], float]
) -> list[XY]:
    """Points from near one of `starts` to one of `ends`, each of which has its own penalty.

    `cost` is what a point adds to a way's length.
    """
    goals = {_cell(end): end for end in sorted(ends, key=lambda end: -ends[end])}
    centre = tuple(sum(each) / len(ends) for each in zip(*ends, strict=True))
    spread = max(dist(centre, end) for end in ends)

    @cache
    def toll(cell: Cell) -> float:
        return cost(_point(cell))

    @cache
    def guess(cell: Cell) -> float:
        return _HASTE * max(0, dist(_point(cell), centre) - spread)

    # An entry is an estimate, the length so far, a cell, the one before, and whether it is the end.
    queue = [(toll(c) + guess(c), toll(c), c, c, False) for c in map(_cell, starts)]
    heapify(queue)
    before: dict[Cell, Cell] = {}
    while True:
        _, length, cell, last, is_end = heappop(queue)
        if is_end:
            break
        if cell in before:
            continue
        before[cell] = last
        if cell in goals:
            heappush(queue, (length + ends[goals[cell]], length, cell, last, True))
        for across, down, step in _MOVES:
            if (onward := (cell[0] + across, cell[1] + down)) not in before:
                further = length + step + toll(onward)
                heappush(queue, (further + guess(onward), further, onward, cell, False))
    way = [goals[cell]]
    while before[cell] != cell:
        cell = before[cell]
        way.append(_point(cell))
    return way[::-1]


def smoothed(way: list[XY], cost: Callable[[XY], float]) -> list[XY]:
    """The way pulled tight between its ends, wherever that costs nothing more."""
    way, costs = list(way), list(map(cost, way))
    for _ in range(_SMOOTHING):
        for at in range(1, len(way) - 1):
            (x, y), (next_x, next_y) = way[at - 1], way[at + 1]
            middle = (x + next_x) / 2, (y + next_y) / 2
            if dist(middle, way[at]) > 0.1 and (there := cost(middle)) <= costs[at]:
                way[at], costs[at] = middle, there
    return way


def _cell(point: XY) -> Cell:
    return round(point[0] / _GRID), round(point[1] / _GRID)


def _point(cell: Cell) -> XY:
    return cell[0] * _GRID, cell[1] * _GRID
