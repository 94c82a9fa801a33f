"""Every fact that a solution gives is needed, and every text keeps to its form."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from puzzles.hibachi.explain.gists import LOOK_AT
from puzzles.hibachi.explain.points import Fact, points_of
from puzzles.hibachi.explain.solution import Lesson
from puzzles.hibachi.game import COMPOSER
from puzzles.hibachi.grade.difficulty import Judged
from rules.hibachi.components import default_components
from rules.hibachi.steps import Aim, Outcome
from rules.record import load
from solver.budget import Budget
from solver.hibachi.answer import Solution, read_answer
from solver.hibachi.search import Search
from tests.puzzles.hibachi.test_wording import RED_MISSES, position_with, reasoning, study_of

STORED = sorted((Path(__file__).parents[3] / "released" / "files" / "puzzles").glob("hibachi-*"))
BUYING = (Fact.PURCHASE, Fact.SECOND_PRICE, Fact.DENIAL)
stored = pytest.mark.parametrize("file", STORED, ids=lambda file: file.stem)


@cache
def solved(file):
    record = load(file)
    return record, read_answer(record.notes["solution"], record.position)


def count(*texts):
    return len(" ".join(texts).split())


def assert_in_form(study, position, solution):
    assert 0 < count(study.idea) <= 30 and study.idea.count(".") == 1
    assert 0 < count(*study.explanation) <= 180
    assert len(study.figures.rows) == len(position.aims_in_force[solution.aim].outcomes)
    assert all(count(attempt.reason) <= 60 for attempt in study.tries)
    look, _, action = study.hints
    spaces = "|".join(it.replace("-", " ") for it in position.components.landings)
    assert not re.search(rf"\b({spaces}|aim)\b|\d", look)
    assert str(solution.chip) in action
    tries = [f"{attempt.move}: {attempt.reason}" for attempt in study.tries]
    texts = (study.idea, study.explanation, study.hints, study.lines, study.figures, tries)
    assert not re.search(r"head-chef|bonus-|[a-z]\+[a-z]", repr(texts))
    assert len({attempt.reason for attempt in study.tries}) == len(study.tries)
    assert str(solution.chip) not in study.hints[1]


@stored
def test_a_stored_puzzle_is_told_in_form_and_keeps_its_grade(file):
    record, solution = solved(file)
    study = COMPOSER.study(record.position, solution, Budget())
    assert_in_form(study, record.position, solution)
    assert study.difficulty == record.note("difficulty")
    assert list(study.themes) == record.notes["themes"].plain()


@stored
def test_the_win_is_lost_without_any_one_fact(file):
    record, solution = solved(file)
    judged = Judged(record.position, solution, Budget())
    points = [point for case in judged.cases for point in points_of(judged, case)]
    assert points
    for point in points:
        less = point.without
        assert not Search(less.position, None, less.handicap).wins(less.chip, less.outcome)


def facts(chip, **keys):
    judged = Judged(position_with(**keys), Solution(chip, "A"), Budget())
    return {point.fact for case in judged.cases for point in points_of(judged, case)}


ONE_MEAT = {"market": "{meat: 1}", "money": "{red: 400, blue: 500}"}


def chips(meat, out):
    return f"{{meat: [{meat}], miss: [{RED_MISSES}], out: [{out}]}}"


@pytest.mark.parametrize(
    ("fact", "needed", "idle"),
    [
        (
            Fact.PURSE,
            {"chips": chips("blue 600", "blue 100, blue 200, blue 300")},
            {"chips": chips("blue 300", "blue 100, blue 200, blue 600")},
        ),
        (
            Fact.SECOND_CARD,
            {"chips": chips("blue 500", "blue 100, blue 200, blue 300"), "market": "{meat: 2}"},
            {"chips": chips("blue 300", "blue 100, blue 200, blue 500"), "market": "{meat: 2}"},
        ),
        (
            Fact.COUNT,
            {"chips": chips("blue hidden", "blue 400, blue 500, blue 600")},
            {"chips": chips("blue hidden", "blue 400, blue 500, blue 600"), "market": "{meat: 2}"},
        ),
        (
            Fact.KNOCK,
            {
                "chips": chips("blue 500", "blue 100, blue 200, blue 300"),
                "aims": "{A: [meat knocking blue 500 from meat to out]}",
            },
            {
                "chips": chips("blue 300", "blue 100, blue 200, blue 500"),
                "aims": "{A: [meat knocking blue 300 from meat to out]}",
            },
        ),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_fact_is_told_only_where_it_decides(fact, needed, idle):
    assert fact in facts(400, **ONE_MEAT | needed)
    assert fact not in facts(400, **ONE_MEAT | idle)


def test_a_hidden_chip_is_given_as_a_bound():
    position = position_with(chips=chips("blue hidden", "blue 400, blue 500, blue 600"), **ONE_MEAT)
    study = COMPOSER.study(position, Solution(400, "A"), Budget())
    assert "is at most 300, since the 400, 500 and 600 are in view" in study.explanation[-1]
    assert study.figures.rows == (("meat", "you 400, blue 300 at most", "meat for ¥400"),)


def test_an_aim_with_every_landing_keeps_to_the_limits():
    position = position_with(
        chips="{meat: [red 300, blue 100], miss: [red 100, red 600], "
        "out: [blue 200, blue 300, blue 400]}"
    )
    anywhere = Aim(tuple(map(Outcome, default_components().landings)))
    position = replace(position, aims={"A": anywhere})
    assert_in_form(
        COMPOSER.study(position, Solution(200, "A"), Budget()), position, Solution(200, "A")
    )


@stored
def test_each_card_bought_for_the_recipe_is_in_the_explanation(file):
    record, solution = solved(file)
    lesson = Lesson(Judged(record.position, solution, Budget()))
    for case, points, _ in lesson.landings:
        bought = {it.space for it in points if it.fact in BUYING}
        assert bought == set(case.plan.buys)


def test_every_kind_of_fact_has_a_first_hint():
    assert set(LOOK_AT) == set(Fact)


def test_other_cards_that_would_do_are_named():
    keys = ONE_MEAT | {"chips": chips("blue 300", "blue 100, blue 200, blue 500")}
    assert "Fish or meat would complete one, but you play for meat" in reasoning(400, **keys)
    assert "one more recipe, and play for meat" in reasoning(400, **keys, menu="[egg+meat+rice]")


def test_a_rival_who_can_sell_too_is_counted_with_that_money():
    study = study_of(
        200,
        chips="{meat: [red 400, blue 600], head-chef: [red 100], miss: [red 600], "
        "out: [blue 100, blue 200, blue 300]}",
        hands="{red: [egg, onion, rice], blue: [onion]}",
        market="{meat: 1}",
        money="{red: 200, blue: 300}",
        aims="{A: [onion]}",
    )
    need, move, why = study.explanation
    assert study.idea.startswith("Bid up the onion enough to fund you but not blue")
    assert "Your earlier 100 makes you head chef, so you choose the order of the bowls" in need
    assert "The 300 would let blue sell onion for enough to take the meat" in move
    assert "Blue bids 600 for the meat, but has at most ¥500 even after selling onion" in why
    assert "Your earlier 400 buys the meat" in why and "head chef" not in why
