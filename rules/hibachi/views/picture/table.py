"""The table from above. A chip is shown in its space, not at the very point where it lies."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rules.drawing.figure import Figure
from rules.drawing.marks import MARK_SIZE, Mark
from rules.drawing.palette import INK, PAPER, RULE, SOFT_INK
from rules.drawing.svg import (
    Svg,
    at,
    circle,
    joined,
    path,
    polygon_outline,
    smallest_text,
    tag,
    text,
)
from rules.hibachi.components import ACTIONS, Chip, space_name
from rules.hibachi.table import Circle, Outline, Point, Table
from rules.hibachi.views.picture.pieces import chip_face, ingredient_art
from rules.hibachi.views.picture.plan import LEAST_TEXT, RIM, TRAY_TEXT, Plan, Tray

_WOOD = "#8a5a38"
_IRON = "#e4e0da"
_ACTION = "#fdf0cf"


def plan_for(table: Table, chips: Mapping[str, Sequence[Chip]]) -> Plan:
    return Plan(table, {space: len(here) for space, here in chips.items()})


def table_figure(
    plan: Plan,
    chips: Mapping[str, Sequence[Chip]] | None = None,
    marks: Mapping[str, Mark] | None = None,
    ground: Svg | None = None,
) -> Figure:
    """The table from above, with any trays that the plan has.

    `ground` is a drawing in millimetres that shows through the spaces.
    """
    table, lying = plan.table, chips or {}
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
        parts.append(_sign(plan, space.name, halo=bool(ground)))
    parts += [_tray(tray, space) for space, tray in plan.trays.items()]
    for name, here in lying.items():
        if here and marks:
            size, centres = plan.chip_places(name)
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


def name_lines(plan: Plan, space: str) -> list[tuple[str, float, float]]:
    """Each line of a space's name, with its baseline from the centre, and its size."""
    radius, raised = plan.discs[space][2], bool(plan.count(space))
    if space in ACTIONS:
        words, size = space_name(space).split(), max(radius * 0.43, LEAST_TEXT)
        last = -0.14 * radius if raised else (len(words) - 0.45) * size / 2
        lines = [(word, last - i * size * 0.9, size) for i, word in enumerate(reversed(words))]
    else:
        size = max(radius * min(0.33, 3 / len(space)), LEAST_TEXT)
        lines = [(space, radius * (-0.11 if raised else 0.52), size)]
    return lines + [("see below", LEAST_TEXT, LEAST_TEXT)] * (space in plan.trays)


def picture_place(plan: Plan, bowl: str) -> tuple[float, float]:
    """How far above a bowl's centre its picture is, and the picture's scale."""
    rise, scale = (0.65, 0.026) if plan.count(bowl) else (0.26, 0.042)
    return plan.discs[bowl][2] * rise, plan.discs[bowl][2] * scale


def _sign(plan: Plan, space: str, halo: bool) -> Svg:
    """A space's name and picture, moved up if it must make room for chips."""
    x, y, _ = plan.discs[space]
    picture = Svg()
    if space not in ACTIONS:
        rise, scale = picture_place(plan, space)
        bowls = [name for name in plan.discs if name not in ACTIONS]
        art = at(0, -rise, ingredient_art(space, bowls, (LEAST_TEXT + 0.1) / scale), scale=scale)
        picture = art if smallest_text(art) >= LEAST_TEXT else picture  # too small a bowl
    captions = [text(words, 0, baseline, size) for words, baseline, size in name_lines(plan, space)]
    edge = [tag("g", *captions, stroke=PAPER, stroke_width=3)] if halo else []
    return at(x, y, picture, *edge, *captions)


def _tray(tray: Tray, space: str) -> Svg:
    box = {"width": tray.width - 1, "height": tray.height - 1, "rx": 8}
    frame = tag("rect", x=tray.left + 0.5, y=tray.top + 0.5, **box, fill=PAPER, stroke=RULE)
    x, y = tray.left + 9, tray.middle[1] + 5
    return joined([frame, text(space_name(space), x, y, TRAY_TEXT, fill=SOFT_INK, anchor="start")])
