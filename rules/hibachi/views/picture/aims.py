"""Aims on the table: a pin wherever each can land, and an arrow for each knock."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import atan2, degrees, dist, inf
from typing import NamedTuple

from rules.drawing.figure import Figure, centred
from rules.drawing.palette import ACCENT, INK, PAPER
from rules.drawing.svg import XY, Svg, at, joined, on_circle, path, text, text_width
from rules.hibachi.components import Chip
from rules.hibachi.steps import Aim, Knock
from rules.hibachi.views.picture.plan import LEAST_TEXT, Plan
from rules.hibachi.views.picture.table import name_lines

_PIN = 12  # the radius of its head
_PIN_OUTLINE = "M21.5 0L6.7 10A12 12 0 1 1 6.7-10Z"  # pointing right
_LETTER = LEAST_TEXT + 2
_ARROW_HEAD = "M2 0L-12 6.5V-6.5Z"
_BENDS = (
    0.12,
    -0.12,
    0.3,
    -0.3,
    0.45,
    -0.45,
    0.6,
    -0.6,
    0.8,
    -0.8,
)  # as shares of an arrow's length
_SHORTEST = 75  # an arrow that has room for its letters
_CELL = 24
_BOWL, _LINE, _WORDS, _NEVER = 0.15, 1.5, 5, 8  # the cost of covering each
_STEP = 14  # between the points at which an arrow is tested


class _Taken(NamedTuple):
    """A disc of the picture, and how bad it is to draw over it."""

    centre: XY
    radius: float
    cost: float


def aim_letters(aims: Mapping[str, Aim]) -> dict[str, str]:
    """What each aim's pins say: its name if that fits, or else its initial, or else a number."""
    if all(text_width(name, _LETTER) < 2 * _PIN for name in aims):
        return {name: name for name in aims}
    initials = {name: name[0].upper() for name in aims}
    if len(set(initials.values())) == len(aims):
        return initials
    return {name: str(place) for place, name in enumerate(aims, 1)}


def pin_figure(letter: str) -> Figure:
    """A pin by itself, for the list of aims."""
    return centred(38, 27, _pin(letter, (-5.5, 0), (1, 0)))


def aim_marks(plan: Plan, chips: Mapping[str, Sequence[Chip]], aims: Mapping[str, Aim]) -> Svg:
    """The pins and arrows. Each in turn goes where it hides the least."""
    landings: dict[str, dict[str, None]] = {}
    knocks: dict[Knock, dict[str, None]] = {}
    for name, letter in aim_letters(aims).items():
        for outcome in aims[name].outcomes:
            landings.setdefault(outcome.landing, {})[letter] = None
            for knock in outcome.knocks:
                if knock.chip in chips.get(knock.source, ()) and knock.source != knock.target:
                    knocks.setdefault(knock, {})[letter] = None
    layout = _Layout(plan)
    # The small spaces have the fewest places for pins, so they choose first.
    spaces = sorted(landings, key=lambda space: plan.discs.get(space, (0, 0, 0))[2])
    pins = [pin for space in spaces for pin in layout.pins(space, list(landings[space]))]
    routes = []
    for knock in knocks:
        size, centres = plan.chip_places(knock.source)
        routes.append(layout.route(centres[chips[knock.source].index(knock.chip)], size, knock))
    labels = map(layout.label, routes, map(" ".join, knocks.values()))
    return joined([*map(_arrow, routes), *pins, *labels])


@lru_cache(maxsize=1024)
def _squares_near(centre: XY, reach: float) -> tuple[XY, ...]:
    across, down = (range(int((c - reach) // _CELL), int((c + reach) // _CELL) + 1) for c in centre)
    return tuple(product(across, down))


class _Layout:
    """Keeps track of what the marks should not cover."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.near: defaultdict[XY, list[_Taken]] = defaultdict(list)  # by square of a grid
        for space in (*plan.discs, *plan.trays):
            size, centres = plan.chip_places(space)
            self._take(centres, size * 0.55, _NEVER)
        for space, (x, y, radius) in plan.discs.items():
            self._take([(x, y)], radius, _BOWL)
            for words, baseline, size in name_lines(plan, space):
                reach = int(text_width(words, size) / 2)
                line = y + baseline - size * 0.3
                self._take([(x + dx, line) for dx in range(4 - reach, reach + 2, 9)], 9, _WORDS)
        for tray in plan.trays.values():
            self._take([(tray.left + tray.indent / 2, tray.middle[1])], 16, _WORDS)

    def _take(self, centres: Iterable[XY], radius: float, cost: float) -> None:
        reach = radius + _PIN  # no mark is larger than a pin
        for centre in centres:
            taken = _Taken(centre, radius, cost)
            for square in _squares_near(centre, reach):
                self.near[square].append(taken)

    def _cost(self, point: XY, radius: float) -> float:
        (x, y), (width, height) = point, self.plan.size
        cost = 20 * max(0, radius - min(x, y, width - x, height - y))
        for centre, size, weight in self.near[x // _CELL, y // _CELL]:
            if (depth := size + radius - dist(point, centre)) > 0:
                cost += weight * min(depth, 2 * radius)
        return cost

    def pins(self, space: str, letters: Sequence[str]) -> Iterator[Svg]:
        places = list(self._pin_places(space))
        chosen = []
        for _ in letters:
            head, tip = min(places, key=lambda place: self._cost(place[0], _PIN))
            self._take([head], _PIN + 1.5, _NEVER)
            chosen.append((head, tip))
        return (_pin(letter, *place) for letter, place in zip(letters, sorted(chosen), strict=True))

    def _pin_places(self, space: str) -> Iterator[tuple[XY, XY]]:
        """The centre of each possible pin's head, and what it points at."""
        if space in self.plan.discs:
            x, y, radius = self.plan.discs[space]
            for angle in sorted(range(-180, 180, 10), key=lambda angle: abs(angle + 40)):
                across, down = on_circle(radius + _PIN + 3.5, angle)
                yield (x + across, y + down), (x, y)
        else:
            tray = self.plan.trays[space]
            for offset in range(20, int(tray.width) - _PIN, 2 * _PIN + 4):
                yield (tray.left + offset, tray.top - _PIN), (tray.left + offset, tray.top)

    def route(self, start: XY, chip_size: float, knock: Knock) -> list[XY]:
        """Points along the clearest curve from a chip's edge to where it is knocked."""
        curves = (_curve(start, end, bend) for end in self._ends(knock.target) for bend in _BENDS)
        best, least = [start], inf
        for route in (_leaving(curve, chip_size * 0.5) for curve in curves):
            if (cost := self._route_cost(route, least)) < least:
                best, least = route, cost
        self._take(best, 8, _LINE)
        self._take(best[-1:], 15, _NEVER)
        return best

    def _route_cost(self, route: Sequence[XY], enough: float) -> float:
        """How much a route hides, counted only until that is `enough` to rule it out."""
        length = sum(map(dist, route, route[1:]))
        cost = max(0, _SHORTEST - length) + length / 24 + self._cost(route[-1], 9)
        for point in route[1:-1]:
            if (cost := cost + self._cost(point, 4)) >= enough:
                break
        return cost

    def _ends(self, space: str) -> list[XY]:
        if space in self.plan.discs:
            x, y, radius = self.plan.discs[space]
            around = (on_circle(radius * 0.72, angle) for angle in range(15, 360, 45))
            return [(x + across, y + down) for across, down in around]
        tray = self.plan.trays[space]
        return [(tray.left + tray.width * share, tray.top + 12) for share in (0.2, 0.45, 0.7, 0.92)]

    def label(self, route: Sequence[XY], letters: str) -> Svg:
        """The letters of the aims that can cause a knock, on its arrow."""
        half = text_width(letters, _LETTER, bold=True) / 2
        sides = (-half + 4, 0, half - 4)
        x, y = min(
            ((x, y + rise) for rise in (0, -11, 11) for x, y in route[1:-1] or route),
            key=lambda p: sum(self._cost((p[0] + dx, p[1]), 11) for dx in sides),
        )
        self._take([(x + dx, y) for dx in sides], 12, _NEVER)
        strip = path(f"M{x + 3 - half:.1f} {y:.1f}h{2 * half - 6:.1f}", "none", ACCENT, 20)
        return joined([strip, text(letters, x, y + _LETTER * 0.33, _LETTER, fill=PAPER, bold=True)])


def _curve(start: XY, end: XY, bend: float) -> list[XY]:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    steps = max(5, int(dist(start, end) * (1 + bend * bend) / _STEP))
    return [
        (x + across * t - down * bulge, y + down * t + across * bulge)
        for t in (step / steps for step in range(steps + 1))
        for bulge in [2 * bend * t * (1 - t)]
    ]


def _leaving(curve: Sequence[XY], radius: float) -> list[XY]:
    """The part of a curve that lies outside a circle around its start, from the circle's edge."""
    (x, y), rest = curve[0], [p for p in curve[:-1] if dist(p, curve[0]) > radius] + [curve[-1]]
    share = radius / max(dist(curve[0], rest[0]), 1)
    return [(x + (rest[0][0] - x) * share, y + (rest[0][1] - y) * share), *rest]


def _heading(start: XY, end: XY) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def _pin(letter: str, head: XY, target: XY) -> Svg:
    outline = at(*head, path(_PIN_OUTLINE, PAPER, ACCENT, 2.4), turn=_heading(head, target))
    caption = text(letter, head[0], head[1] + _LETTER * 0.33, _LETTER, fill=INK, bold=True)
    return joined([outline, caption])


def _arrow(route: Sequence[XY]) -> Svg:
    line = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in route)
    head = at(*route[-1], path(_ARROW_HEAD, ACCENT, ACCENT, 2), turn=_heading(*route[-2:]))
    return joined([path(line, "none", PAPER, 6), path(line, "none", ACCENT, 3), head])
