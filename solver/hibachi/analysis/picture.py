"""The result of each option, drawn beside the table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.drawing.figure import Figure, captioned, centred, column, label, paragraph, row
from rules.drawing.marks import marks_for
from rules.drawing.palette import CREAM, INK, RULE, ink_on
from rules.drawing.svg import tag, text
from rules.hibachi.components import space_name
from rules.hibachi.model import Position
from rules.hibachi.steps import Step, Throw
from rules.hibachi.views.picture.pieces import chip_figure
from rules.hibachi.views.picture.puzzle import puzzle_diagram

_FILLS = {
    "win": "#0b6b45",
    "open": CREAM,
    "undecided": "#d9d6de",
    "risk": "#f7b99c",
    "loss": "#b43c0b",
}
_CELL_WIDTH, _CELL_HEIGHT, _GAP = 82, 28, 3


class Cell(NamedTuple):
    result: str
    word: str  # so that no meaning rests on the colour


def draw(
    position: Position, title: str, cells: Mapping[Step, Cell], notes: Sequence[str], as_grid: bool
) -> str:
    """A whole SVG document. `as_grid` sets throws out by chip and landing, and not as a list."""
    throws = {step: cell for step, cell in cells.items() if as_grid and isinstance(step, Throw)}
    listed = [
        row([_cell(cell), label(str(step))], gap=10)
        for step, cell in cells.items()
        if step not in throws
    ]
    results = column([*_grid(position, throws), *listed], gap=8)
    body = row([puzzle_diagram(replace(position, aims={})), results], gap=24, align=0)
    parts = [paragraph(title, body.width, 24, INK), body]
    parts.append(column([paragraph(note, body.width) for note in notes], gap=3))
    return str(column(parts, gap=16).on_paper(title))


def _grid(position: Position, throws: Mapping[Throw, Cell]) -> Iterator[Figure]:
    if not throws:
        return
    mark = marks_for(position.players)[next(iter(throws)).player]
    cells = {(throw.value or 0, str(throw.landing)): cell for throw, cell in throws.items()}
    chips = sorted({chip for chip, _ in cells})
    heads = [_in_column(chip_figure(chip, mark)) for chip in chips]
    lines = [
        (space_name(landing), row([_cell(cells[chip, landing]) for chip in chips], _GAP))
        for landing in position.components.landings
    ]
    yield captioned([("lands on", row(heads, _GAP)), *lines], _GAP)


def _in_column(figure: Figure) -> Figure:
    return column([figure, Figure(_CELL_WIDTH, 0, tag("g"))], gap=0, align=0.5)


def _cell(cell: Cell) -> Figure:
    fill, corner = _FILLS[cell.result], {"x": -_CELL_WIDTH / 2, "y": -_CELL_HEIGHT / 2}
    box = tag("rect", **corner, width=_CELL_WIDTH, height=_CELL_HEIGHT, fill=fill, stroke=RULE)
    word = text(cell.word, 0, 5, 15, fill=ink_on(fill), bold=cell.result in ("win", "loss"))
    return centred(_CELL_WIDTH, _CELL_HEIGHT, box, word)
