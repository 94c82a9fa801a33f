"""The retail edition's files, grounds, choices and drawings. Its rules have built-in cases."""

from random import Random

import pytest

from rules.hibachi import choices
from rules.hibachi.game import GAME
from rules.record import loads
from tests.rules.hibachi.helpers import problems, record, rule

COOKING = "edition: retail; phase: cooking; menu: [egg+meat+rice]; "


@pytest.mark.parametrize(
    "typed",
    [
        "cooks egg+meat+rice using chili for meat and rice",
        "Cooks rice + egg + meat, using Chillies for the rice and the meat.",
        "cooks egg+meat+rice (with chilies for meat, rice)",
    ],
)
def test_a_step_with_chilies_reads_and_writes_back(typed):
    found = record(COOKING + "chilies: {red: 4}", f"red: {typed}")
    assert str(found.play[0]) == "cooks egg+meat+rice using chili for meat and rice"
    assert loads(found.to_yaml()) == found


@pytest.mark.parametrize(
    ("keys", "step", "cause"),
    [
        ("chilies: {red: 3}", "stops", "add `edition: retail`"),
        ("", "cooks egg+meat+rice using chili for egg", "add `edition: retail`"),
        ("edition: retial; chilies: {red: 3}", "stops", "did you mean `retail`"),
        ("edition: retail; hands: {red: [chili]}", "stops", "`chilies: {red: 3}`"),
        ("edition: retail", "sells 2 chilies", "cannot be sold"),
        ("edition: retail", "cooks egg+meat+rice using chili for fish", "has no fish"),
        ("edition: retail", "cooks egg+meat+rice using 2 chilies", "using chili for meat"),
    ],
)
def test_a_slip_about_chilies_gets_one_error_with_its_cause(keys, step, cause):
    (problem,) = problems(keys, f"red: {step}")
    assert cause in problem.cause and problem.line


def test_more_chilies_than_the_box_has_draw_a_warning():
    (warning,) = record("edition: retail; chilies: {red: 6, blue: 5}").warnings
    assert "11 chili cards, but the box has 10" in warning.cause


def test_a_prototype_file_says_nothing_of_the_retail_edition():
    found = record("phase: actions; chips: {miss: [red 100]}")
    ruling = GAME.adjudicate(found.position, ())
    written = [found.to_yaml(), GAME.export(ruling.position, ()), GAME.text(ruling.position)]
    assert not any(word in str([*written, ruling.rests_on]) for word in ("chili", "retail"))


@pytest.mark.parametrize(
    ("keys", "play", "used"),
    [
        ("phase: actions; chips: {miss: [red 100]}", (), "chili-earn"),
        ("phase: cooking; menu: [egg+meat+rice]; chilies: {red: 6}", (), "chili-cook"),
        ("phase: cooking; menu: [egg+meat+rice]", ("red: cooks egg+meat+rice",), "chili-cook"),
        ("phase: bowls; market: {egg: 1}; chips: {egg: [red 100]}", (), "retail-setup"),
        ("phase: reset", (), "retail-setup"),
    ],
)
def test_a_ruling_on_a_retail_rule_says_that_it_comes_from_reviews(keys, play, used):
    bases = rule(f"edition: retail; {keys}", *play).rests_on
    assert any(it.rule == used and "reviews, not from the rulebook" in it.text for it in bases)


def test_every_way_to_pay_is_a_choice():
    position = record(COOKING + "hands: {red: [egg, meat]}; chilies: {red: 5}").position
    assert [str(step).removeprefix("cooks egg+meat+rice") for step in choices(position)] == [
        "",
        " using chili for egg and rice",
        " using chili for meat and rice",
        "stops",
    ]


def test_a_new_retail_game_has_its_own_set_up():
    position = GAME.new(2, Random(1), {"edition": "retail"}, GAME.our_box)
    assert (len(position.menu), sum(position.market.values())) == (3, 6)
    assert position.money == {"red": 1600, "blue": 1600}


def test_random_retail_games_earn_and_pay_chilies():
    start, play = GAME.random_game(3, Random(1), False, GAME.our_box.with_edition("retail"))
    ruling = GAME.adjudicate(start, play)
    assert ruling.over and {"chilies earned", "chilies paid"} <= {it.what for it in ruling.awards}


def test_both_drawings_show_the_chilies_and_their_source():
    position = record("edition: retail; chilies: {red: 3}").position
    assert "chili supply  7" in GAME.text(position) and "×7" in GAME.svg(position)
    assert all("from reviews" in drawn for drawn in (GAME.text(position), GAME.svg(position)))
