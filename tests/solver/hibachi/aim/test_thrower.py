import math
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from rules.errors import BadInput
from rules.hibachi.engine.hole import space_at
from rules.hibachi.table import Circle, Point, Polygon, Space, default_table, parse_point
from solver.hibachi.aim import Thrower, landing_chances
from solver.hibachi.aim.regions import regions_of, rule_on

TABLE = default_table()
SEAT = TABLE.seats[0]


def polygon(text):
    return Polygon(tuple(map(parse_point, text.split())))


ANGULAR = replace(
    TABLE,
    rim=polygon("0,0 300,20 320,300 150,260 0,300"),
    spaces=(
        Space("egg", (polygon("40,40 140,40 140,90 90,90 90,140 40,140"),)),
        Space("meat", (polygon("170,60 290,110 180,200"), Circle(parse_point("190,190"), 25))),
        Space("rice", (polygon("110,120 150,125 60,280"),)),
    ),
)


@pytest.mark.parametrize("spread", [10, 25, 42.8, 90, 400])
def test_a_round_bowl_and_a_round_spread_match_the_closed_form(spread):
    chances = landing_chances(TABLE, Thrower(spread, spread, SEAT), parse_point("90,230"))
    reach = 52 + 6
    assert chances["meat"] == pytest.approx(1 - math.exp(-(reach**2) / (2 * spread**2)), abs=5e-5)
    assert sum(chances.values()) == pytest.approx(1)


def test_off_centre_matches_the_non_central_chi_squared_series():
    offset, reach = 50**2 / (2 * 30**2), 58**2 / (2 * 30**2)

    def poisson(mean, count):
        return math.exp(-mean) * mean**count / math.factorial(count)

    exact = sum(
        poisson(offset, j) * (1 - sum(poisson(reach, k) for k in range(j + 1))) for j in range(40)
    )
    chances = landing_chances(TABLE, Thrower(30, 30, SEAT), parse_point("260,270"))
    assert chances["mushroom"] == pytest.approx(exact, abs=5e-5)


def test_going_out_of_a_square_rim_matches_the_closed_form():
    chances = landing_chances(TABLE, Thrower(150, 90, SEAT), parse_point("230,230"))
    stays = math.erf(210.5 / 150 / math.sqrt(2)) * math.erf(210.5 / 90 / math.sqrt(2))
    assert chances["out"] == pytest.approx(1 - stays, abs=1e-5)


@pytest.mark.parametrize("table", [TABLE, ANGULAR])
def test_the_floating_point_rule_is_the_exact_one(table):
    dice = random.Random(1)
    points = [(dice.uniform(-20, 480), dice.uniform(-20, 480)) for _ in range(600)]
    found = rule_on(table, *np.array(points).T)
    exact = [space_at(table, Point(Fraction(x), Fraction(y))) for x, y in points]
    assert [regions_of(table).names[index] for index in found] == exact


@pytest.mark.parametrize(
    ("aim", "seat"), [((120, 110), (-200, 500)), ((200, 200), (600, 450)), ((40, 250), (40, -300))]
)
def test_polygons_match_a_seeded_simulation(aim, seat):
    throws = 200_000
    along, across = np.random.default_rng(7).normal(size=(2, throws)) * [[70], [25]]
    dx, dy = np.subtract(aim, seat) / math.dist(aim, seat)
    landed = rule_on(ANGULAR, aim[0] + along * dx - across * dy, aim[1] + along * dy + across * dx)
    counts = Counter(regions_of(ANGULAR).names[index] for index in landed.tolist())
    chances = landing_chances(ANGULAR, Thrower(70, 25, Point(*seat)), Point(*aim))
    for name, chance in chances.items():
        four_sigma = 4 * math.sqrt(chance * (1 - chance) / throws) + 1e-5
        assert counts[name] / throws == pytest.approx(chance, abs=four_sigma)


@pytest.mark.parametrize("rate", [0.1, 0.6, 0.99])
def test_a_hit_rate_gives_the_spread_of_the_closed_form(rate):
    thrower = Thrower.from_hit_rate(TABLE, rate, SEAT)
    assert thrower.along == thrower.across
    assert thrower.along == pytest.approx(58 / math.sqrt(-2 * math.log(1 - rate)), rel=1e-3)


@pytest.mark.parametrize("rate", [0, 1, -0.5, 60, math.nan, 1e-9])
def test_impossible_hit_rates(rate):
    with pytest.raises(BadInput, match="hit rate"):
        Thrower.from_hit_rate(TABLE, rate, SEAT)


@pytest.mark.parametrize("spread", [0, -1, math.inf, math.nan])
def test_impossible_spreads(spread):
    with pytest.raises(BadInput, match="a spread must be"):
        Thrower(30, spread, SEAT)
