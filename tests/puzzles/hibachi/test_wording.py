"""Each sentence of a solution or a try has to be true, and to give the real reason."""

from puzzles.hibachi.game import COMPOSER
from puzzles.hibachi.grade.difficulty import Judged
from rules.record import loads
from solver.budget import Budget
from solver.hibachi.answer import Solution
from solver.hibachi.solve import solve
from solver.solving import Engine
from tests.puzzles.hibachi.obeying import plan_wins

BASE = {
    "game": "hibachi",
    "players": "[red, blue]",
    "head_chef": "blue",
    "cooked": "{red: 2}",
    "hands": "{red: [egg, rice]}",
    "menu": "[egg+meat+rice, egg+fish+rice]",
    "market": "{meat: 2}",
    "money": "{red: 500, blue: 700}",
    "aims": "{A: [meat]}",
}
RED_MISSES = "red 100, red 300, red 600"


def position_with(**keys):
    return loads("\n".join(f"{key}: {value}" for key, value in (BASE | keys).items())).position


def study_of(chip, **keys):
    return COMPOSER.study(position_with(**keys), Solution(chip, "A"), Budget())


def reasoning(chip, **keys):
    return " ".join(study_of(chip, **keys).explanation)


def in_full(chip, **keys):
    """The whole winning line, as `annotate` gives it where it contrasts solutions."""
    return " ".join(COMPOSER.contrast(position_with(**keys), [Solution(chip, "A")]))


def test_each_face_down_value_is_accounted_for():
    chips = f"{{meat: [blue 400, blue hidden], miss: [{RED_MISSES}], out: [blue 100, blue 200]}}"
    assert (
        "is the 300, 500 or 600; with the 500 or 600, blue cannot pay; "
        "with the 300, blue can buy only 1 card before you. You buy meat for ¥500"
    ) in in_full(500, chips=chips)


def test_two_face_down_chips_are_told_together():
    chips = f"{{meat: [blue hidden, blue hidden], miss: [{RED_MISSES}], out: [blue 100, blue 600]}}"
    words = in_full(500, chips=chips)
    assert words.count("face-down") == words.count("Suppose")
    assert "face-down chips in the meat bowl are among the 200, 300, 400 and 500" in words
    assert "at worst, blue can buy only 1 card before you" in words


def test_a_new_head_chef_is_named_and_so_is_a_tie_break():
    chips = (
        "{meat: [blue 400], head-chef: [red 100], "
        "miss: [red 300, red 600], out: [blue 100, blue 200, blue 300]}"
    )
    words = reasoning(400, chips=chips, market="{meat: 1}")
    assert "Your earlier 100 makes you head chef." in words and "Your 400 buys the meat" in words
    assert "a tie with blue goes to you because you are head chef" in words


def test_a_purchase_that_only_denies_says_so_and_so_does_the_hint():
    study = study_of(
        400,
        chips="{meat: [red 200, blue 500], miss: [red 100, red 600], "
        "out: [blue 100, blue 200, blue 300]}",
        cooked="{red: 2, blue: 2}",
        hands="{red: [egg, fish, rice], blue: [egg, rice]}",
        market="{meat: 1}",
        money="{red: 600}",
        aims="{A: [meat], B: [bonus-ingredient]}",
    )
    need, _, why = study.explanation
    assert "The danger is blue, who needs only meat to win first" in need
    assert "(400 + 200) buys the meat, beating blue's 500, only to keep it from a rival" in why
    assert study.hints[1].startswith("Buy the meat that blue needs")
    (drawing,) = (attempt for attempt in study.tries if attempt.move.aim == "B")
    assert "draw" not in drawing.reason


def test_a_winning_line_covers_each_card_that_the_draw_can_bring():
    position = position_with(
        chips=f"{{miss: [{RED_MISSES}], out: [blue 100, blue 200, blue 300, blue 400]}}",
        deck="[fish, meat, onion, onion, onion]",
        aims="{A: [bonus-ingredient]}",
    )
    assert COMPOSER.study(position, Solution(400, "A"), Budget()).lines == (
        "Keep fish or meat from the draw: "
        "with fish, cook egg, fish and rice; with meat, cook egg, meat and rice.",
    )


def test_there_is_no_side_line_where_the_main_plan_still_wins():
    # A high price for the onion would pay for the fish as well, but the meat is always enough.
    words = reasoning(
        400,
        chips="{onion: [blue hidden], fish: [red 600], head-chef: [red 100], "
        "miss: [red 300], out: [blue 200, blue 300, blue 500]}",
        hands="{red: [egg, onion, rice]}",
        market="{meat: 1, fish: 1}",
        money="{red: 300}",
    )
    assert "You first sell your onion for at least ¥100" in words
    assert "But if " not in words


def test_a_try_tells_why_a_rival_pays_less_than_the_chips_in_view():
    study = study_of(
        500,
        chips=f"{{meat: [blue 400, blue 600], miss: [{RED_MISSES}], out: [blue 100, blue 200]}}",
        market="{meat: 1}",
    )
    assert [attempt.reason for attempt in study.tries] == [
        "It lands in the meat bowl. With only ¥700, blue cannot pay ¥1,000 for meat. "
        "Blue buys the last meat for ¥400, level with your 400 but ahead as head chef."
    ]


def test_a_try_does_not_call_a_needed_card_a_denial():
    study = study_of(
        200,
        chips="{meat: [blue 100], rice: [red 300], miss: [red 100, red 600], "
        "out: [blue 200, blue 300, blue 400]}",
        hands="{red: [egg]}",
        market="{meat: 1, rice: 1}",
    )
    reasons = " ".join(attempt.reason for attempt in study.tries)
    assert "You buy meat for ¥400, over blue's 100. With only ¥100" in reasons
    assert "just to keep it" not in reasons


def test_the_line_shown_does_not_count_on_a_rival_selling_a_card_that_they_need():
    position = position_with(
        chips="{meat: [blue 100], fish: [red 300], onion: [blue 500], miss: [red 100, red 600], "
        "out: [blue 200, blue 300]}",
        cooked="{red: 2, blue: 2}",
        hands="{red: [egg, rice], blue: [onion, shrimp]}",
        menu="[meat+onion+shrimp, egg+fish+rice]",
        market="{meat: 1, fish: 1}",
    )
    judged = Judged(position, Solution(200, "A"), Budget())
    assert judged.cases[0].plan.buys == ("fish", "meat")
    assert plan_wins(judged, judged.cases[0])


def test_a_rivals_choice_that_stops_the_plan_gets_a_side_line():
    words = reasoning(
        200,
        chips="{meat: [blue 400], fish: [red 300, blue 500], miss: [red 100, red 600], "
        "out: [blue 100, blue 200]}",
        market="{meat: 1, fish: 1}",
    )
    assert "Your 200 buys the meat. But if blue" in words and "cook egg, fish and rice." in words


def test_only_the_long_reason_says_what_stops_the_other_meal():
    position = position_with(
        chips="{meat: [blue 600], fish: [red 600], miss: [red 100, red 300], "
        "out: [blue 100, blue 200, blue 300]}",
        market="{meat: 1, fish: 1}",
        money="{red: 400, blue: 700}",
        aims="{A: [meat knocking blue 600 from meat to out], "
        "B: [meat, meat knocking blue 600 from meat to out]}",
    )
    solved = solve(position, Engine.RULES)
    short, long = " ".join(solved.summary), " ".join(solved.explanation)
    assert "Suppose it lands in the meat bowl with no knock." in short
    assert "Playing for" not in short
    assert "Playing for fish fails too: you cannot pay ¥600." in long


def test_a_bowl_in_which_a_rival_could_raise_the_money_is_kept_shut():
    study = study_of(
        400,
        head_chef="red",
        chips=f"{{meat: [blue 600], onion: [blue 300], miss: [{RED_MISSES}], "
        "out: [blue 100, blue 200]}",
        hands="{red: [egg, rice], blue: [onion]}",
        market="{meat: 1}",
        money="{red: 400, blue: 500}",
        players="[blue, red]",
        hero="red",
    )
    assert study.lines == (
        "Open the meat bowl before the onion bowl, buy meat, then cook egg, meat and rice.",
    )
    why = "where blue could sell for money. Blue bids 600 for the meat, but has only ¥500"
    assert why in study.explanation[2]


def test_a_try_does_not_blame_a_hidden_value_that_makes_no_difference():
    study = study_of(
        400,
        chips=f"{{meat: [blue hidden], miss: [{RED_MISSES}], out: [blue 400, blue 500, blue 600]}}",
        market="{meat: 1}",
        money="{red: 400, blue: 700}",
    )
    reasons = {attempt.move.chip: attempt.reason for attempt in study.tries}
    assert "chip there can be the 300" in reasons[200]
    assert "can be" not in reasons[500]


def test_a_bonus_throw_names_its_chip():
    position = position_with(
        chips=f"{{meat: [blue 300], miss: [{RED_MISSES}], out: [blue 100, blue 200, blue 400]}}",
        market="{meat: 1}",
        money="{red: 400}",
        aims="{A: [bonus-throw], B: [meat]}",
    )
    (line,) = COMPOSER.study(position, Solution(200, "A"), Budget()).lines
    assert line.startswith("Throw the 400 with aim B, buy meat")


def test_a_try_that_runs_short_of_money_says_why_waiting_for_the_lower_price_fails():
    study = study_of(
        200,
        chips="{meat: [red 400, blue 500], rice: [red 300], miss: [red 100],"
        " out: [blue 100, blue 200, blue 300]}",
        hands="{red: [egg]}",
        market="{meat: 1, rice: 1}",
        money="{red: 900, blue: 700}",
    )
    reasons = {attempt.move.chip: attempt.reason for attempt in study.tries}
    assert reasons[500].endswith(
        "Waiting for a lower price fails too: blue can take the last meat."
    )


def test_a_try_says_why_its_own_bowl_is_no_help():
    study = study_of(
        400,
        chips=f"{{meat: [blue 300], miss: [{RED_MISSES}], out: [blue 100, blue 200, blue 400]}}",
        market="{meat: 1, onion: 1}",
        money="{red: 400}",
        aims="{A: [meat], B: [onion], C: [shrimp], D: [fish]}",
    )
    reasons = {attempt.move.aim: attempt.reason for attempt in study.tries}
    assert "Buying onion is not enough. You still need meat, and have no chip" in reasons["B"]
    assert "The market has no shrimp. You still need meat" in reasons["C"]
    assert reasons["D"].endswith("Your recipe needs fish, and the market has none.")


OUTBID_TWICE = {
    "chips": "{meat: [blue 300], fish: [blue 600], onion: [blue 500], "
    f"miss: [{RED_MISSES}], out: [blue 100]}}",
    "menu": "[egg+meat+rice, egg+fish+rice, egg+onion+rice]",
    "market": "{meat: 1, fish: 1, onion: 1}",
    "money": "{red: 400, blue: 2000}",
}


def reasons_by_aim(aims):
    study = study_of(400, **OUTBID_TWICE, aims=aims)
    return {attempt.move.aim: attempt.reason for attempt in study.tries}


def test_two_aims_with_a_landing_in_common_fail_by_different_ones():
    reasons = reasons_by_aim("{A: [meat], B: [fish, onion], C: [fish, meat]}")
    assert reasons["B"].startswith("Suppose it lands in the onion bowl. Blue buys the last onion")
    assert reasons["C"].startswith("Suppose it lands in the fish bowl. Blue buys the last fish")


def test_an_aim_that_fails_only_as_another_does_names_the_landing_that_it_has_besides():
    knock = "meat knocking blue 300 from meat to out"
    reasons = reasons_by_aim(f"{{A: [meat], B: [fish, meat], C: [fish, {knock}]}}")
    assert reasons["B"].startswith("Suppose it lands in the fish bowl.")
    assert reasons["C"].startswith(
        "It wins if it lands in the meat bowl and knocks blue's 300 from meat to out, "
        "but suppose it lands in the fish bowl."
    )


def test_a_wrong_chip_fails_at_the_card_that_the_right_one_wins():
    study = study_of(
        500,
        chips="{head-chef: [blue 400], meat: [red 300, blue 300], fish: [red 100, blue 600], "
        "miss: [red 600], out: [blue 100]}",
        market="{meat: 1, fish: 1}",
        money="{red: 300, blue: 2000}",
        menu="[egg+fish+rice, egg+meat+rice]",
        aims="{A: [head-chef]}",
    )
    (attempt,) = (it for it in study.tries if it.move.chip == 400)
    assert "Blue buys the last meat for ¥300, level with your 300" in attempt.reason


def test_a_rival_who_can_pay_for_one_card_is_not_called_too_poor_to_bid():
    chips = f"{{meat: [blue 500, blue 600], miss: [{RED_MISSES}], out: [blue 100, blue 200]}}"
    study = study_of(400, chips=chips, money="{red: 400, blue: 1100}")
    assert study.idea.endswith("blue may buy first, but cannot afford them all.")
    assert "blue has only ¥1,100, too little to take yours as well" in study.explanation[-1]


def test_a_rival_with_no_money_is_not_said_to_buy_first():
    study = study_of(
        400,
        players="[red, blue, green]",
        chips="{meat: [blue 600, green 500], miss: [red 100, red 300, red 600], "
        "out: [blue 100, blue 200, blue 300, green 100, green 200, green 300]}",
        money="{red: 400, blue: 0, green: 500}",
    )
    assert "may buy first" not in study.idea
    assert "Blue bids 600 for the meat, but has no money, so must decline" in study.explanation[-1]
