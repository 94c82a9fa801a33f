"""The tokens that a turn gives out, drawn in their parks."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from gyoji.workbench.asked import Json
from gyoji.workbench.desk import mark
from gyoji.workbench.moment import Moment
from puzzles.book.playable import icon
from puzzles.hanami.pages.board import token_piece
from rules.drawing.marks import marks_for
from rules.drawing.palette import INK, PAPER
from rules.drawing.svg import Svg, at, joined, path, text
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import Token
from rules.hanami.views.picture.board import hexagon
from rules.hanami.views.picture.sheet import RADIUS
from rules.ruling import Event

_LINE = 22
_ARROW = "M-5 0h9M0-4l4 4l-4 4"


def awards_at(moment: Moment[Position, Turn]) -> list[Event]:
    """The awards of the last turn, or those of a position with no play."""
    events = () if moment.pending else moment.ruling.events
    return [event for event in events if event.step == moment.step and "strengths" in event.figures]


def award_marks(awards: Sequence[Event], players: Sequence[str]) -> Iterator[Json]:
    """For each park, a line from each of its tokens to who takes it."""
    for park, events in groupby(awards, lambda event: event.figures["park"]):
        lines = [_line(event, players) for event in events]
        scale, middle = min(1, 2.2 / len(lines)), (len(lines) - 1) / 2
        placed = (at(0, (row - middle) * _LINE, line) for row, line in enumerate(lines))
        art = joined([path(hexagon(0, 0, RADIUS - 2), PAPER), at(0, 0, *placed, scale=scale)])
        yield mark(park, "won", art=art)


def _line(award: Event, players: Sequence[str]) -> Svg:
    token, winner = Token(award.figures["token"]), award.figures["winner"]
    taker = text("tie", 16, 5, 16)
    if winner:
        taker = at(16, 0, icon(marks_for(players)[winner].figure(), winner).art, scale=0.36)
    arrow = path(_ARROW, "none", INK, 1.6)
    return joined([at(-16, 0, token_piece(token).art, scale=0.42), arrow, taker])
