"""Drawings that know their size, and ways to set them side by side."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from rules.drawing.palette import CREAM, INK, PAPER, RULE, SOFT_INK
from rules.drawing.svg import Svg, at, document, joined, smallest_text, tag, text, text_width


@dataclass(frozen=True)
class Figure:
    """A drawing that fills the box from (0, 0) to (width, height)."""

    width: float
    height: float
    body: Svg

    @cached_property
    def smallest_text(self) -> float:
        """The size of its smallest lettering, in its own units. Infinite if it has none."""
        return smallest_text(self.body)

    def scaled(self, factor: float) -> "Figure":
        return Figure(self.width * factor, self.height * factor, at(0, 0, self.body, scale=factor))

    def framed(self, margin: float, fill: str = CREAM, stroke: str | None = RULE) -> "Figure":
        width, height = self.width + 2 * margin, self.height + 2 * margin
        box = {"x": 0.5, "y": 0.5, "width": width - 1, "height": height - 1, "rx": 8}
        frame = tag("rect", **box, fill=fill, stroke=stroke)
        return Figure(width, height, joined([frame, at(margin, margin, self.body)]))

    def svg(self, title: str = "") -> Svg:
        return document(self.width, self.height, self.body, title=title)

    def on_paper(self, title: str, margin: float = 24) -> Svg:
        """Return a whole file with a white ground, which a viewer's dark theme cannot spoil."""
        width, height = self.width + 2 * margin, self.height + 2 * margin
        ground = tag("rect", width=width, height=height, fill=PAPER)
        return document(width, height, ground, at(margin, margin, self.body), title=title)


def centred(width: float, height: float, *parts: Svg) -> Figure:
    """Return a figure of parts that were drawn around the origin."""
    return Figure(width, height, at(width / 2, height / 2, *parts))


def label(words: str, size: float = 16, fill: str = INK, bold: bool = False) -> Figure:
    line = text(words, 0, size * 0.95, size, fill=fill, anchor="start", bold=bold)
    return Figure(text_width(words, size, bold), size * 1.3, line)


def paragraph(words: str, width: float, size: float = 15, fill: str = SOFT_INK) -> Figure:
    lines = [""]
    for word in words.split():
        if lines[-1] and text_width(f"{lines[-1]} {word}", size) > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return column([label(line, size, fill) for line in lines], gap=0)


def row(figures: Iterable[Figure], gap: float = 6, align: float = 0.5) -> Figure:
    """Return the figures side by side. `align` runs from 0 for the top to 1 for the bottom."""
    items = list(figures)
    height = max((item.height for item in items), default=0)
    parts, x = [], 0.0
    for item in items:
        parts.append(at(x, (height - item.height) * align, item.body))
        x += item.width + gap
    return Figure(max(0, x - gap), height, joined(parts))


def column(figures: Iterable[Figure], gap: float = 6, align: float = 0) -> Figure:
    """Return the figures stacked. `align` runs from 0 for the left to 1 for the right."""
    items = list(figures)
    width = max((item.width for item in items), default=0)
    parts, y = [], 0.0
    for item in items:
        parts.append(at((width - item.width) * align, y, item.body))
        y += item.height + gap
    return Figure(width, max(0, y - gap), joined(parts))


def wrapped(figures: Iterable[Figure], width: float, gap: float = 6, align: float = 0.5) -> Figure:
    """Return the figures in as many rows as it takes to keep within a width."""
    rows: list[list[Figure]] = [[]]
    for item in figures:
        if rows[-1] and sum(other.width + gap for other in rows[-1]) + item.width > width:
            rows.append([])
        rows[-1].append(item)
    return column([row(items, gap, align) for items in rows], gap)


def captioned(entries: Iterable[tuple[str, Figure]], gap: float = 6) -> Figure:
    """Return one entry to a line, with the captions in a column of their own."""
    lines = [(label(caption, 15, SOFT_INK), figure) for caption, figure in entries]
    indent = max((caption.width for caption, _ in lines), default=0)
    return column(
        [row([Figure(indent, name.height, name.body), figure], 10) for name, figure in lines], gap
    )
