"""What a book's pages are made of. The PDF and the HTML book lay out the same values."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.drawing.figure import Figure

_APOSTROPHE = re.compile(r"(?<=\w)'(?=(?:s|t|d|ll|re|ve)\b)|(?<=s)'(?=\s)")  # not O'Brien's first
_SUM = re.compile(r"(?<=\d) ([+=]|to) (?=¥?\d)")


class Verbatim(str):
    """An author's own words, which are printed as they were typed."""


@dataclass(frozen=True)
class Icon:
    """A small picture in a line of text, and the words that stay with it."""

    figure: Figure
    name: str  # read out in its place, unless there is a caption
    caption: str = ""
    height: float = 1.25  # in ems


@dataclass(frozen=True)
class Strong:
    text: str


@dataclass(frozen=True)
class Styled:
    """An author's words, with the emphasis that their Markdown gives them."""

    text: str
    strong: bool = False
    emphasis: bool = False


@dataclass(frozen=True)
class Boxed:
    """Words in a frame, which sets one alternative apart from the next."""

    text: str


Run = str | Strong | Styled | Boxed | Icon
Line = Run | Sequence[Run]


@dataclass(frozen=True)
class Paragraph:
    line: Line
    aside: bool = False  # smaller and paler


@dataclass(frozen=True)
class Gallery:
    """Icons in a row, each over its caption."""

    icons: Sequence[Icon]


@dataclass(frozen=True)
class Steps:
    """Lines under the marks that a solution's diagram has: numbers, or letters for cases."""

    lines: Sequence[Line]
    marks: Sequence[str]


@dataclass(frozen=True)
class Grid:
    """`columns` has a letter for each: `l` left, `c` centred, `r` right, or `*` stretching."""

    columns: str
    rows: Sequence[Sequence[Line]]
    header: Sequence[Line] = ()
    ruled: bool = False


@dataclass(frozen=True)
class Picture:
    figure: Figure
    description: str


@dataclass(frozen=True)
class Listing:
    """An author's list, numbered from `start`, or else with bullets."""

    items: Sequence[Sequence["Block"]]
    start: int | None = None


Block = Paragraph | Gallery | Steps | Grid | Picture | Listing


@dataclass(frozen=True)
class Section:
    heading: str
    blocks: Sequence[Block]


Column = Sequence[Section]
Row = Sequence[Column]  # side by side where there is room


def runs_of(line: Line) -> Sequence[Run]:
    return [line] if isinstance(line, Run) else line


def marked_up(words: str) -> list[Run]:
    """Our own text, with `*stars*` around its strong words. It is never used on a user's."""
    return [Strong(part) if i % 2 else part for i, part in enumerate(words.split("*")) if part]


def curled(words: str) -> str:
    """With the apostrophes that print uses, and no line break inside a sum or a score."""
    if isinstance(words, Verbatim):
        return words
    return _SUM.sub("\u00a0\\1\u00a0", with_apostrophes(words))


def with_apostrophes(words: str) -> str:
    return _APOSTROPHE.sub("’", words)


def prose(heading: str, *paragraphs: str) -> Section:
    return Section(heading, [Paragraph(marked_up(words)) for words in paragraphs])


def separated(runs: Iterable[Run], separator: str = "  ", empty: str = "none") -> list[Run]:
    return [part for run in runs for part in (separator, run)][1:] or [empty]
