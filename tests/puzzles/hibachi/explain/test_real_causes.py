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


def test_just_one_try_adds_in_full_why_the_solutions_recipe_fails():
    (told,) = (it.reason for it in study_of("sell-before-buying").tries if "too." in it.reason)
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


def test_a_rival_who_can_draw_and_sell_is_not_said_to_be_unable_to_top_a_bid():
    study = study_of("rival-draws-and-sells")
    *_, onion, rice = study.explanation
    assert "take the onion that blue has to leave" in study.idea
    assert "has only ¥100, and cannot take yours as well even by selling" in onion
    # To bid for the rice, blue needs the throw that could have won the draw.
    assert "has only ¥100, too little for a bid that stops you" in rice


def test_a_purse_counts_a_sale_unless_the_bowl_order_rules_it_out():
    *_, as_chef, shrimp = study_of("rival-could-cook-first").explanation
    assert "has only ¥300, so must decline" in as_chef
    assert "Green has at most ¥500 even after selling broccoli" in shrimp


def test_a_new_head_chef_who_lets_you_cook_first_is_told():
    *_, as_chef, shrimp = study_of("rival-could-cook-first").explanation
    assert "Green becomes head chef, so you cook before blue" in shrimp
    assert "cook before" not in as_chef


def test_a_bowl_order_that_only_a_later_throw_calls_for_is_told():
    study = study_of("rival-throws-to-sell")
    assert "become head chef to open the noodles bowl before red can sell" in study.idea
    assert "open the noodles bowl before the onion bowl" in study.lines[0]
    assert "where red could sell once a throw lands there" in study.explanation[2]
    assert study.explanation[2].endswith("you may not be head chef, but then you need not be.")


def test_every_try_says_what_stops_the_earlier_bid_that_the_solution_uses():
    for aim in "ACD":
        assert reason("rival-throws-to-sell", 500, aim).endswith(
            "Playing for noodles fails too: red can sell onion and take the last one."
        )


def test_an_idea_does_not_point_away_from_the_winning_chip():
    assert study_of("highest-chip").idea.endswith("buy the meat and mushroom together.")
    lowest = study_of("every-card-will-do")
    assert "make a draw that must bring egg, fish, mushroom or noodles" in lowest.idea
    assert "every card in the deck is egg, fish, mushroom or noodles" in lowest.explanation[2]
