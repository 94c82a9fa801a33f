"""The threats and the safe spaces, drawn on the board."""

from collections.abc import Iterator

from rules.drawing.figure import Figure, centred, column, label, paragraph, row, wrapped
from rules.drawing.palette import INK, PAPER, SOFT_INK
from rules.drawing.svg import Svg, at, circle, joined, path
from rules.hanami.board import Space
from rules.hanami.views.picture.board import board_figure, hexagon
from rules.hanami.views.picture.position import NARROWEST, panels
from rules.hanami.views.picture.sheet import RADIUS, whole_sheet
from solver.hanami.analysis import wording
from solver.hanami.analysis.outlook import Outlook
from solver.hanami.search.partial_turn import tile_spaces

_THREAT, _THREAT_FILL = "#b43c0b", "#f7b99c"
_SAFE, _SAFE_FILL = "#0b6b45", "#b5e6c8"
_LINES_SHOWN = 5


def draw(outlook: Outlook) -> str:
    """A whole SVG document. A mark's shape, and not only its colour, tells its meaning."""
    position, sheet = outlook.position, whole_sheet(outlook.position.board)
    threatened, safe = _threatened(outlook), set(outlook.safe_spaces)
    tints, marks = [], []
    for space, x, y, _ in sheet.spots:
        if space in threatened or space in safe:
            fill, edge = (_THREAT_FILL, _THREAT) if space in threatened else (_SAFE_FILL, _SAFE)
            tints.append(path(hexagon(x, y, RADIUS - 2), fill, edge, 2.5))
        if space in threatened:
            marks.append(at(x - 17, y + 14, _warning()))
        if space in safe:
            marks.append(at(x + 17, y + 14, _tick()))
    board = board_figure(position, sheet, tints)
    width, title = max(board.width, NARROWEST), wording.headline(outlook)
    parts = [
        paragraph(title, width, 24, INK),
        Figure(board.width, board.height, joined([board.body, *marks])),
        wrapped(_key(outlook), width, gap=20),
        column([paragraph(line, width, 16, INK) for line in _captions(outlook)], gap=3),
        paragraph("This looks one turn ahead, so safe does not mean good.", width),
        *panels(position, width),
    ]
    return str(column(parts, gap=16).on_paper(title))


def _threatened(outlook: Outlook) -> set[Space]:
    """The spaces on which the threats put a tile."""
    actions = (a for threat in outlook.threats for _, line in threat.lines() for a in line)
    return {space for action in actions for space in tile_spaces(action)[-1:]}


def _warning() -> Svg:
    mark = path("M0-4.5v5M0 4.4v.1", "none", PAPER, 2.4)
    return joined([path("M0-11L11 8H-11Z", _THREAT, PAPER, 1.5), mark])


def _tick() -> Svg:
    return joined(
        [circle(0, 0, 10, _SAFE, PAPER, 1.5), path("M-5 0l3.5 4l6.5-8", "none", PAPER, 2.4)]
    )


def _key(outlook: Outlook) -> Iterator[Figure]:
    entries = (
        (_warning(), f"a threat of {outlook.rival.player}'s puts a tile here"),
        (_tick(), "a safe turn in the list puts a tile here"),
    )
    return (row([centred(24, 24, mark), label(words, 15, SOFT_INK)]) for mark, words in entries)


def _captions(outlook: Outlook) -> Iterator[str]:
    for threat in outlook.threats[:_LINES_SHOWN]:
        yield f"Threat, {wording.reply_text(threat)}"
    for number, turn in enumerate(outlook.turns[:_LINES_SHOWN], 1):
        yield f"{number}. {wording.turn_text(turn, outlook.rival.player)}"
