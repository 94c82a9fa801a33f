"""The board: its spaces with their names, and the tiles and tokens on them."""

from collections.abc import Iterable

from rules.drawing.figure import Figure, centred
from rules.drawing.marks import marks_for
from rules.drawing.palette import ACCENT, INK, PAPER, RULE, SOFT_INK, mix
from rules.drawing.svg import MONO, Svg, at, joined, path, tag, text
from rules.hanami.board import Terrain
from rules.hanami.model import Position
from rules.hanami.views.picture.pieces import park_tokens, placed_face
from rules.hanami.views.picture.sheet import (
    CAPTION,
    HEX_HEIGHT,
    LEAST_TEXT,
    RADIUS,
    Sheet,
    Spot,
    whole_sheet,
)

PIECE_DROP = 6  # a piece sits below the centre of its space, clear of the name

_FILLS = {Terrain.WATER: "#b9dcee", Terrain.LAND: "#f5ead0", Terrain.PARK: "#cfd9bd"}
_EDGE = "#a39a88"
_LIVE_PARK = "#fff7fa"
_WAVES = "q3.5-4 7 0t7 0t7 0m-17 8q3.5-4 7 0t7 0"
_TREE = "m-1.5 13v-6h-9l6-8h-3.5l9-11.5l9 11.5h-3.5l6 8h-10v6z"
_FADE = 0.68


def hexagon(x: float, y: float, radius: float = RADIUS) -> str:
    """Return path data for one space."""
    half, rise = radius / 2, radius / RADIUS * HEX_HEIGHT / 2
    return (
        f"M{x - radius:.1f} {y:.1f}l{half:g} {-rise:.1f}h{radius:g}l{half:g} {rise:.1f}"
        f"l{-half:g} {rise:.1f}h{-radius:g}z"
    )


def _hexagons(spots: Iterable[Spot], radius: float = RADIUS) -> str:
    return "".join(hexagon(spot.x, spot.y, radius) for spot in spots)


def board_figure(position: Position, sheet: Sheet, glows: Iterable[Svg] = ()) -> Figure:
    """Return the board as the sheet lays it out. `glows` are highlights drawn under the pieces."""
    layers = [
        ground(position, sheet),
        _pieces(position, (spot for spot in sheet.spots if spot.faded)),
        veil(sheet),
        *glows,
        _pieces(position, (spot for spot in sheet.spots if not spot.faded)),
        names(sheet),
    ]
    return Figure(sheet.width, sheet.height, joined(layers))


def ground(position: Position, sheet: Sheet) -> Svg:
    """Return the panels and the bare spaces. Water has waves and an empty park a tree."""
    frames = [
        tag("rect", x=x + 0.5, y=y + 0.5, width=w - 1, height=h - 1, rx=10, fill=PAPER, stroke=RULE)
        for x, y, w, h in sheet.panels
        if len(sheet.panels) > 1
    ]
    if sheet.far_top is not None:
        baseline = sheet.far_top + CAPTION - 8
        frames.append(text("Elsewhere on the board", sheet.width / 2, baseline, 16, fill=SOFT_INK))
    return joined([*frames, _spaces(position, sheet.spots)])


def _spaces(position: Position, spots: Iterable[Spot]) -> Svg:
    by_terrain: dict[Terrain, list[Spot]] = {terrain: [] for terrain in _FILLS}
    live: list[Spot] = []
    for spot in spots:
        is_live = spot.space in position.tokens
        (live if is_live else by_terrain[position.board.terrain[spot.space]]).append(spot)
    waves = "".join(f"M{s.x - 10.5:.1f} {s.y + 3:.1f}{_WAVES}" for s in by_terrain[Terrain.WATER])
    trees = "".join(f"M{s.x:.1f} {s.y + 5:.1f}{_TREE}" for s in by_terrain[Terrain.PARK])
    layers = [
        *((_hexagons(found), _FILLS[terrain], _EDGE, 0.9) for terrain, found in by_terrain.items()),
        (waves, "none", "#5d9dc0", 1.4),
        (trees, "#9aab84", None, 0),
        (_hexagons(live, RADIUS - 1), _LIVE_PARK, ACCENT, 3),
    ]
    return joined(path(*layer) for layer in layers if layer[0])


def _pieces(position: Position, spots: Iterable[Spot]) -> Svg:
    marks = marks_for(position.players)
    pieces = []
    for space, x, y, _ in spots:
        if space in position.tokens:
            pieces.append(at(x, y + PIECE_DROP, park_tokens(position.tokens[space])))
        elif placed := position.tiles.get(space):
            pieces.append(at(x, y + PIECE_DROP, placed_face(placed, marks[placed.owner])))
    return joined(pieces)


def veil(sheet: Sheet) -> Svg:
    """Return a translucent layer that fades the spaces that cannot matter."""
    faded = _hexagons(spot for spot in sheet.spots if spot.faded)
    return tag("path", d=faded, fill=PAPER, fill_opacity=_FADE) if faded else Svg()


def names(sheet: Sheet) -> Svg:
    pale = mix(INK, PAPER, 0.52)
    labels = (
        tag("text", space, x=round(x, 1), y=round(y - 16, 1), fill=pale if faded else None)
        for space, x, y, faded in sheet.spots
    )
    return tag("g", *labels, font_family=MONO, font_size=LEAST_TEXT, text_anchor="middle", fill=INK)


def terrain_figure(terrain: Terrain, live: bool = False) -> Figure:
    """Return one bare space, for a key."""
    marks = {
        Terrain.LAND: Svg(),
        Terrain.WATER: path(f"M-10.5-3{_WAVES}", "none", "#5d9dc0", 2),
        Terrain.PARK: path(f"M0 0{_TREE}", "#9aab84"),
    }
    if live:
        parts = [path(hexagon(0, 0, RADIUS - 1), _LIVE_PARK, ACCENT, 4)]
    else:
        parts = [path(hexagon(0, 0), _FILLS[terrain], _EDGE, 1.5), marks[terrain]]
    return centred(2 * RADIUS + 4, HEX_HEIGHT + 4, *parts)


def locator(position: Position) -> Figure:
    """Return a thumbnail of the whole board, marking the parks that hold tokens."""
    sheet, terrain = whole_sheet(position.board), position.board.terrain
    dry = _hexagons(spot for spot in sheet.spots if terrain[spot.space] is not Terrain.WATER)
    live = _hexagons(spot for spot in sheet.spots if spot.space in position.tokens)
    layers = (_hexagons(sheet.spots), "#d9ecf5"), (dry, "#d8c9a3"), (live, ACCENT)
    body = joined(path(outline, fill, fill, 3) for outline, fill in layers if outline)
    return Figure(sheet.width, sheet.height, body)
