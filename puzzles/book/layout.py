"""How each puzzle and solution shares out its pages, with no lettering under 7 points."""

from itertools import chain
from math import inf
from typing import Any, NamedTuple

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
_BESIDE_SOLUTION = _NARROWEST_COLUMN + _COLUMN_GAP
_NARROWEST_PROSE = 27  # ems
_CLOSE = 0.9  # a crowded solution is set closer than `fitting` assumes
_SOLUTION_HEAD = 4.5  # ems; the first has the part's title above it too
# Shares of a page, by an estimate that can be out by a few hundredths.
_HALF_PAGE, _SURELY_FITS, _ROOM_LEFT, _FULL_PAGE, _MAY_FIT = 0.485, 0.75, 0.84, 0.97, 1.03


class _Solution(NamedTuple):
    """One way to set a solution, with the shares of a page that it and its tries take."""

    size: float
    leading: int
    main: float
    tries: float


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
    """A solution's text size, its diagram's width, and how many sections stand beside that.

    The text is made a little smaller if that keeps the whole solution to one page, or failing that
    all of it but the tries. Its lines are set closer unless it has a page to itself with room left.
    """
    width, figure = paper.body_width, entry["solved"].figure
    natural = figure.width * width / paper.room * (1 if paper.large_print else 0.72)
    least_width, least_height = least_size(entry["solved"])
    across = min(max(min(natural, width * 0.46), least_width, width * 0.28), width)
    is_alone = paper.large_print or width - across < _BESIDE_SOLUTION * paper.solution_size
    if is_alone:
        across = min(max(natural, least_width), width)
    down = max(least_height, min(across * figure.height / figure.width, paper.body_height * 0.4))
    answer, head = entry["answer"], _SOLUTION_HEAD * (2 if entry["number"] == 1 else 1)

    def at_size(size: float) -> _Solution:
        column = (width - across) / size - _COLUMN_GAP

        def height(leading: int) -> float:
            beside = size * _CLOSE * column_height(answer[:leading], column)
            below = size * (_CLOSE * column_height(answer[leading:], width / size) + head)
            return max(down, beside) + below if beside < paper.body_height * 0.7 else inf

        # Running text is hard to read in a narrow column, and a table does not fit.
        most = len(answer) - (column < _NARROWEST_PROSE)
        choices = [0] if is_alone else range(entry["leading"], max(most, entry["leading"]) + 1)
        main, leading = min((height(leading), leading) for leading in choices)
        tries = size * _CLOSE * column_height(entry["tries"], width / size)
        shares = main / paper.body_height, tries / paper.body_height
        return _Solution(size, leading if main < inf else 1, *shares)

    sizes = [size for share in _SHARES if (size := paper.solution_size * share) >= _SMALLEST_FACTS]
    ways = [at_size(sizes[0])]
    if not paper.large_print and ways[0].main + ways[0].tries >= _FULL_PAGE:
        ways += map(at_size, sizes[1:])
    best_first = chain(
        (way for way in ways if way.main + way.tries < _FULL_PAGE),
        (way for way in ways[-1:] if way.main + way.tries < _MAY_FIT),
        (way for way in ways if way.main < _FULL_PAGE),
    )
    chosen = next(best_first, ways[0])
    return {
        "solved_width": across,
        "leading": chosen.leading,
        "solution_size": chosen.size,
        "is_roomy": paper.large_print or _HALF_PAGE < chosen.main + chosen.tries < _ROOM_LEFT,
        "is_short": chosen.main < _SURELY_FITS,
        "has_short_tries": chosen.tries < _SURELY_FITS,
    }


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
