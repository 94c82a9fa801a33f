from dataclasses import replace
from itertools import product

import pytest

from rules.errors import BadInput
from rules.hibachi.components import Chip
from rules.hibachi.engine.hole import space_at
from rules.hibachi.model import Position
from rules.hibachi.steps import Knock, Outcome
from rules.hibachi.table import Point, parse_point
from solver.hibachi.aim import Thrower, advise, landing_chances, outcome_set
from solver.hibachi.aim.survey import survey

POSITION = Position(("red", "blue"))
TABLE = POSITION.table
THROWER = Thrower(70, 35, TABLE.seats[1])


def test_the_cut_off_moves_rare_outcomes_to_the_share_left_out():
    point = parse_point("90,230")
    everything, common = (outcome_set(TABLE, THROWER, point, cutoff) for cutoff in (0, 0.05))
    assert list(common.outcomes) == [name for name, p in everything.outcomes.items() if p >= 0.05]
    assert common.left_out == pytest.approx(1 - sum(common.outcomes.values()), abs=3e-4)
    assert common.left_out > 0.01 > everything.left_out
    assert list(outcome_set(TABLE, THROWER, point, 0.99).outcomes) == ["meat"]
    with pytest.raises(BadInput, match="cut-off"):
        outcome_set(TABLE, THROWER, point, 1)


def test_the_survey_is_within_a_point_or_so_of_the_integral():
    grid = survey(TABLE, THROWER, seed=3)
    for row, column in product(range(0, 92, 13), repeat=2):
        exact = landing_chances(TABLE, THROWER, Point(grid.xs[column], grid.ys[row]))
        assert grid.chances[row, column].tolist() == pytest.approx(list(exact.values()), abs=0.015)


def test_the_best_point_lies_between_two_winning_bowls_and_beats_a_sweep():
    advice = advise(POSITION, THROWER, {200: ["meat"], 300: ["mushroom", "meat"], 400: []})
    assert [throw.chip for throw in advice.throws] == [300, 200]
    assert advice.throws[1].point == parse_point("90,230")
    best = advice.best
    assert space_at(TABLE, best.point) == "miss"
    assert best.point == parse_point("160,230")
    sweep = product(range(60, 260, 20), range(190, 280, 20))
    assert best.chance == max(advice.chances_at(Point(x, y))[300] for x, y in sweep)


def test_a_sure_hand_aims_at_the_middle_of_the_bowl():
    best = advise(POSITION, Thrower(2, 2, THROWER.seat), {100: ["rice"]}).best
    assert best.chance == 1
    assert (best.point.x, best.point.y) == pytest.approx((230, 370), abs=5)


def test_out_wins_with_a_miss_unless_a_miss_can_be_knocked():
    assert advise(POSITION, THROWER, {100: ["miss"]}).best.wins_on == ("miss", "out")
    knock = Outcome("egg", (Knock(Chip("red", 100), "miss", "egg"),))
    knocking = replace(POSITION, rival_outcomes=(knock,))
    assert advise(knocking, THROWER, {100: ["miss"]}).best.wins_on == ("miss",)


def test_no_winning_landing_gives_no_best_throw():
    assert advise(POSITION, THROWER, {}).best is None
