"""A try gives the cause that stops the reader's own plan, and a hint allows for every landing."""

from functools import cache
from pathlib import Path

import pytest

from puzzles.hibachi.game import COMPOSER
from rules.record import load
from solver.budget import Budget
from solver.hibachi.answer import Solution, read_answer
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.explain.refutation import Flaw, refutation_of
from solver.hibachi.search import Search

POSITIONS = Path(__file__).with_name("positions")
NAMES = sorted(path.stem for path in POSITIONS.iterdir())


def record_of(name):
    return load(POSITIONS / f"{name}.yaml")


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


def test_a_try_says_that_a_sale_comes_too_late():
    assert reason("sell-before-buying", 300, "B").endswith(
        "Playing for onion fails too: red can open the onion bowl before you sell; "
        "you cannot pay ¥600."
    )


@pytest.mark.parametrize("name", NAMES)
def test_a_try_answers_every_recipe_that_the_throwers_chips_bid_for(name):
    search = Search(record_of(name).position)
    for attempt in study_of(name).tries:
        if "fails just as with" in attempt.reason:
            continue
        line = refutation_of(search, attempt.move.chip, attempt.move.aim).failure.line
        chooser = Chooser(search, attempt.move.chip, line.outcome)
        _, _, rest = attempt.reason.partition(". ")
        for meal in chooser.meals_bid_for(chooser.start):
            wanted = chooser.lacking(chooser.start, meal)
            assert "before your turn" in rest or any(card in rest for card in wanted), rest


def test_the_recipes_of_one_try_are_refuted_with_the_same_face_down_chips():
    told = reason("one-600-for-two-bowls", 200, "A")
    assert "Red's face-down chip there can be the 600." in told
    assert told.endswith("Playing for noodles fails too: red can take the last one on a tie.")


def test_a_long_refutation_keeps_every_step():
    assert reason("two-noodles", 400, "B").endswith(
        "Your draw may not help; red can sell broccoli first and take the last meat on a tie."
    )
    assert "blue can open the mushroom bowl before you sell" in reason(
        "rival-throws-to-sell", 400, "B"
    )


def test_waiting_for_a_lower_price_is_refuted_for_the_other_recipe_too():
    assert reason("two-noodles", 600, "A").endswith("take the last meat on a tie.")


def test_a_sale_is_told_even_if_another_card_could_be_sold_instead():
    study = study_of("either-sale-will-do")
    assert all("you first sell your shrimp" in told for told in study.explanation[2:])
    assert "head chef" not in study.idea, "no landing brings the token"


def test_a_sale_that_has_to_come_before_the_second_purchase_comes_first():
    study = study_of("sale-for-two-cards")
    assert "You first sell your fish" in study.explanation[2]
    assert study.lines[0].startswith("Open the fish bowl before the mushroom and rice bowls")


def test_a_rival_with_a_throw_to_come_is_said_to_be_unable_to_use_it_twice():
    for told in study_of("two-noodles-and-a-poor-thrower").explanation[2:]:
        assert "with one throw left cannot both raise money and bid against you" in told


def test_a_rivals_bonus_is_told_with_the_recipe_that_it_stops():
    first, _, other = reason("two-noodles-and-a-poor-thrower", 400, "D").partition("Playing for")
    assert "bonus" not in first and "win the bonus ingredient, sell a drawn rice" in other


def test_the_table_has_each_price_of_a_card_bought_twice_and_the_bids_at_every_landing():
    assert study_of("two-noodles-and-a-poor-thrower").figures.rows[1][-1] == (
        "noodles for ¥400, noodles for ¥100"
    )
    assert study_of("knock-from-another-bowl").figures.rows[1][1] == "you 500"


def test_a_bowl_order_is_told_only_of_the_bowl_that_needs_it():
    study = study_of("one-urgent-bowl")
    assert "open the noodles bowl before blue can sell" in study.idea
    assert "open the mushroom bowl" not in " ".join([*study.explanation, *study.lines]).lower()


def test_a_second_card_is_not_put_down_to_a_purse_that_a_sale_can_fill():
    study = study_of("second-card-or-purse")
    assert study.idea.endswith("take the mushroom that a higher bid leaves.")
    assert "The market has 2 mushroom cards" in study.explanation[-1]


def test_a_chip_in_view_is_said_to_be_used_before_it_is_said_to_be_gone():
    told = reason("one-egg-is-not-enough", 100, "A")
    assert "You buy egg for ¥400. You still need another egg or fish" in told


def test_a_later_throw_that_can_tie_an_action_space_is_told():
    told = study_of("later-throw-ties-head-chef").explanation[-1]
    assert "green's throw to come can at best tie it, and a tie goes to you" in told


def test_a_sale_that_has_to_wait_is_told_after_the_purchase_and_funds_no_rival():
    assert (
        study_of("buy-then-sell")
        .explanation[-1]
        .endswith(
            "You open the noodles bowl before the onion bowl, where blue could sell for money. "
            "Blue bids 500 for the noodles, but has only ¥300, so must decline. "
            "Your 100 buys the noodles. You then sell your onion for ¥400, "
            "before you open the mushroom bowl. Your earlier 600 buys the mushroom."
        )
    )


def test_a_try_says_that_a_card_which_would_pay_is_needed_for_the_recipe():
    assert "You have no onion to spare for a sale." in reason("buy-then-sell", 200, "B")


def test_a_rival_who_can_deny_either_card_is_not_said_to_be_too_poor_for_one():
    study = study_of("fish-or-noodles")
    assert study.idea.endswith("bid for both fish and noodles, as red cannot buy both.")
    assert (
        "Red can keep the fish from you, but cannot afford the noodles too" in study.explanation[-1]
    )
    for told in (study.explanation[-1], study.lines[-1]):
        assert told.endswith("Some further replies bring back the first plan.")


def test_a_tie_that_a_face_down_chip_can_make_is_told():
    assert (
        "a tie with red would go to you as head chef" in study_of("fish-or-noodles").explanation[2]
    )


def test_what_is_left_of_a_declined_bid_is_told():
    assert (
        study_of("declined-bid-can-tie")
        .explanation[-1]
        .endswith(
            "so must decline, and cannot stop you with what is left of that bid. "
            "Your 500 buys the rice, and a tie with blue would go to you as head chef."
        )
    )


def test_a_rival_who_buys_at_a_second_price_is_first_said_to_decline():
    told = reason("rival-declines-first", 300, "B")
    assert "blue cannot pay ¥1,100 for mushroom. Blue buys the last mushroom for ¥500" in told


def test_a_chip_that_is_needed_for_the_bonus_throw_is_not_said_to_lose_a_card():
    assert (
        study_of("keep-the-600")
        .explanation[1]
        .endswith("The 600 can leave you with no bonus throw that is sure to win.")
    )


def test_landings_that_win_alike_are_one_idea():
    study = study_of("either-sale-will-do")
    assert study.idea == study.hints[1]
    assert study.idea.startswith("Sell your shrimp to pay for the egg or fish, as the landing")


def test_another_recipe_is_said_to_need_the_card_that_would_pay_for_it():
    assert reason("egg-is-needed", 100, "A").endswith(
        "you cannot pay ¥300; you have no egg to spare."
    )
    assert "before you sell a card that you draw" in reason("egg-is-needed", 100, "B")


def test_a_bid_that_has_lost_a_chip_is_called_the_remaining_one():
    assert "level with your remaining 300" in reason("second-throw-lands-twice", 300, "C")


def test_a_rivals_throw_before_the_second_throw_is_told_first_and_so_is_a_spent_purse():
    told = study_of("rival-throws-between").explanation[2]
    assert told.index("blue's next throw misses") < told.index("throw the 100")
    assert "If green buys the broccoli, green cannot pay for the egg too" in told


def test_a_spent_purse_is_not_told_where_a_second_card_is_enough():
    told = " ".join(study_of("spent-purse-and-second-card").explanation)
    assert "The market has 2 rice cards" in told and "cannot pay for the rice" not in told


def test_a_rival_who_stops_two_recipes_is_given_the_money_for_both():
    assert "sell" in reason("rival-throws-between", 300, "B").partition("Playing for egg")[2]


def test_steps_that_every_landing_shares_are_told_once_when_words_are_short():
    study = study_of("many-steps")
    told = " ".join(study.explanation)
    assert told.count("makes you head chef") == 1 and "The market has 2 shrimp cards" in told
    assert "a tie with black would go to you" in told
    assert study.figures.header[1] == "Bids there so far", "green has a throw to come"


def test_a_chip_that_is_too_low_is_not_said_to_be_too_dear():
    assert (
        study_of("second-throw-lands-twice")
        .explanation[1]
        .endswith(
            "The 300 can lose the egg to a rival. The 600 can leave you unable to pay for the egg."
        )
    )


def test_each_landing_of_a_second_throw_is_told_and_the_chip_is_thrown_once():
    study = study_of("second-throw-lands-twice")
    assert "you play for broccoli, meat or egg" in study.explanation[0]
    for told in (study.explanation[2], study.lines[0]):
        assert told.endswith("lands in the meat bowl: buy meat, then cook meat, onion and shrimp.")
        assert told.count("hrow the 100") == 1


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
    assert "has only ¥100, too little to stop you, and with one throw left" in rice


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
    told = reason("rival-throws-to-sell", 500, "C")
    assert told.endswith("sell onion first and take the last noodles.")
    for aim in "AD":
        assert reason("rival-throws-to-sell", 500, aim).endswith("fails just as with aim C.")


def test_an_idea_does_not_point_away_from_the_winning_chip():
    assert study_of("highest-chip").idea.endswith("buy the meat and mushroom together.")
    lowest = study_of("every-card-will-do")
    assert "make a draw that must bring egg, fish, mushroom or noodles" in lowest.idea
    assert "every card in the deck is egg, fish, mushroom or noodles" in lowest.explanation[2]
