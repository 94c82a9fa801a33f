"""A try gives the cause that stops the reader's own plan, and a hint allows for every landing."""

from functools import cache
from pathlib import Path

from puzzles.hibachi.game import COMPOSER
from rules.record import load
from solver.budget import Budget
from solver.hibachi.answer import Solution, read_answer
from solver.hibachi.explain.refutation import Flaw, refutation_of
from solver.hibachi.search import Search


def record_of(name):
    return load(Path(__file__).with_name("positions") / f"{name}.yaml")


@cache
def study_of(name):
    record = record_of(name)
    solution = read_answer(record.notes["solution"], record.position)
    return COMPOSER.study(record.position, solution, Budget())


def reason(name, chip, aim):
    return next(it.reason for it in study_of(name).tries if it.move == Solution(chip, aim))


def test_a_thrower_who_still_gets_a_recipe_is_told_who_cooks_first():
    for aim in "AB":
        assert reason("rival-cooks-first", 300, aim).endswith(
            "Blue buys the last noodles for ¥200. Blue cooks egg, fish and noodles. "
            "That wins before your turn, though you have your cards too."
        )


def test_without_a_solution_the_recipe_that_comes_nearest_is_told():
    search = Search(record_of("rival-cooks-first").position)
    assert refutation_of(search, 300, "A").failure.flaw is Flaw.RIVAL_WINS


def test_a_sold_out_bowl_does_not_hide_what_stops_the_earlier_bids():
    told = reason("rival-sells-first", 300, "D")
    assert "The market has no mushroom. As head chef, blue opens the egg bowl first." in told
    assert told.endswith("Blue buys the last rice for ¥500, over your 400.")


def test_just_one_try_adds_why_the_solutions_recipe_fails():
    (told,) = (it.reason for it in study_of("sell-before-buying").tries if "onion" in it.reason)
    assert "Playing for onion fails too. Red opens the onion bowl before you can sell." in told


def test_a_rival_who_wins_a_tie_as_the_new_head_chef_is_first_said_to_become_it():
    told = reason("rival-cooks-first", 200, "C")
    assert told.index("Blue becomes head chef with 100.") < told.index("ahead as head chef")


def test_the_second_hint_promises_only_what_every_landing_allows():
    assert study_of("tie-for-head-chef").hints[1].startswith("Become head chef")
    study = study_of("sell-before-buying")
    for told in (study.idea, study.hints[1]):
        assert told.startswith("One landing lets you become head chef")
        assert told.endswith("another lets you bid for the shrimp.")


def test_a_loss_that_takes_no_luck_is_not_told_as_a_risk():
    assert "The 500 would lose the head chef space" in study_of("tie-for-head-chef").explanation[1]
    assert "The 300 can leave you unable" in study_of("sell-before-buying").explanation[1]


def test_a_paragraph_on_a_landing_has_a_subject():
    assert study_of("tie-for-head-chef").explanation[2].startswith("The throw lands")
