"""SVG markup in which text stays text. No element has an id, so pictures can share a page."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from math import atan2, cos, degrees, hypot, inf, radians, sin

from rules.drawing.palette import INK, PAPER
from rules.english import printable

XY = tuple[float, float]

# The first of each is built into typst. The others have much the same widths.
SERIF = "Libertinus Serif, Linux Libertine, Times New Roman, Liberation Serif, serif"
MONO = "DejaVu Sans Mono, Menlo, Consolas, monospace"

_GROUP_OR_TEXT = re.compile(r"<(/g|g|text)\b([^>]*)>")
_SCALE = re.compile(r"scale\(([\d.]+)\)")
_FONT_SIZE = re.compile(r'font-size="([\d.]+)"')


class Svg(str):
    """Markup. Any other string that `tag` is given is escaped."""

    __slots__ = ()


@lru_cache(maxsize=4096)
def number(value: float) -> str:
    """Return a number with at most three decimals, and never `-0`."""
    return f"{round(value, 3) + 0:.10g}"


def joined(parts: Iterable[str]) -> Svg:
    return Svg("".join(p if isinstance(p, Svg) else escape(printable(p)) for p in parts))


def tag(name: str, /, *children: str, **attributes: str | float | None) -> Svg:
    """Return an element. `stroke_width` is written `stroke-width`, and a None is left out."""
    written = "".join([_attribute(*pair) for pair in attributes.items()])
    return Svg(
        f"<{name}{written}>{joined(children)}</{name}>" if children else f"<{name}{written}/>"
    )


@lru_cache(maxsize=4096)
def _attribute(key: str, value: str | float | None) -> str:
    if value is None:
        return ""
    written = escape(printable(value)) if isinstance(value, str) else number(value)
    return f' {key.rstrip("_").replace("_", "-")}="{written}"'


def at(x: float, y: float, *children: Svg, scale: float = 1, turn: float = 0) -> Svg:
    """Move the children's origin to a point, scale them, and turn them clockwise by degrees."""
    transform = f"translate({number(x)} {number(y)})"
    transform += f" scale({number(scale)})" if scale != 1 else ""
    transform += f" rotate({number(turn)})" if turn else ""
    return tag("g", *children, transform=transform)


def path(outline: str, fill: str = "none", stroke: str | None = None, width: float = 1) -> Svg:
    return tag("path", d=outline, fill=fill, stroke=stroke, stroke_width=width if stroke else None)


def circle(
    x: float, y: float, radius: float, fill: str, stroke: str | None = None, width: float = 1
) -> Svg:
    stroke_width = width if stroke else None
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke, stroke_width=stroke_width)


def polygon_outline(corners: Iterable[XY]) -> str:
    """Return path data for a closed polygon."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in corners) + "Z"


def on_circle(radius: float, angle: float) -> XY:
    """Return the point at an angle, in degrees clockwise from the top."""
    return radius * sin(radians(angle)), -radius * cos(radians(angle))


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    *,
    fill: str = INK,
    anchor: str = "middle",
    bold: bool = False,
) -> Svg:
    """Return a line of text with its baseline at `y`. The anchor is `start`, `middle` or `end`."""
    weight = "bold" if bold else None
    return tag(
        "text", words, x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, font_weight=weight
    )


@lru_cache(maxsize=4096)
def text_width(words: str, size: float, bold: bool = False) -> float:
    """Return a slightly generous estimate of a width, since the viewer may have another font."""
    return sum(map(_letter_width, printable(words))) * size * (1.09 if bold else 1)


def _letter_width(letter: str) -> float:
    if letter in " .,:;'!|ijlft()":
        return 0.29
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MW":
        return 1.0
    return 0.74 if letter.isupper() or letter in "mw" else 0.49


def smallest_text(markup: Svg) -> float:
    """Return the least font size in markup made here, after every scaling, or infinity."""
    least, groups = inf, [(1.0, inf)]  # the scale and the font size inside each open group
    for name, attributes in _GROUP_OR_TEXT.findall(markup):
        scale, size = groups[-1]
        scale *= float(found[1]) if (found := _SCALE.search(attributes)) else 1
        size = float(found[1]) if (found := _FONT_SIZE.search(attributes)) else size
        if name == "text":
            least = min(least, scale * size)
        elif name == "/g":
            groups.pop()
        elif not attributes.endswith("/"):
            groups.append((scale, size))
    return least


def arrow(start: XY, end: XY, colour: str = INK, width: float = 3) -> Svg:
    """Return a straight arrow with a pale edge, so that it shows on anything."""
    across, down = end[0] - start[0], end[1] - start[1]
    length, half, head = hypot(across, down), width / 2, width * 3
    side = [(0, -half), (length - head, -half), (length - head, -head * 0.6)]
    corners = [*side, (length, 0.0), *((x, -y) for x, y in reversed(side))]
    outline = polygon_outline(corners)
    shape = path(outline, PAPER, PAPER, width), path(outline, colour)
    return at(*start, *shape, turn=degrees(atan2(down, across)))


def document(width: float, height: float, *children: Svg, title: str = "") -> Svg:
    """Return a whole SVG file, which may also stand inside an HTML page."""
    return tag(
        "svg",
        *([tag("title", title)] if title else []),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {number(width)} {number(height)}",
        font_family=SERIF,
        stroke_linejoin="round",
        stroke_linecap="round",
    )
