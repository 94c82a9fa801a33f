"""Aims on the table: a pin wherever each can land, and an arrow for each knock."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import atan2, degrees, dist
from typing import NamedTuple, TypeVar

from rules.drawing.figure import Figure, centred
from rules.drawing.palette import ACCENT, INK, PAPER
from rules.drawing.svg import XY, Svg, at, joined, on_circle, path, text, text_width
from rules.hibachi.components import ACTIONS, Chip
from rules.hibachi.steps import Aim, Knock
from rules.hibachi.views.picture.plan import LEAST_TEXT, Plan
from rules.hibachi.views.picture.routes import clearest_way, smoothed
from rules.hibachi.views.picture.table import name_lines, picture_place

T = TypeVar("T")

_PIN = 12  # the radius of its head
_PIN_OUTLINE = "M21.5 0L6.7 10A12 12 0 1 1 6.7-10Z"  # pointing right
_LETTER = LEAST_TEXT + 2
_ARROW_HEAD = "M2 0L-12 6.5V-6.5Z"
_HEAD_ROOM = 18  # the straight end of an arrow
_CLEARANCE = 5  # on each side of an arrow's line
_CELL = 24
_BOWL, _LINE, _PICTURE, _WORDS, _NEVER = 0.15, 1.5, 3, 8, 8  # the cost of covering each
_DETOUR = 6  # how much longer an arrow may be, to save a unit of that cost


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
    arrows, labels = [], []
    # The long arrows to the trays have the most ways to go, so they choose last.
    for knock in sorted(knocks, key=lambda knock: knock.target not in plan.discs):
        size, centres = plan.chip_places(knock.source)
        route = layout.route(centres[chips[knock.source].index(knock.chip)], size, knock.target)
        arrows.append(_arrow(route))
        labels.append(layout.label(route, " ".join(knocks[knock])))
        layout.take_line(route)
    return joined([*arrows, *pins, *labels])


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
            if space not in ACTIONS:
                rise, scale = picture_place(plan, space)
                self._take([(x, y - rise)], 10 * scale, _PICTURE)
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

    def _cost(self, point: XY, radius: float, least: float = 0) -> float:
        """What a disc would hide, of the things that cost at least `least`."""
        (x, y), (width, height) = point, self.plan.size
        is_inside = radius <= x <= width - radius and radius <= y <= height - radius
        cost = 0.0 if is_inside else 20 * (radius - min(x, y, width - x, height - y))
        for centre, size, weight in self.near[x // _CELL, y // _CELL]:
            if weight >= least and (depth := size + radius - dist(point, centre)) > 0:
                cost += weight * (depth if depth < 2 * radius else 2 * radius)
        return cost

    def pins(self, space: str, letters: Sequence[str]) -> Iterator[Svg]:
        places = list(self._pin_places(space))
        chosen = []
        for _ in letters:
            head, tip = _cheapest(places, lambda place: self._pin_cost(*place))
            self._take([head], _PIN + 1.5, _NEVER)
            self._take([_pin_point(head, tip)], 3, _NEVER)
            chosen.append((head, tip))
        return (_pin(letter, *place) for letter, place in zip(letters, sorted(chosen), strict=True))

    def _pin_cost(self, head: XY, target: XY) -> float:
        return self._cost(head, _PIN) + self._cost(_pin_point(head, target), 3, _WORDS)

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

    def route(self, chip: XY, chip_size: float, target: str) -> list[XY]:
        """Points along the clearest way from a chip's edge to the space where it is knocked."""
        reach = chip_size * 0.55 + _CLEARANCE + 4
        around = (on_circle(reach, angle) for angle in range(0, 360, 20))
        tips = dict(self._ends(target))
        penalties = {
            neck: _DETOUR * sum(self._cost(_between(neck, tip, at), 7) for at in (0.4, 0.8))
            for neck, tip in tips.items()
        }
        way = clearest_way(
            ((chip[0] + across, chip[1] + down) for across, down in around),
            penalties,
            lambda point: _DETOUR * self._cost(point, _CLEARANCE),
        )
        edge = _between(chip, way[0], chip_size * 0.5 / max(dist(chip, way[0]), 1))
        tip = tips[way[-1]]
        way = smoothed([edge, *way], lambda point: self._cost(point, _CLEARANCE - 1, _LINE))
        self._take([_between(way[-1], tip, 0.6)], 9, _NEVER)
        return [*way, tip]

    def take_line(self, route: Sequence[XY]) -> None:
        self._take(route[::2], 7, _LINE)

    def _ends(self, space: str) -> Iterator[tuple[XY, XY]]:
        """Where each possible arrow's straight end begins, and its tip."""
        if space in self.plan.discs:
            x, y, radius = self.plan.discs[space]
            for angle in range(0, 360, 15):
                neck, tip = (on_circle(radius - 9 + back, angle) for back in (_HEAD_ROOM, 0))
                yield (x + neck[0], y + neck[1]), (x + tip[0], y + tip[1])
        else:
            left, top, width, *_ = self.plan.trays[space]
            for offset in range(14, int(width) - 10, 14):
                yield (left + offset, top + 14 - _HEAD_ROOM), (left + offset, top + 14)

    def label(self, route: Sequence[XY], letters: str) -> Svg:
        """The letters of the aims that can cause a knock, on its arrow or touching it."""
        half = text_width(letters, _LETTER, bold=True) / 2
        sides = (-half + 3, 0, half - 3) if " " in letters else (0,)
        shifts = ((0, 0), (0, -10), (0, 10), (-half - 7, 0), (half + 7, 0))
        x, y = _cheapest(
            ((x + across, y + down) for across, down in shifts for x, y in route[-4:0:-2] or route),
            lambda p: sum(self._cost((p[0] + dx, p[1]), 10, _LINE) for dx in sides),
        )
        self._take([(x + dx, y) for dx in sides], 12, _NEVER)
        strip = path(f"M{x + 3 - half:.1f} {y:.1f}h{2 * half - 6:.1f}", "none", ACCENT, 20)
        return joined([strip, text(letters, x, y + _LETTER * 0.33, _LETTER, fill=PAPER, bold=True)])


def _cheapest(options: Iterable[T], cost: Callable[[T], float]) -> T:
    """As `min`, but the first option that costs nothing ends the search."""
    priced = []
    for option in options:
        priced.append((cost(option), option))
        if not priced[-1][0]:
            break
    return min(priced, key=lambda each: each[0])[1]


def _between(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _pin_point(head: XY, target: XY) -> XY:
    return _between(head, target, (_PIN + 7) / dist(head, target))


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
