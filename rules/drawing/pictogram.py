"""Small pictures that are known by their outline, with or without colour."""

from dataclasses import dataclass

from rules.drawing.figure import Figure, centred
from rules.drawing.palette import INK, PAPER
from rules.drawing.svg import Svg, at, joined, path


@dataclass(frozen=True)
class Pictogram:
    """Path data within about 10 units of the origin."""

    outline: str
    lines: str = ""  # stroked over the outline
    patches: str = ""  # filled over the outline
    colour: str = PAPER
    patch_colour: str = INK

    def coloured(self) -> Svg:
        return self._drawn(path(self.outline, self.colour, INK, 0.9), self.patch_colour, INK, 0.8)

    def stencil(self, ink: str, ground: str) -> Svg:
        """Return it in one ink, with the details left in the colour of the ground."""
        return self._drawn(path(self.outline, ink), ground, ground, 1.1)

    def figure(self, size: float = 24) -> Figure:
        return centred(size, size, at(0, 0, self.coloured(), scale=size / 22))

    def _drawn(self, body: Svg, patch: str, line: str, width: float) -> Svg:
        patches = [path(self.patches, patch)] if self.patches else []
        lines = [path(self.lines, "none", line, width)] if self.lines else []
        return joined([body, *patches, *lines])


def dot(x: float, y: float, radius: float) -> str:
    """Return path data for a disc."""
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"
