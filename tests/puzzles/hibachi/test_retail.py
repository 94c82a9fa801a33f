"""Retail puzzles: the chili themes, their words, and asking for the edition."""

import pytest

import gyoji as api
from puzzles.book import read_outline
from puzzles.hibachi.grade.themes import CHILI_THEMES, themes_of
from puzzles.identity import Task, checked_criteria
from rules.errors import BadInput
from solver.hibachi.answer import Solution
from tests.puzzles.hibachi.compose.test_composer import checked, composed
from tests.puzzles.hibachi.explain.test_points import assert_in_form
from tests.puzzles.hibachi.test_study import position_with, solved

RED_OUT = "red 100, red 300, red 600"  # so red holds 200, 400 and 500
BLUE_OUT = "blue 100, blue 200, blue 600"
MISS_OR_MEAT = {
    "chilies": "{red: 1}",
    "aims": "{A: [meat, miss], B: [meat, out]}",
    "chips": f"{{meat: [blue 300], out: [{RED_OUT}, {BLUE_OUT}]}}",
}
DENIED_RICE = {
    "chilies": "{red: 2}",
    "hands": "{red: [egg]}",
    "market": "{meat: 1, rice: 1}",
    "aims": "{A: [meat], B: [rice]}",
    "chips": "{meat: [blue 300], rice: [red 100, blue 600], "
    "out: [red 300, red 600, blue 100, blue 200]}",
}
ONE_LEFT = {
    "chilies": "{red: 1, blue: 8}",
    "aims": "{A: [head-chef], B: [miss]}",
    "chips": "{head-chef: [blue 400], miss: [red 100, blue 100], "
    "out: [red 300, red 600, blue 200, blue 300]}",
}


def retail(keys, **more):
    return position_with(edition="retail", **keys | more)


@pytest.mark.parametrize(
    ("keys", "chip", "theme", "idea", "step"),
    [
        (
            MISS_OR_MEAT,
            400,
            "deliberate-miss",
            "One landing lets you miss on purpose",
            "miss earns 1 chili, making 2",
        ),
        (DENIED_RICE, 400, "chili-cover", "Leave the rice to blue", "in place of the rice"),
        (ONE_LEFT, 500, "last-chili", "the last chili before blue", "earns the last chili"),
    ],
)
def test_each_theme_is_found_and_told(keys, chip, theme, idea, step):
    solution, study = solved(position := retail(keys))
    assert solution == Solution(chip, "A")
    assert set(study.themes) & set(CHILI_THEMES) == {theme}
    assert idea in study.idea and step in " ".join(study.explanation)
    assert study.figures.header[-1] == "Chilies for"
    assert_in_form(study, position, solution)


def test_a_card_that_no_rival_bids_for_is_not_denied():
    chips = "{meat: [blue 300], out: [red 100, red 300, red 600, blue 100, blue 200, blue 600]}"
    _, study = solved(retail(DENIED_RICE, chips=chips, aims="{A: [meat]}"))
    assert "chili-cover" not in study.themes
    assert "in place of the rice" in study.explanation[-1]


def test_the_last_chili_is_no_theme_if_the_win_does_not_need_it():
    chips = f"{{meat: [blue 300], miss: [red 100], out: [red 300, red 600, {BLUE_OUT}]}}"
    keys = {"chilies": "{blue: 9}", "reserved": "{red: [egg+meat+noodles]}", "aims": "{A: [meat]}"}
    assert "last-chili" not in solved(retail(keys, chips=chips))[1].themes


def test_a_try_spends_the_chilies_on_the_card_that_is_outbid():
    keys = {"hands": "{}", "market": "{egg: 1, meat: 1, rice: 1}", "money": "{red: 700}"}
    chips = "{egg: [red 300], meat: [blue 300], rice: [red 100, blue 600], "
    chips += "out: [red 600, blue 100, blue 200]}"
    _, study = solved(retail(DENIED_RICE | keys, chips=chips))
    reason = next(it.reason for it in study.tries if it.move == Solution(500, "A"))
    assert "cannot pay" in reason and "chilies for rice" in reason


def test_a_retail_run_mixes_in_each_theme_and_its_proof_games_earn_the_chilies():
    criteria = checked_criteria("hibachi", None, None, None, edition="retail")
    for index, theme in zip((0, 3, 6), CHILI_THEMES, strict=True):
        candidate = composed(criteria, index)
        assert theme in themes_of(checked(candidate))
        assert not any(candidate.start.chilies.values())


def test_an_id_names_the_edition_and_needs_no_box():
    task = Task("hibachi", 1, 2, checked_criteria("hibachi", 3, None, "last-chili"))
    assert task.id == "hibachi-v2-s1-0002-retail-3p-last-chili"
    assert Task.from_id(task.id) == task


def test_an_id_finds_its_box_in_either_edition():
    box = api.loads_box("game: hibachi\ncomponents: {money: 1500}")
    task = Task("hibachi", 1, 2, checked_criteria("hibachi", None, None, None, box, "retail"))
    assert Task.from_id(task.id, box) == task


def test_a_chili_theme_in_the_prototype_says_what_to_add():
    with pytest.raises(BadInput, match="--edition retail"):
        api.generate("hibachi", 1, theme="chili-cover", edition="prototype")


def test_a_books_edition_is_for_the_game_that_has_it():
    batches = read_outline([], 2).in_edition("retail").sources
    editions = {it.game: it.criteria.box and it.criteria.box.further_edition for it in batches}
    assert editions == {"hanami": None, "hibachi": "retail"}
