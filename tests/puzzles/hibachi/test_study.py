"""Themes, grades and words, on small positions whose answers can be worked out by eye."""

from pathlib import Path

import pytest

from bench.hibachi_positions import random_position
from puzzles.hibachi.game import COMPOSER
from puzzles.hibachi.grade.difficulty import Judged
from puzzles.hibachi.grade.gate import fingerprints, shortcoming, winning_throws
from rules.record import load, loads
from solver.budget import Budget
from solver.hibachi.answer import Solution
from solver.hibachi.search import Search

EXAMPLES = Path(__file__).parents[2] / "data" / "hibachi"
BASE = {
    "game": "hibachi",
    "players": "[red, blue]",
    "head_chef": "blue",
    "cooked": "{red: 2}",
    "hands": "{red: [egg, noodles, rice]}",
    "menu": "[egg+meat+rice, mushroom+noodles+rice]",
    "market": "{meat: 1, mushroom: 1}",
    "money": "{red: 400}",
    "aims": "{A: [meat, mushroom], B: [meat, miss]}",
}
# Red holds 200, 400 and 500.
TWO_BOWLS = (
    "{meat: [blue 100], mushroom: [blue 300], "
    "miss: [red 100, red 300, red 600], out: [blue 500, blue 600]}"
)


def position_with(**keys):
    return loads("\n".join(f"{key}: {value}" for key, value in (BASE | keys).items())).position


def solved(position):
    (solution,) = winning_throws(Search(position), position)
    return solution, COMPOSER.study(position, solution, Budget())


@pytest.mark.parametrize(
    ("name", "themes", "words"),
    [
        ("four-cards-must-hold-a-meat", {"sure-draw"}, "the deck has only 3 that are not meat"),
        (
            "inflate-the-price-and-sell",
            {"raised-price", "sale", "bowl-order"},
            "You first sell your fish for at least ¥500",
        ),
        ("knock-the-high-bid-away", {"knock"}, "knocks blue's 600"),
        ("outbid-but-stay-solvent", {"squeeze"}, "Your 400 buys the meat, beating blue's 300"),
        ("steal-the-head-chef", {"head-chef", "counting"}, "is at most 400"),
    ],
)
def test_the_examples(name, themes, words):
    _, study = solved(load(EXAMPLES / f"solve-{name}.yaml").position)
    assert (set(study.themes), study.difficulty) == (themes, "easy")
    assert words in " ".join(study.explanation)


def test_two_lines_are_easy_if_the_obvious_throw_finds_them():
    position = position_with(chips=TWO_BOWLS)
    solution, study = solved(position)
    assert (solution, study.difficulty, study.themes) == (Solution(400, "A"), "easy", ("squeeze",))
    assert "each way" in study.question
    assert study.lines == (
        "Buy meat, then cook egg, meat and rice.",
        "Buy mushroom, then cook mushroom, noodles and rice.",
    )
    reasons = {attempt.move: attempt.reason for attempt in study.tries}
    assert "Blue buys the last mushroom for ¥300, over your 200" in reasons[Solution(200, "A")]
    assert "With only ¥400, you cannot pay ¥500 for meat" in reasons[Solution(500, "A")]
    assert "Suppose it misses" in reasons[Solution(400, "B")]


def stacked(blue_in_meat, others, **keys):
    """Red's 100 lies in mushroom, so with 500 yen the obvious 500 cannot be paid at first."""
    chips = (
        f"{{meat: [{blue_in_meat}], mushroom: [red 100, blue 400], "
        f"miss: [red 300, red 600], out: [{others}]}}"
    )
    return position_with(chips=chips, **{"money": "{red: 500}", **keys})


def test_one_skill_is_medium_and_two_are_hard():
    plain = stacked("blue 100", "blue 200, blue 300")
    poor = stacked("blue 500", "blue 200, blue 300", money="{red: 500, blue: 400}")
    counted = stacked("blue hidden", "blue 500, blue 600")
    grades = [
        (study.difficulty, set(study.themes)) for _, study in map(solved, (plain, poor, counted))
    ]
    assert grades == [
        ("medium", {"stacking", "squeeze"}),
        ("medium", {"stacking", "squeeze", "short-purse", "underbid"}),
        ("medium", {"stacking", "squeeze", "counting"}),
    ]
    knocking = "{A: [meat knocking blue 500 from meat to out, mushroom]}"
    both = stacked("blue 500, blue hidden", "blue 600", aims=knocking)
    assert solved(both)[1].difficulty == "hard"


def test_a_bound_on_a_hidden_chip_does_not_lean_on_another_hidden_chip():
    position = position_with(
        chips="{fish: [red 100, blue hidden], meat: [blue hidden], miss: [red 300, red 600], "
        "out: [blue 600, blue 100]}",
        hands="{red: [egg, rice], blue: [fish]}",
        money="{red: 500}",
        market="{meat: 2}",
        aims="{A: [meat]}",
    )
    (row,) = COMPOSER.study(position, Solution(500, "A"), Budget()).figures.rows
    assert row[1] == "you 500, blue 500 at most"


def test_a_sale_that_is_possible_but_not_needed_is_no_theme():
    chips = TWO_BOWLS.replace("out: [blue 500, blue 600]", "out: [blue 500], fish: [blue 600]")
    position = position_with(chips=chips, hands="{red: [egg, fish, noodles, rice]}")
    _, study = solved(position)
    assert study.themes == ("squeeze",)
    assert "ell" not in " ".join((*study.lines, *study.explanation))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({}, None),
        ({"hands": "{red: [egg, meat, rice]}"}, "a miss wins"),
        ({"rival_outcomes": "[miss]"}, "the rivals' throws are restricted"),
        ({"aims": "{A: [meat, mushroom], B: [meat, shrimp]}"}, "do not lie together"),
        (
            {"aims": "{A: [meat, mushroom], B: [egg knocking blue 200 from egg to out]}"},
            "not there",
        ),
    ],
)
def test_the_gate(keys, cause):
    fault = shortcoming(
        Judged(position_with(chips=TWO_BOWLS, **keys), Solution(400, "A"), Budget())
    )
    assert cause in fault if cause else fault is None


def test_above_easy_one_line_or_an_obvious_throw_is_not_enough():
    knock = "meat knocking blue 500 from meat to out"
    chips = (
        "{meat: [blue 500, blue hidden], miss: [red 100, red 300, red 600], "
        "out: [blue 400, blue 600]}"
    )
    for aim, cause in ((knock, "by the same line"), (f"{knock}, mushroom", "obvious throw wins")):
        position = position_with(chips=chips, aims=f"{{A: [{aim}]}}")
        assert cause in shortcoming(Judged(position, Solution(400, "A"), Budget()))


def test_renaming_makes_a_near_copy_and_another_idea_does_not():
    def prints(position):
        solution, study = solved(position)
        return set(fingerprints(Judged(position, solution, Budget()), study.themes))

    keys = {
        key: value.replace("meat", "shrimp") for key, value in (BASE | {"chips": TWO_BOWLS}).items()
    }
    original = prints(position_with(chips=TWO_BOWLS))
    assert prints(position_with(**keys)) == original
    assert not prints(stacked("blue 100", "blue 200, blue 300")) & original


def test_what_an_author_is_told():
    position = position_with(chips=TWO_BOWLS)
    faults = [
        COMPOSER.try_fault(position, Solution(chip, "A"), Budget()) for chip in (200, 400, 600)
    ]
    assert faults == [None, "it wins", "the 600 has already been thrown"]
    nearest = COMPOSER.near_misses(position_with(chips=TWO_BOWLS, money="{red: 300}"), Budget())[0]
    assert nearest.move == Solution(200, "A")
    assert nearest.reason.startswith("Suppose it lands in the mushroom bowl.")
    rich = position_with(chips=TWO_BOWLS, money="{red: 900}")
    contrast = COMPOSER.contrast(rich, [Solution(400, "A"), Solution(500, "A")])
    assert contrast[0] == "Aim A wins with the 400 or 500."


@pytest.mark.parametrize("seed", range(1, 18, 2))
def test_random_positions_can_be_explained(seed):
    position = random_position(seed)
    solutions = list(winning_throws(Search(position), position))
    if solutions:
        study = COMPOSER.study(position, solutions[0], Budget())
        assert len(study.idea.split()) <= 30 and len(" ".join(study.explanation).split()) <= 180
        assert len(study.figures.rows) == len(position.aims_in_force[solutions[0].aim].outcomes)
        tries = study.tries
    else:
        tries = COMPOSER.near_misses(position, Budget())
    for attempt in tries:
        assert attempt.move not in solutions
        assert "ou cook" not in attempt.reason
