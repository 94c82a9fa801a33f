from dataclasses import replace
from fractions import Fraction

import pytest

from rules.hibachi.engine.geometry import is_simple, nearer_than
from rules.hibachi.engine.hole import lie_together, neighbours, shown_together, space_at
from rules.hibachi.table import Circle, Polygon, Space, default_table, middle, parse_point

TABLE = default_table()


def polygon(text):
    return Polygon(tuple(map(parse_point, text.split())))


def circle(centre, radius):
    return Circle(parse_point(centre), Fraction(radius))


def table_of(*outlines):
    spaces = zip(("egg", "meat"), outlines, strict=False)
    return replace(TABLE, spaces=tuple(Space(name, (outline,)) for name, outline in spaces))


@pytest.mark.parametrize(
    ("point", "ruling"),
    [
        ("120,85", "broccoli"),
        ("147.99999999999999999,90", "broccoli"),
        ("148,90", "miss"),
        ("124.8,43.6", "miss"),  # tangent, on a 3-4-5 triangle that floats get wrong
        ("124.8,43.601", "broccoli"),
        ("430,50", "fish"),  # only the tail shows
        ("436,56", "miss"),
        ("435.9,56", "fish"),
        ("19.5,160", "miss"),
        ("19.499,160", "out"),
        ("160,440.5", "miss"),
        ("160,440.501", "out"),
        ("0,0", "out"),
        ("-100,230", "out"),
    ],
)
def test_rulings_on_the_stand_in(point, ruling):
    assert space_at(TABLE, parse_point(point)) == ruling


def test_the_middle_of_each_space_is_on_it():
    for space in TABLE.spaces:
        assert space_at(TABLE, middle(space.outlines[0])) == space.name


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize(
    ("point", "ruling"),
    [
        ("120,150", "egg"),  # level with the notch's corners
        ("150,125", "egg"),
        ("175,175", "miss"),  # in the notch
        ("156,175", "miss"),
        ("155.9,175", "egg"),
        ("96.4,95.2", "miss"),  # tangent to a corner
        ("96.5,95.2", "egg"),
        ("50,150", "miss"),
    ],
)
def test_a_concave_polygon_either_way_round(point, ruling, turned):
    corners = polygon("100,100 200,100 200,150 150,150 150,200 100,200").corners
    table = table_of(Polygon(corners[::-1] if turned else corners))
    assert space_at(table, parse_point(point)) == ruling


def test_the_rim_comes_before_a_space():
    table = replace(table_of(circle("230,30", 40)), rim=circle("230,230", 230))
    rulings = [space_at(table, parse_point(point)) for point in ("230,19.5", "230,19.4", "30,30")]
    assert rulings == ["egg", "out", "out"]


@pytest.mark.parametrize(
    ("first", "second", "both_show"),
    [
        (circle("100,100", 20), circle("152,100", 20), False),
        (circle("100,100", 20), circle("151.9,100", 20), True),
        (circle("100,100", 20), polygon("132,50 200,50 132,150"), False),
        (circle("100,100", 20), polygon("131,50 200,50 131,150"), True),
        (polygon("50,50 100,100 50,150"), polygon("112,50 200,50 112,150"), False),
        (polygon("50,50 100,100 50,150"), polygon("111,50 200,50 111,150"), True),
        (polygon("50,99 300,99 300,101"), polygon("199,30 201,30 200,300"), True),  # crossing
        (polygon("0,0 400,0 0,400"), polygon("90,90 110,90 100,110"), True),  # one inside
    ],
)
def test_two_spaces_through_one_hole(first, second, both_show):
    assert shown_together(table_of(first, second)) == ((("egg", "meat"),) if both_show else ())
    assert nearer_than(second, first, Fraction(12)) == both_show


def test_simple_polygons():
    assert is_simple(polygon("0,0 5,0 10,0 10,10"))
    for corners in ("0,0 10,10 10,0 0,20", "0,0 5,5 10,10", "0,0 10,0 5,0 5,5"):
        assert not is_simple(polygon(corners))


def test_spaces_that_lie_together():
    assert shown_together(TABLE) == ()
    assert len(neighbours(TABLE)) == 12 + 16  # bowls side by side, and each action's four bowls
    assert lie_together(TABLE, ["egg", "broccoli", "bonus-throw", "miss"])
    assert lie_together(TABLE, ["egg", "egg"])
    assert not lie_together(TABLE, ["broccoli", "egg", "fish"])
    assert not lie_together(TABLE, ["reserve", "head-chef"])
