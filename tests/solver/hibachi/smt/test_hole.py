from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from rules.game import game_named
from rules.hibachi.model import Position
from rules.hibachi.steps import Throw
from rules.hibachi.table import Circle, Point, Polygon, Space, default_table, parse_point
from solver.budget import Budget
from solver.hibachi.smt.hole import landings


def polygon(text):
    return Polygon(tuple(map(parse_point, text.split())))


TABLE = replace(
    default_table(),
    rim=polygon("0,0 200,0 200,200 0,200"),
    spaces=(
        Space("egg", (Circle(parse_point("50,50"), Fraction(10)),)),
        Space("meat", (polygon("100,100 160,100 160,160 130,120 100,160"),)),
    ),
    chip_radius=Fraction(20),
    hole_radius=Fraction(5),
)
TINY = "0000000000000000001"


@pytest.mark.parametrize(
    ("point", "space"),
    [
        ("20,100", "miss"),  # it leans on the rim
        ("19.9999999999999999999,100", "out"),
        ("-50,100", "out"),
        ("59,62", "miss"),  # the hole just touches the bowl
        ("59,61.9999999999999999999", "egg"),
        ("130,108", "meat"),
        ("110,120", "meat"),  # level with a corner
        ("130,150", "miss"),  # in the notch
        ("97,96", "miss"),
        (f"97.{TINY},96", "meat"),
        ("130,95", "miss"),
        (f"130,95.{TINY}", "meat"),
    ],
)
def test_the_edges_are_exact(point, space):
    assert list(landings(TABLE, [parse_point(point)], Budget()).values()) == [space]


def test_a_round_rim():
    table = replace(TABLE, rim=Circle(parse_point("100,100"), Fraction(100)))
    points = [parse_point("148,36"), parse_point(f"148.{TINY},36")]
    assert list(landings(table, points, Budget()).values()) == ["miss", "out"]


def test_both_engines_place_chips_alike_on_the_stand_in_table():
    random, position = Random(0), Position(("red", "blue"))
    points = [Point(*(Fraction(random.randrange(920), 2) for _ in "xy")) for _ in range(150)]
    spaces = landings(position.table, points, Budget())
    assert len(set(spaces.values())) > 12
    for point, space in spaces.items():
        ruling = game_named("hibachi").adjudicate(position, [Throw("red", 100, point)])
        assert list(ruling.position.chips) == [space]
