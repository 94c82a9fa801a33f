"""Each player's mark: a shape and a colour, both by name, so that either tells them apart."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.drawing.figure import Figure, centred
from rules.drawing.palette import ACCENT, INK, PAPER, PLAYER_COLOURS, ink_on
from rules.drawing.svg import Svg, at, circle, joined, path, text
from rules.reading.words import fold

MARK_SIZE = 42  # a shape fits a box of this side, around the origin

_SHAPES = {
    "round": "M-19.5 0a19.5 19.5 0 1 0 39 0a19.5 19.5 0 1 0-39 0Z",
    "square": "M-15.5-17.5h31q2.5 0 2.5 2.5v30q0 2.5-2.5 2.5h-31q-2.5 0-2.5-2.5v-30q0-2.5 2.5-2.5Z",
    "six-sided": "M-11.5-18.5h23L22 0L11.5 18.5h-23L-22 0Z",
    "shield": "M-18.5-17h37V4Q18.5 13 0 21Q-18.5 13-18.5 4Z",
    "arched": "M-18.5 17.5V-2a18.5 18.5 0 0 1 37 0V17.5Z",
}
_OWN_SHAPES = dict(zip(("blue", "green", "yellow", "red", "black"), _SHAPES, strict=True))


@dataclass(frozen=True)
class Mark:
    shape: str
    colour: str

    @property
    def ink(self) -> str:
        return ink_on(self.colour)

    def plate(self, fill: str | None = None) -> Svg:
        """Return the shape, around the origin, for a tile or a chip to be drawn on."""
        return path(self.outline, fill or self.colour, INK, 1.2)

    @property
    def outline(self) -> str:
        return _SHAPES[self.shape]

    def figure(self, size: float = 20) -> Figure:
        return centred(size * 1.1, size * 1.1, at(0, 0, self.plate(), scale=size / MARK_SIZE))


def marks_for(players: Sequence[str]) -> dict[str, Mark]:
    """Return each player's mark. A name such as blue has the same one in any seat of any game."""
    names = [fold(player) for player in players]
    spare = (colour for name, colour in PLAYER_COLOURS.items() if name not in names)
    shapes = (shape for name, shape in _OWN_SHAPES.items() if name not in names)
    return {
        player: Mark(_OWN_SHAPES.get(name) or next(shapes), PLAYER_COLOURS.get(name) or next(spare))
        for player, name in zip(players, names, strict=True)
    }


def badge(caption: str, x: float = 0, y: float = 0, radius: float = 9) -> Svg:
    """Return a number or a letter on a disc, by which a text can refer to a place."""
    disc = circle(x, y, radius, ACCENT, PAPER, radius / 6)
    return joined([disc, text(caption, x, y + radius * 0.5, radius * 1.55, fill=PAPER, bold=True)])
