"""A puzzle's diagram, and the same diagram with a throw's outcomes numbered."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from rules.drawing.figure import Figure
from rules.drawing.marks import MARK_SIZE, badge, marks_for
from rules.drawing.palette import ACCENT
from rules.drawing.svg import XY, Svg, arrow, at, joined, tag
from rules.hibachi.components import Chip
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome
from rules.hibachi.views.picture_table import Plan, table_figure


def puzzle_diagram(position: Position) -> Figure:
    return table_figure(position.table, position.chips, marks_for(position.players))


def solution_diagram(position: Position, thrown: Chip, outcomes: Sequence[Outcome]) -> Figure:
    """The chip on each space where it can land, with the outcomes' numbers. Arrows are knocks."""
    marks, plan = marks_for(position.players), Plan(position.table, trays=True)
    landings = dict.fromkeys(outcome.landing for outcome in outcomes)
    chips = {**position.chips, **{s: (*position.chips_on(s), thrown) for s in landings}}
    notes: list[Svg] = []
    for knock in dict.fromkeys(knock for outcome in outcomes for knock in outcome.knocks):
        if knock.chip in position.chips_on(knock.source) and knock.source != knock.target:
            centres = plan.area(knock.source).places(len(chips[knock.source]))[1]
            target = plan.area(knock.target)
            notes.append(
                _knock(centres[chips[knock.source].index(knock.chip)], (target.x, target.y))
            )
    for space in landings:
        size, centres = plan.area(space).places(len(chips[space]))
        x, y = centres[-1]
        ring = tag("circle", r=25, fill="none", stroke=ACCENT, stroke_width=3.5)
        notes.append(at(x, y, ring, scale=size / MARK_SIZE))
        numbers = [n for n, outcome in enumerate(outcomes, 1) if outcome.landing == space]
        notes += [
            badge(str(number), x + size * 0.62 + 21 * place, y + size * 0.5, 11)
            for place, number in enumerate(numbers)
        ]
    table = table_figure(position.table, chips, marks)
    return replace(table, body=joined([table.body, *notes]))


def _knock(start: XY, end: XY) -> Svg:
    share = 16 / max(dist(start, end), 48)
    across, down = (end[0] - start[0]) * share, (end[1] - start[1]) * share
    return arrow(
        (start[0] + across, start[1] + down), (end[0] - across, end[1] - down), ACCENT, 3.2
    )
