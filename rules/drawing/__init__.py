"""Drawing that knows no game: SVG markup, layout, colours, players' marks and PNG."""

from rules.drawing.typesetting import to_png

__all__ = ["to_png"]
