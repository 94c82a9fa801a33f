"""A book's content as plain JSON values, for the templates."""

from dataclasses import fields, is_dataclass
from typing import Any

from puzzles.book.content import Grid, Icon, Line, Paragraph, Picture, Steps, curled, runs_of
from puzzles.book.fitting import column_widths
from rules.drawing.figure import Figure
from rules.english import printable


class Serialiser:
    """Turns content into JSON values. Each drawing is kept once in `figures`, by number."""

    def __init__(self) -> None:
        self.figures: dict[Figure, int] = {}

    def number(self, figure: Figure) -> int:
        return self.figures.setdefault(figure, len(self.figures))

    def plain(self, value: Any) -> Any:
        """`value` as JSON: a block is a mapping with its `kind`, and a line a list of runs."""
        match value:
            case str():
                return printable(value)
            case Icon(figure, name, caption, height):
                words = {"name": printable(name), "caption": printable(caption)}
                return {"kind": "icon", "art": self.number(figure), "height": height, **words}
            case Picture(figure, description):
                words = {"description": printable(description)}
                return {"kind": "picture", "art": self.number(figure), **words}
            case list() | tuple():
                return [self.plain(item) for item in value]
            case dict():
                return {key: self.plain(item) for key, item in value.items()}
        if not is_dataclass(value):
            return value
        parts = {field.name: getattr(value, field.name) for field in fields(value)}
        return {"kind": type(value).__name__.lower(), **self.plain(parts | _lines_of(value))}


def _lines_of(block: object) -> dict[str, Any]:
    match block:
        case Paragraph(line):
            return {"line": _runs(line)}
        case Steps(lines, _):
            return {"lines": [_runs(line) for line in lines]}
        case Grid(_, rows, header):
            cells = [[_runs(line) for line in row] for row in (header, *rows)]
            return {"header": cells[0], "rows": cells[1:], "widths": column_widths(block)}
    return {}


def _runs(line: Line) -> list[object]:
    return [curled(run) if isinstance(run, str) else run for run in runs_of(line)]
