"""How tall text will be in the PDF, in ems.

typst can measure them exactly, but that doubles its time and memory. An estimate is enough,
because a puzzle's diagram stretches to take up whatever room is left, and a solution is kept in
one piece only if it is well short of a page.
"""

from collections.abc import Sequence
from math import ceil

from puzzles.book.content import (
    Block,
    Boxed,
    Column,
    Gallery,
    Grid,
    Icon,
    Line,
    Listing,
    Paragraph,
    Row,
    Run,
    Steps,
    runs_of,
)
from rules.drawing.svg import text_width

_GUTTER = 1.5  # between columns
_LEADING = 0.55
_LETTERS = 0.66  # the height of a line of plain text, without its leading
_GAP = 0.9
_HEADING = 1.9
_CELL_PADDING = 1.0


def rows_height(rows: Sequence[Row], width: float) -> float:
    def row_height(row: Row) -> float:
        share = (width - _GUTTER * (len(row) - 1)) / len(row)
        return max(column_height(column, share) for column in row)

    return sum(row_height(row) + 0.3 for row in rows)


def column_height(column: Column, width: float) -> float:
    return sum(
        _HEADING * bool(section.heading)
        + sum(_block_height(block, width) + _GAP for block in section.blocks)
        for section in column
    )


def line_height(line: Line, width: float) -> float:
    runs = runs_of(line)
    breaks = sum(run.count("\n") for run in runs if isinstance(run, str))
    tallest = max((run.height - 0.4 for run in runs if isinstance(run, Icon)), default=_LETTERS)
    lines = max(breaks + 1, ceil(_line_width(runs) / width))
    return lines * (tallest + _LEADING) - _LEADING


def _run_width(run: Run) -> float:
    if isinstance(run, Icon):
        return run.height * run.figure.width / run.figure.height + text_width(run.caption, 1) + 0.2
    if isinstance(run, Boxed):
        return text_width(run.text, 1) + 0.9
    return text_width(run, 1) if isinstance(run, str) else text_width(run.text, 1, bold=True)


def _block_height(block: Block, width: float) -> float:
    match block:
        case Paragraph(line):
            return line_height(line, width)
        case Steps(lines):
            return sum(line_height(line, width - 1.6) + 1 for line in lines)
        case Listing(items):
            return sum(_block_height(part, width - 1.5) + _GAP for item in items for part in item)
        case Gallery(icons):
            widths = (
                max(icon.height * 1.1, text_width(icon.caption, 0.88)) + 0.45 for icon in icons
            )
            return ceil(sum(widths) / width) * (icons[0].height + 1.2)
        case Grid():
            return _grid_height(block, width)
    raise TypeError(f"no estimate for {type(block).__name__}")


def narrowest(column: Column) -> float:
    """The width under which a word in one of the column's grids would stick out."""
    grids = (block for section in column for block in section.blocks if isinstance(block, Grid))
    return max(map(_least_grid_width, grids), default=0)


def _least_grid_width(grid: Grid) -> float:
    texts = (run for row in grid.rows for cell in row for run in runs_of(cell))
    words = (word for text in texts if isinstance(text, str) for word in text.split())
    return _fixed_width(grid) + max((text_width(word, 1) for word in words), default=0)


def _fixed_width(grid: Grid) -> float:
    columns = zip(grid.columns, column_widths(grid), strict=True)
    return sum(longest + 1 for letter, longest in columns if letter != "*")


def column_widths(grid: Grid) -> list[float]:
    """The width of each column's longest line."""
    rows = [*grid.rows, grid.header] if grid.header else grid.rows
    return [max(map(_line_width, cells)) for cells in zip(*rows, strict=True)] or [0] * len(
        grid.columns
    )


def _line_width(line: Line) -> float:
    return sum(map(_run_width, runs_of(line)))


def _grid_height(grid: Grid, width: float) -> float:
    """A grid's height, with the `*` column as wide as the others leave it."""
    left = max(width - _fixed_width(grid), 3)
    widths = [left if letter == "*" else width for letter in grid.columns]
    rows = [*grid.rows, grid.header] if grid.header else grid.rows
    return sum(max(map(line_height, row, widths)) + _CELL_PADDING for row in rows)
