"""A puzzle's diagram, and the same diagram with a throw's outcomes lettered."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase

from rules.drawing.figure import Figure
from rules.drawing.marks import MARK_SIZE, Mark, badge, marks_for
from rules.drawing.palette import ACCENT, PAPER
from rules.drawing.svg import Svg, at, joined, path, tag
from rules.hibachi.components import Chip
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome
from rules.hibachi.views.picture.aims import aim_marks
from rules.hibachi.views.picture.table import plan_for, table_figure

_BADGE = 10  # its radius


def puzzle_diagram(position: Position) -> Figure:
    """The table with its chips, and the position's aims if it lists any."""
    plan = plan_for(position.table, position.chips)
    table = table_figure(plan, position.chips, marks_for(position.players))
    return replace(table, body=joined([table.body, aim_marks(plan, position.chips, position.aims)]))


def case_letters(count: int) -> list[str]:
    """Labels for outcomes: a to z, then aa, bb and so on. Numbers would read as steps."""
    return [ascii_lowercase[index % 26] * (index // 26 + 1) for index in range(count)]


def solution_diagram(position: Position, thrown: Chip, outcomes: Sequence[Outcome]) -> Figure:
    """The chip wherever it can land, and each knocked chip wherever it can go, with their cases."""
    arrivals: dict[tuple[str, Chip, bool], list[str]] = {}
    knocked: dict[tuple[str, int], None] = {}
    for letter, outcome in zip(case_letters(len(outcomes)), outcomes, strict=True):
        arrivals.setdefault((outcome.landing, thrown, False), []).append(letter)
        for knock in outcome.knocks:
            here = position.chips_on(knock.source)
            if knock.chip in here and knock.source != knock.target:
                knocked[knock.source, here.index(knock.chip)] = None
                arrivals.setdefault((knock.target, knock.chip, True), []).append(letter)
    chips = {space: list(here) for space, here in position.chips.items()}
    ringed: list[tuple[str, int, bool, list[str]]] = [(*place, True, []) for place in knocked]
    for (space, chip, dashed), letters in arrivals.items():
        chips.setdefault(space, []).append(chip)
        ringed.append((space, len(chips[space]) - 1, dashed, letters))
    plan, marks = plan_for(position.table, chips), marks_for(position.players)
    notes, height = [], plan.size[1]
    for space, index, dashed, letters in ringed:
        size, centres = plan.chip_places(space)
        mark = marks[chips[space][index].owner]
        notes.append(at(*centres[index], _ring(mark, size, dashed, letters)))
        height = max(height, centres[index][1] + size * 0.6 + 2 * _BADGE * bool(letters))
    table = table_figure(plan, chips, marks)
    return replace(table, height=height, body=joined([table.body, *notes]))


def _ring(mark: Mark, size: float, dashed: bool, letters: Sequence[str]) -> Svg:
    """A line around a chip, in the chip's own shape, with the letters under it."""
    dashes = "3 5" if dashed else None
    line = tag(
        "path",
        d=mark.outline,
        fill="none",
        stroke=ACCENT,
        stroke_width=2.2,
        stroke_dasharray=dashes,
    )
    # A pale line between the two keeps them apart in greyscale.
    gap = at(0, 0, path(mark.outline, "none", PAPER, 5), scale=size * 1.16 / MARK_SIZE)
    badges = (
        badge(letter, (2 * place + 1 - len(letters)) * _BADGE, size * 0.6 + _BADGE - 3, _BADGE)
        for place, letter in enumerate(letters)
    )
    return joined([gap, at(0, 0, line, scale=size * 1.27 / MARK_SIZE), *badges])
