"""How each puzzle and solution shares out its pages, with no lettering under 7 points."""

from typing import Any

from puzzles.book.content import Column, Picture
from puzzles.book.fitting import column_height, line_height, narrowest, rows_height
from puzzles.book.pages import pages_for
from puzzles.book.paper import SMALLEST_TEXT, Format, least_scale
from puzzles.puzzle import Puzzle
from rules.errors import BadInput

_SMALLEST_FACTS = 8  # points, of which the fine print is still over 7
_SHARES = (1, 0.94, 0.88, 0.82)  # of the text size
_DIAGRAM_SHARE = 0.58  # of the width, where facts stand beside it
_LEAST_DIAGRAM = 0.45  # its height, as a share of the width
_NARROWEST_COLUMN = 9  # ems
_NARROWEST_FACTS = 38  # for two columns
_COLUMN_GAP = 1.4


def puzzle_layout(entry: dict[str, Any], puzzle: Puzzle[Any], paper: Format) -> dict[str, Any]:
    """The diagram and its room, the size of the facts, and whether they need a facing page."""
    width = paper.body_width
    under_heading = paper.body_height - _heading_height(entry, paper)
    sizes = sorted({max(paper.text_size * s, _SMALLEST_FACTS) for s in _SHARES}, reverse=True)

    def drawn(height: float) -> Picture:
        room = (paper.room, paper.room * max(height / width, _LEAST_DIAGRAM))
        return pages_for(puzzle.record.game.name).diagram(puzzle, room)

    diagram = None
    roomy = [size for size in sizes if width / size >= _NARROWEST_FACTS]
    for size in () if paper.large_print else roomy:
        left = under_heading - size * (rows_height(entry["facts"], width / size - 1.8) + 1)
        if left < width * _LEAST_DIAGRAM:
            continue
        diagram = diagram or drawn(left)
        least_width, least_height = least_size(diagram)
        across = max(width * _DIAGRAM_SHARE, least_width) if entry["beside"] else width
        column = (width - across) / size - _COLUMN_GAP
        if entry["beside"] and column < max(_NARROWEST_COLUMN, narrowest(entry["beside"])):
            continue
        needed = max(least_height, size * column_height(entry["beside"], column))
        if left >= needed and least_width <= width:
            room = {"across": across, "least_height": needed}
            return {"pages": 1, "facts_size": size, "diagram": diagram, **room}
    if diagram is None or least_size(diagram)[0] > width:
        diagram = drawn(under_heading)
    room = {"across": width, "least_height": min(least_size(diagram)[1], under_heading)}
    return {"pages": 2, "diagram": diagram, **room, **_facing_page(entry, paper, sizes)}


def _facing_page(entry: dict[str, Any], paper: Format, sizes: list[float]) -> dict[str, Any]:
    """The facts opposite a diagram, and their size. Those for beside it come too, if all fit."""
    below = [section for row in entry["facts"] for column in row for section in column]

    def fits(sections: Column, size: float) -> bool:
        height = size * (column_height(sections, paper.body_width / size - 2) + 7)
        return height < paper.body_height

    if fits(together := [*entry["beside"], *below], paper.text_size):
        return {"facts": [[together]], "beside": (), "facts_size": paper.text_size}
    size = next((size for size in sizes if fits(below, size)), sizes[-1])
    return {"facts": [[below]], "facts_size": size}


def solution_layout(entry: dict[str, Any], paper: Format) -> dict[str, Any]:
    """The width of a solution's diagram, and how many sections stand beside it."""
    width, size, figure = paper.body_width, paper.solution_size, entry["solved"].figure
    natural = figure.width * width / paper.room * (1 if paper.large_print else 0.72)
    least_width, least_height = least_size(entry["solved"])
    across = min(max(min(natural, width * 0.46), least_width, width * 0.28), width)
    column = (width - across) / size - _COLUMN_GAP
    if paper.large_print or column < _NARROWEST_COLUMN:
        return {"solved_width": min(max(natural, least_width), width), "leading": 0}
    height = max(least_height, min(across * figure.height / figure.width, paper.body_height * 0.4))
    answer, leading = entry["answer"], entry["leading"]
    while leading < len(answer) and size * column_height(answer[: leading + 1], column) < height:
        leading += 1
    if size * column_height(answer[:leading], column) > paper.body_height * 0.7:
        leading = 1
    return {"solved_width": across, "leading": leading}


def least_size(picture: Picture) -> tuple[float, float]:
    scale = least_scale(picture.figure)
    return picture.figure.width * scale, picture.figure.height * scale


def check_legible(entry: dict[str, Any], puzzle: Puzzle[Any], paper: Format) -> None:
    """Raise `BadInput` if one of a puzzle's diagrams fits the page only with too small text."""
    room = paper.body_height - _heading_height(entry, paper)
    for picture in (entry["diagram"], entry["solved"]):
        width, height = least_size(picture)
        if width > paper.body_width or height > room:
            raise puzzle.record.placed(
                BadInput(
                    f"the diagram of puzzle {entry['number']} is too large for this paper: its "
                    f"text would be under {SMALLEST_TEXT} points. Choose a larger --paper"
                )
            )


def _heading_height(entry: dict[str, Any], paper: Format) -> float:
    """What the title, the question and the line of page numbers take from a puzzle's page."""
    ems = paper.body_width / paper.text_size
    title = 1.4 * line_height(entry["title"], ems / 2)
    return paper.text_size * (7.2 + title + line_height(entry["question"], ems))
