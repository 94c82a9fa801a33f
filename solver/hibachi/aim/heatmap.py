"""One chip's chance of a forced win, for every aim point, as a picture."""

from collections import defaultdict
from fractions import Fraction
from itertools import groupby

import numpy as np

from rules.drawing.figure import Figure, column, label, paragraph, row
from rules.drawing.palette import ACCENT, INK, PAPER, SOFT_INK, heat
from rules.drawing.svg import XY, Svg, arrow, at, circle, joined, number, path, tag, text
from rules.english import listed
from rules.hibachi.table import Point, bounds
from rules.hibachi.views.picture.plan import Plan
from rules.hibachi.views.picture.table import table_figure
from solver.hibachi.aim.advice import BestThrow
from solver.hibachi.aim.regions import floats, signed_distance
from solver.hibachi.aim.survey import Survey
from solver.hibachi.aim.wording import NO_COLLISIONS, STAND_IN, percent, spread_text

_SHADES = 20
_SCALE_TOPS = (0.05, 0.1, 0.25, 0.5, 0.75, 1.0)
_SCALE_HEIGHT = 300
_MARGIN = 34  # around the table, for the rulers and the seat's arrow
_WIDTH = 640


def heat_map(survey: Survey, throw: BestThrow | None) -> str:
    """A whole SVG document. With no throw that can win, the map is blank and says so."""
    top = _top(throw)
    plan = Plan(survey.table)
    table = table_figure(plan, ground=_cells(survey, throw.wins_on if throw else (), top))
    marks = [*_rulers(plan), _seat(plan, survey.thrower.seat)]
    if throw:
        title = f"Where to aim the {throw.chip}"
        marks.append(_cross(plan.place(throw.point)))
        summary = (
            f"The cross at {throw.point} is the best point: {percent(throw.chance)} of throws land "
            f"in a forced win. This chip wins on {listed(throw.wins_on)}."
        )
    else:
        title, summary = "Where to aim", "No landing forces the win."
    body = at(_MARGIN, _MARGIN, table.body, *marks)
    board = Figure(table.width + 2 * _MARGIN, table.height + 2 * _MARGIN, body)
    notes = [f"The thrower's spread is {spread_text(survey.thrower)} (the arrow)."]
    notes += [NO_COLLISIONS, *[STAND_IN] * survey.table.stand_in]
    parts = [
        label(title, 26, bold=True),
        paragraph(summary, _WIDTH, 17, INK),
        row([board, _scale(top)], gap=10),
        paragraph(" ".join(notes), _WIDTH),
    ]
    return str(column(parts, gap=8).on_paper(title))


def heat_layer(survey: Survey, throw: BestThrow) -> Svg:
    """The shading and the best point alone, to lay over a picture of the table."""
    plan, cells = Plan(survey.table), _cells(survey, throw.wins_on, _top(throw))
    shading = at(*plan.place(Point(Fraction(0), Fraction(0))), cells, scale=plan.scale)
    return joined([tag("g", shading, opacity=0.6), _cross(plan.place(throw.point))])


def _top(throw: BestThrow | None) -> float:
    return next(end for end in _SCALE_TOPS if end >= (throw.chance if throw else 1))


def _cells(survey: Survey, landings: tuple[str, ...], top: float) -> Svg:
    """The shaded cells. Each shade's path covers the darker ones too, so that no seams show."""
    shades = np.minimum(survey.chance_of(landings) / top * _SHADES, _SHADES - 1).astype(int)
    shades[signed_distance(survey.table.rim, *np.meshgrid(survey.xs, survey.ys)) > 0] = -1
    outlines: dict[int, list[str]] = defaultdict(list)
    for y, line in enumerate(shades.tolist()):
        for shade in range(max(line) + 1):
            x = 0
            for covered, run in groupby(value >= shade for value in line):
                length = len(list(run))
                if covered:
                    outlines[shade].append(f"M{x} {y}h{length}v1h-{length}z")
                x += length
    layers = [path("".join(outlines[shade]), _colour(shade)) for shade in sorted(outlines)]
    return at(*floats(bounds(survey.table.rim)[0]), *layers, scale=survey.cell)


def _colour(shade: int) -> str:
    return heat(shade / (_SHADES - 1))


def _scale(top: float) -> Figure:
    band = _SCALE_HEIGHT / _SHADES
    parts = [
        tag("rect", width=22, height=_SCALE_HEIGHT - shade * band, fill=_colour(shade))
        for shade in range(_SHADES)
    ]
    parts.append(tag("rect", width=22, height=_SCALE_HEIGHT, fill="none", stroke=INK))
    for fifth in range(6):
        y = _SCALE_HEIGHT * (1 - fifth / 5)
        parts.append(path(f"M22 {number(y)}h5", stroke=INK))
        parts.append(text(f"{top * fifth / 5:.0%}", 31, y + 5, 15, anchor="start"))
    bar = Figure(80, _SCALE_HEIGHT, joined(parts))
    return column([paragraph("Chance of a forced win", 85, 15, INK), bar], gap=14)


def _rulers(plan: Plan) -> list[Svg]:
    low, high = bounds(plan.table.rim)
    side = max(high.x - low.x, high.y - low.y)
    step = next(size * 10**n for n in range(6) for size in (1, 2, 5) if side <= 8 * size * 10**n)
    parts = [text("mm", -6, -9, 13, fill=SOFT_INK, anchor="end")]
    for count in range(-(-low.x // step), high.x // step + 1):
        x = plan.place(Point(Fraction(count * step), low.y))[0]
        parts.append(path(f"M{number(x)} 0v-5", stroke=SOFT_INK))
        parts.append(text(str(count * step), x, -9, 13, fill=SOFT_INK))
    for count in range(-(-low.y // step), high.y // step + 1):
        y = plan.place(Point(low.x, Fraction(count * step)))[1]
        parts.append(path(f"M0 {number(y)}h-5", stroke=SOFT_INK))
        parts.append(text(str(count * step), -8, y + 4, 13, fill=SOFT_INK, anchor="end"))
    return parts


def _seat(plan: Plan, seat: Point) -> Svg:
    """An arrow at the table's edge, on the line from the seat to the middle."""
    half = complex(*plan.size) / 2
    away = (complex(*plan.place(seat)) - half) or 1j
    edge = away / max(abs(away.real) / half.real, abs(away.imag) / half.imag)
    tail, head = (half + edge + reach * away / abs(away) for reach in (_MARGIN - 2, -12))
    return arrow((tail.real, tail.imag), (head.real, head.imag), ACCENT, 4)


def _cross(place: XY) -> Svg:
    lines = "M-13 0h9M4 0h9M0-13v9M0 4v9"
    return at(
        *place,
        *(
            part
            for colour, width in ((PAPER, 5), (ACCENT, 2.2))
            for part in (circle(0, 0, 8, "none", colour, width), path(lines, "none", colour, width))
        ),
    )
