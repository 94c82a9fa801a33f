"""Each paper's page and type sizes, and what print-on-demand services ask for. All in points."""

from dataclasses import dataclass, replace

from puzzles.book.model import Book, Paper, Stock
from rules.drawing.figure import Figure

INCH = 72
_MM = INCH / 25.4

SMALLEST_TEXT = 7
FEWEST_PAGES = 24
# The most pages for each inside margin. The services ask for 0.375, 0.5, 0.625 and 0.75 in.
GUTTERS = {150: 0.625 * INCH, 300: 0.6875 * INCH, 500: 0.75 * INCH, 700: 0.8125 * INCH}
MOST_PAGES = max(GUTTERS)
BLEED = 0.125 * INCH
LEAF = {Stock.WHITE: 0.002252 * INCH, Stock.CREAM: 0.0025 * INCH}  # of spine, for each page
FEWEST_FOR_SPINE_TEXT = 79
BARCODE = (2 * INCH, 1.2 * INCH)

_NARROWEST = 0.5625 * INCH  # the mean of the two margins, which leaves 0.3125 in outside at least
_LARGE_ROOM = 460


@dataclass(frozen=True)
class Format:
    """The text is as wide at any gutter, so the number of pages does not depend on it."""

    width: float
    height: float
    margin: float  # the mean of the inside and the outside margin
    text_size: float
    rules_size: float  # the largest at which each game's rules keep to two pages
    large_size: float
    room: float  # the width of the text, in a diagram's own units
    cover_rows: int = 6
    is_trim: bool = True  # a size that is bound, not printed at home
    large_print: bool = False

    @property
    def body_width(self) -> float:
        return self.width - 2 * self.margin

    @property
    def top(self) -> float:
        return self.margin * 0.9

    @property
    def bottom(self) -> float:
        return self.margin * 1.15

    @property
    def body_height(self) -> float:
        return self.height - self.top - self.bottom

    @property
    def solution_size(self) -> float:
        return self.text_size if self.large_print else min(self.text_size, 10)

    @property
    def gutters(self) -> list[tuple[int, float]]:
        """The most pages for each inside margin of this paper."""
        return [(most, inside + self.margin - _NARROWEST) for most, inside in GUTTERS.items()]


_FORMATS = {
    Paper.A4: Format(210 * _MM, 297 * _MM, 51, 11, 12.5, 16, 600, is_trim=False),
    Paper.LETTER: Format(8.5 * INCH, 11 * INCH, 51, 11, 12.2, 16, 620, 5, is_trim=False),
    Paper.A5: Format(148 * _MM, 210 * _MM, _NARROWEST, 9, 8.6, 13, 540, is_trim=False),
    Paper.DIGEST: Format(5.5 * INCH, 8.5 * INCH, _NARROWEST, 9.2, 8.4, 13, 520),
    Paper.TRADE: Format(6 * INCH, 9 * INCH, _NARROWEST, 9.8, 9.2, 14, 560),
    Paper.ROYAL: Format(7 * INCH, 10 * INCH, 45, 10.5, 10.6, 16, 580),
    Paper.WORKBOOK: Format(8 * INCH, 10 * INCH, 48, 10.5, 11.2, 16, 620, 5),
    Paper.FULL: Format(8.5 * INCH, 11 * INCH, 51, 11, 12.2, 16, 620, 5),
}


def format_of(book: Book) -> Format:
    paper = _FORMATS[book.paper]
    if not book.large_print:
        return paper
    size = paper.large_size
    return replace(paper, text_size=size, rules_size=size, room=_LARGE_ROOM, large_print=True)


def least_scale(figure: Figure) -> float:
    """The points to a unit at which a drawing's smallest lettering is just large enough."""
    return (SMALLEST_TEXT + 0.02) / figure.smallest_text
