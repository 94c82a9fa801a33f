"""A table's measurements as a file gives them: inline under `table`, or in a file of their own."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from rules.english import listed, quoted
from rules.errors import BadInput
from rules.hibachi.components import ACTIONS, BOWLS, default_components
from rules.hibachi.engine.geometry import is_simple, nearer_than
from rules.hibachi.engine.hole import shown_together
from rules.hibachi.files.components import renamings
from rules.hibachi.table import (
    Circle,
    Outline,
    Point,
    Polygon,
    Space,
    Table,
    bounds,
    default_table,
    length_text,
    middle,
    parse_length,
    parse_point,
)
from rules.reading.linked import follow
from rules.reading.node import Fields, Node
from rules.reading.words import fold, one_of

MOST_CORNERS = 64  # of one polygon
MOST_OUTLINES = 8  # of one space
MOST_CORNERS_IN_ALL = 1_000
MOST_SEATS = 8

_MEASUREMENTS = ("chip_radius", "hole_radius", "rim", "spaces")
_SEAT_DISTANCE = 300  # from the rim, where a file names no seats


def read_table(node: Node, ingredients: Sequence[str]) -> Table:
    """The table under a position's `table` key. Errors go to the node's report."""
    stand_in = default_table(ingredients)
    if node.is_text and fold(node.text()) in ("default", "stand-in"):
        return stand_in
    return node.read(
        lambda found: (_in_file if found.is_text else _inline)(found, stand_in), stand_in
    )


def write_table(table: Table) -> dict[str, Any]:
    """Plain values that `read_table` reads back as the same table."""
    return {
        "stand_in": table.stand_in,
        "chip_radius": _plain_length(table.chip_radius),
        "hole_radius": _plain_length(table.hole_radius),
        "rim": _plain_outline(table.rim),
        "seats": [_plain_point(seat) for seat in table.seats],
        "spaces": {space.name: list(map(_plain_outline, space.outlines)) for space in table.spaces},
    }


def _in_file(node: Node, stand_in: Table) -> Table:
    return follow(node, "table", ["stand-in"]).read(
        lambda whole: _inline(whole, stand_in), stand_in
    )


def _inline(node: Node, stand_in: Table) -> Table:
    """The table in a mapping. If a measurement is left to the stand-in, the table is one."""
    errors_before = len(node.report.errors)
    fields = node.fields(("format", "stand_in", "seats", *_MEASUREMENTS))
    fields["format"].read(lambda version: version.number(1, 1), 1)
    names = [space.name for space in stand_in.spaces]
    rim = fields["rim"].read(_outline, stand_in.rim)
    table = Table(
        rim=rim,
        spaces=fields["spaces"].read(lambda found: _spaces(found, names), stand_in.spaces),
        chip_radius=fields["chip_radius"].read(_radius, stand_in.chip_radius),
        hole_radius=fields["hole_radius"].read(_radius, stand_in.hole_radius),
        seats=fields["seats"].read(_seats, _seats_around(rim)),
        stand_in=fields["stand_in"].read(Node.flag, False)
        or any(fields[key].is_empty for key in _MEASUREMENTS),
    )
    if len(node.report.errors) == errors_before:
        _check_layout(table, fields)
    return table if len(node.report.errors) == errors_before else stand_in


def _check_layout(table: Table, fields: Fields) -> None:
    def place(name: str) -> Node:
        keys = (key for key, _ in fields["spaces"].pairs())
        return next((key for key in keys if fold(key.text()) == fold(name)), fields["spaces"])

    if table.hole_radius >= table.chip_radius:
        fields["hole_radius"].error("`hole_radius` must be smaller than `chip_radius`")
        return
    for space in table.spaces:
        if not any(nearer_than(shape, table.rim, table.hole_radius) for shape in space.outlines):
            place(space.name).error(f"{space.name} lies outside the rim")
    for first, second in shown_together(table):
        place(second).error(
            f"one hole could show both {first} and {second}: their outlines must be at least "
            f"{length_text(2 * table.hole_radius)} mm apart, the width of the hole"
        )


def _spaces(node: Node, names: list[str]) -> tuple[Space, ...]:
    # A bowl may still have our name for it, as `gyoji box --new` prints it.
    renamed = renamings(default_components().ingredients, names[:BOWLS])
    shapes = node.table(
        lambda typed: renamed.get(fold(typed)) or one_of("space", typed, names), lambda found: found
    )
    if missing := [name for name in names if name not in shapes]:
        node.error(f"`spaces` has no outline for {listed(missing)}")
    spaces = []
    corners = 0
    for name in sorted(shapes, key=names.index):
        with shapes[name].checked():
            spaces.append(Space(name, _outlines(shapes[name], name)))
            corners += sum(len(o.corners) for o in spaces[-1].outlines if isinstance(o, Polygon))
        if corners > MOST_CORNERS_IN_ALL:
            raise BadInput(f"has more than the limit of {MOST_CORNERS_IN_ALL:,} corners in all")
    return tuple(spaces)


def _outlines(node: Node, name: str) -> tuple[Outline, ...]:
    items = node.items()
    if not 1 <= len(items) <= MOST_OUTLINES:
        kind = "action space" if name in ACTIONS else "bowl"
        raise BadInput(f"the {name} {kind} needs 1 to {MOST_OUTLINES} outlines, not {len(items)}")
    outlines = [item.read(_outline, None) for item in items]
    return tuple(outline for outline in outlines if outline)


def _outline(node: Node) -> Outline:
    fields = node.fields(("centre", "center", "radius", "corners"))
    centre = fields["centre" if "centre" in fields else "center"]
    if set(fields) == {"corners"}:
        return _polygon(fields["corners"])
    if len(fields) != 2 or centre.is_empty or fields["radius"].is_empty:
        raise node.refusal("an outline has either `centre` and `radius`, or `corners`")
    origin = Point(Fraction(0), Fraction(0))
    return Circle(centre.read(_point, origin), fields["radius"].read(_radius, Fraction(1)))


def _polygon(node: Node) -> Polygon:
    items = node.items()
    if len(items) > MOST_CORNERS:
        raise node.refusal(f"has {len(items):,} corners; the limit is {MOST_CORNERS}")
    typed = [item.read(_point, None) for item in items]
    # Drawing programs repeat the first corner at the end.
    corners = [corner for i, corner in enumerate(typed) if corner and corner != typed[i - 1]]
    polygon = Polygon(tuple(corners))
    if None in typed:
        return polygon
    if len(corners) < 3:
        raise node.refusal("a polygon needs at least three different corners")
    if not is_simple(polygon):
        raise node.refusal("this polygon crosses itself or is flat; list its corners in order")
    return polygon


def _point(node: Node) -> Point:
    if node.is_text:
        return parse_point(node.text())
    if node.is_mapping or len(node.items()) != 2:
        raise BadInput("expected a point in millimetres, such as [120, 85]")
    return Point(*(parse_length(item.text()) for item in node.items()))


def _radius(node: Node) -> Fraction:
    radius = parse_length(node.text())
    if radius <= 0:
        raise BadInput(f"a radius must be more than 0, not {quoted(node.text())}")
    return radius


def _seats(node: Node) -> tuple[Point, ...]:
    items = node.items()
    if not 1 <= len(items) <= MOST_SEATS:
        raise BadInput(f"expected 1 to {MOST_SEATS} seats, not {len(items):,}")
    seats = [item.read(_point, None) for item in items]
    return tuple(seat for seat in seats if seat)


def _seats_around(rim: Outline) -> tuple[Point, ...]:
    (low, high), centre = bounds(rim), middle(rim)
    return (
        Point(centre.x, high.y + _SEAT_DISTANCE),
        Point(low.x - _SEAT_DISTANCE, centre.y),
        Point(centre.x, low.y - _SEAT_DISTANCE),
        Point(high.x + _SEAT_DISTANCE, centre.y),
    )


def _plain_length(length: Fraction) -> int | float | str:
    if length.denominator == 1:
        return length.numerator
    return float(length) if Fraction(repr(float(length))) == length else length_text(length)


def _plain_point(point: Point) -> list[int | float | str]:
    return [_plain_length(point.x), _plain_length(point.y)]


def _plain_outline(outline: Outline) -> dict[str, Any]:
    if isinstance(outline, Circle):
        return {"centre": _plain_point(outline.centre), "radius": _plain_length(outline.radius)}
    return {"corners": [_plain_point(corner) for corner in outline.corners]}
