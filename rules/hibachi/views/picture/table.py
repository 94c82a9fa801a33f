"""The table from above. A chip is shown in its space, not at the very point where it lies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil, hypot

from rules.drawing.figure import Figure
from rules.drawing.marks import MARK_SIZE, Mark
from rules.drawing.palette import INK, PAPER, RULE, SOFT_INK
from rules.drawing.svg import XY, Svg, at, circle, joined, path, polygon_outline, tag, text
from rules.hibachi.components import ACTIONS, MISS, OUT, Chip
from rules.hibachi.table import Circle, Outline, Point, Table, bounds, middle
from rules.hibachi.views.picture.pieces import chip_face, ingredient_art

SIDE = 460  # a table's longer side, inside the rim
RIM = 9

_WOOD = "#8a5a38"
_IRON = "#e4e0da"
_ACTION = "#fdf0cf"
_CHIP = 36
_LEGIBLE_CHIP = 23
_TRAY = 46
_TRAY_CAPTION = 46


@dataclass(frozen=True)
class Area:
    """Where the chips of one space are drawn: a centre and a size.

    With a `radius`, the top of the area is the diameter of a disc, and the chips hang from it.
    They cross its edge only if they would otherwise be too small to read.
    """

    x: float
    y: float
    width: float
    height: float
    radius: float | None = None

    def places(self, count: int) -> tuple[float, list[XY]]:
        """The size and the centres of as large chips as will fit."""

        def size_in(columns: int) -> float:
            rows = ceil(count / columns)
            boxed = min(_CHIP, self.width / columns, self.height / rows)
            if self.radius is None:
                return boxed
            return min(boxed, max(_LEGIBLE_CHIP, self.radius / hypot(columns / 2, rows)))

        columns = max(range(count, 0, -1), key=size_in)
        size, rows = size_in(columns), ceil(count / columns)
        top = self.y - (self.height if self.radius else rows * size) / 2
        centres = []
        for index in range(count):
            line, place = divmod(index, columns)
            in_line = min(columns, count - line * columns)
            x = self.x + (place - (in_line - 1) / 2) * size
            centres.append((x, top + (line + 0.5) * size))
        return size * 0.95, centres


@dataclass(frozen=True)
class Plan:
    """Where each part of a table goes in the picture. `trays` hold missed and out chips."""

    table: Table
    trays: bool = False

    @cached_property
    def _box(self) -> tuple[float, float, float, float]:
        low, high = bounds(self.table.rim)
        return float(low.x), float(low.y), float(high.x - low.x), float(high.y - low.y)

    @cached_property
    def scale(self) -> float:
        return SIDE / max(self._box[2:])

    def place(self, point: Point) -> XY:
        left, top = self._box[:2]
        return RIM + (float(point.x) - left) * self.scale, RIM + (float(point.y) - top) * self.scale

    @cached_property
    def size(self) -> XY:
        width, height = (side * self.scale + 2 * RIM for side in self._box[2:])
        return (max(width, SIDE * 0.8), height + 6 + _TRAY) if self.trays else (width, height)

    def disc(self, space: str) -> tuple[float, float, float]:
        """The centre of a space, and the radius that its contents may fill."""
        outline = self.table.outlines(space)[0]
        low, high = bounds(outline)
        radius = float(min(high.x - low.x, high.y - low.y)) * self.scale / 2
        return *self.place(middle(outline)), max(radius, 20)

    def area(self, space: str) -> Area:
        if space in (MISS, OUT):
            width, height = self.size
            left, right = (0, width * 0.7) if space == MISS else (width * 0.7 + 6, width)
            left += _TRAY_CAPTION
            return Area((left + right) / 2, height - _TRAY / 2, right - left - 6, _TRAY - 4)
        x, y, radius = self.disc(space)
        if space in ACTIONS:
            return Area(x, y + radius * 0.7, radius * 2.4, radius * 1.4, radius)
        return Area(x, y + radius * 0.52, radius * 1.96, radius * 1.04, radius)


def table_figure(
    table: Table,
    chips: Mapping[str, Sequence[Chip]] | None = None,
    marks: Mapping[str, Mark] | None = None,
    ground: Svg | None = None,
) -> Figure:
    """The table from above, with trays for missed and out chips if `chips` is given.

    `ground` is a drawing in millimetres that shows through the spaces.
    """
    plan = Plan(table, trays=chips is not None)
    lying = chips or {}
    parts = [
        _shape(plan, table.rim, _WOOD, _WOOD, 2 * RIM),
        _shape(plan, table.rim, _IRON, None, 0),
    ]
    if ground:
        parts.append(at(*plan.place(Point(Fraction(0), Fraction(0))), ground, scale=plan.scale))
    for space in table.spaces:
        fill = "none" if ground else _ACTION if space.name in ACTIONS else PAPER
        # Edges first and fills over them, so that an overhang and its bowl are one shape.
        parts += [
            _shape(plan, shape, fill, INK, 1.2 if ground else 2.6) for shape in space.outlines
        ]
        parts += [_shape(plan, shape, fill, None, 0) for shape in space.outlines if not ground]
        parts.append(_sign(plan, space.name, bool(lying.get(space.name)), halo=bool(ground)))
    if plan.trays:
        parts += [_tray(plan.area(space), space) for space in (MISS, OUT)]
    for name, here in lying.items():
        if here and marks:
            size, centres = plan.area(name).places(len(here))
            parts += [
                at(x, y, chip_face(chip.value, marks[chip.owner]), scale=size / MARK_SIZE)
                for chip, (x, y) in zip(here, centres, strict=True)
            ]
    return Figure(*plan.size, joined(parts))


def _shape(plan: Plan, outline: Outline, fill: str, stroke: str | None, width: float) -> Svg:
    if isinstance(outline, Circle):
        radius = float(outline.radius) * plan.scale
        return circle(*plan.place(outline.centre), radius, fill, stroke, width)
    return path(polygon_outline(map(plan.place, outline.corners)), fill, stroke, width)


def _sign(plan: Plan, space: str, crowded: bool, halo: bool) -> Svg:
    """A space's name and picture, moved up if it must make room for chips."""
    x, y, radius = plan.disc(space)
    if space in ACTIONS:
        words, size = space.split("-"), radius * 0.43
        last = -0.12 * radius if crowded else (len(words) - 0.45) * size / 2
        lines = [(word, last - (len(words) - 1 - i) * size * 0.92) for i, word in enumerate(words)]
        picture = Svg()
    else:
        size = radius * min(0.33, 3 / len(space))
        lines = [(space, radius * (-0.11 if crowded else 0.52))]
        rise, scale = (0.65, 0.026) if crowded else (0.26, 0.042)
        bowls = [each.name for each in plan.table.spaces if each.name not in ACTIONS]
        picture = at(0, -radius * rise, ingredient_art(space, bowls), scale=radius * scale)
    captions = [text(word, 0, baseline, size) for word, baseline in lines]
    edge = [tag("g", *captions, stroke=PAPER, stroke_width=3)] if halo else []
    return at(x, y, picture, *edge, *captions)


def _tray(area: Area, name: str) -> Svg:
    left = area.x - area.width / 2 - _TRAY_CAPTION - 2.5
    box = {"width": area.width + _TRAY_CAPTION + 5, "height": _TRAY - 1, "rx": 8}
    frame = tag("rect", x=left, y=area.y - _TRAY / 2 + 0.5, **box, fill=PAPER, stroke=RULE)
    return joined([frame, text(name, left + 9, area.y + 5, 17, fill=SOFT_INK, anchor="start")])
