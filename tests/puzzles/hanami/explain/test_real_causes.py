"""The words give the real cause, and agree with the diagram and the table."""

from functools import cache
from pathlib import Path

from puzzles.hanami.game import COMPOSER
from rules.record import load
from solver.budget import Budget
from solver.hanami.answer import read_answer


@cache
def study_of(name):
    record = load(Path(__file__).with_name("positions") / f"{name}.yaml")
    solution = read_answer(record.notes["solution"], record.position)
    return COMPOSER.study(record.position, solution, Budget())


def reasons(name):
    return {str(attempt.move): attempt.reason for attempt in study_of(name).tries}


def test_a_try_does_not_blame_a_lead_that_the_rival_has_in_the_solution_too():
    assert reasons("copy-of-a-new-boat")["draw at K7"].endswith(
        "but blue draws level with you in lanterns and rice, so blue wins, with 1 point to your 0."
    )


def test_a_try_names_what_ends_the_game():
    told = reasons("lantern-cancels-a-point")["lantern 4 at N4, boat 1 at M3"]
    assert "Tying the lantern at N3 ends the game" in told
    assert "Clearing the rice ends the game" in reasons("swap-and-tie")["cat 1 at Q9"]


def test_a_point_that_changes_hands_in_passing_is_told():
    assert (
        "With the lantern at N3, blue shares the lead in lanterns, which cancels green's point."
        in study_of("lantern-cancels-a-point").explanation[-1]
    )


def test_swapped_tokens_are_not_shown_as_lying_where_they_go():
    study = study_of("swap-and-tie")
    assert study.hints[1].startswith("Take a blossom token and tie a lantern token:")
    assert study.figures.header[:2] == ("Token, after the swap", "Before your tiles")
    assert study_of("two-lanterns").figures.header[:2] == ("Token", "Before")


def test_two_tokens_that_are_both_needed_are_named_together():
    study = study_of("two-lanterns")
    assert "the lantern tokens at J5 and L5" in study.hints[1]
    assert "the lantern at" not in study.idea


def test_a_tile_adds_at_every_park_that_the_table_counts_it_for():
    assert "The boat 3 at M6 adds 3 at L5 and N6" in study_of("two-lanterns").explanation[1]


def test_the_idea_of_a_late_copy_gives_no_order_of_play():
    assert study_of("copy-of-a-new-boat").idea.startswith("Copy the boat 2 that you play this turn")


def test_a_try_names_the_other_token_that_costs_the_lead():
    assert reasons("lost-lantern")["cat 2 at K6"].startswith(
        "The lantern at J7 stays in its park, and green takes the lantern at L6, so nobody leads"
    )


def test_a_try_that_loses_a_tie_break_names_the_tokens_that_count_in_it():
    told = reasons("tie-break-gains")["blossom 4 at R4"]
    assert told.startswith("Blue takes the blossom and lantern at R5.")


def test_a_long_idea_still_says_that_a_tie_ends_the_game():
    assert (
        "; also take another blossom: tying a rice token ends the game"
        in study_of("long-copy").idea
    )


def test_a_try_names_the_token_that_costs_a_point_rather_than_one_narrowly_lost():
    assert reasons("point-lost-elsewhere")["cat 4 at M8, boat 2 at L8"].startswith(
        "You take the lantern at L7, and blue takes the rice at L7 and the blossom at N8."
    )


def test_a_tile_that_the_idea_holds_back_is_explained():
    study = study_of("point-lost-elsewhere")
    assert study.idea.startswith("Use the rice 3, not the cat 4,")
    assert study.explanation[1].endswith(
        "The cat 4 at K6 would take the lantern at L5 rather than tie it, and the game would go on."
    )


def test_a_second_figure_that_is_not_the_heros_is_named():
    assert "5 to blue's 4 and your 3" in study_of("rival-comes-second").explanation[1]


def test_a_hero_who_is_behind_on_points_is_not_told_of_the_rivals_tie_break():
    told = reasons("rivals-tie-break")["blossom 4 at I7, cover at I7, boat 3 at G6"]
    assert told.endswith("you lose, with 0 points to yellow's 1.")


def test_a_tie_that_is_needed_for_the_ending_is_not_scored_as_lost():
    assert "Had " not in " ".join(study_of("two-needed-ties").explanation)


def test_a_try_that_lets_the_game_go_on_names_the_tie_that_it_does_make():
    assert reasons("one-tie-of-two")["cat 4 at Q7"].endswith(
        "Only the rice at R7 is tied. The game goes on: one tie space is still free."
    )


def test_tokens_that_are_needed_only_together_are_told_and_an_empty_pile_gives_no_tile():
    study = study_of("either-of-two-tokens")
    assert study.explanation[1].startswith("The draw tile at I6 fills the last gap at I5 and H6.")
    assert (
        "the blossom at I5 and the rice at H6, and need at least one of them"
        in study.explanation[2]
    )
    assert "the blossom at I5 and the rice at H6" in study.idea


def test_a_try_does_not_blame_a_token_for_a_lead_that_nobody_had():
    told = reasons("no-lead-to-lose")["cat 4 at L6, cat 1 at K5"]
    assert "so you do not gain the lead in rice" in told and "Nobody has a point" in told


def test_no_try_spends_an_ability_on_what_a_tile_can_do_anyway():
    moves = list(reasons("boat-needs-no-taiyaki"))
    assert any("boat 1 at T5" in move for move in moves)
    assert not any("taiyaki boat" in move for move in moves)


def test_a_moved_tile_is_said_to_weaken_the_park_that_it_leaves():
    study = study_of("move-between-parks")
    assert study.idea.startswith("Move your cat 4 elsewhere")
    assert "Leaving O6 takes 4 off your strength at N6." in study.explanation[1]


def test_a_rivals_copy_of_a_new_tile_is_told():
    told = study_of("rival-copies-the-cat").explanation[1]
    assert "Blue's copy at Q7 faces P7, so it now counts 1 for blue." in told


def test_an_idea_does_not_credit_one_tile_with_what_another_does():
    own, _, others = study_of("dango-and-a-small-tile").idea.partition("; also ")
    assert "blossom 4" in own and "take" not in own and "take" in others


def test_a_draw_that_is_not_played_is_said_to_stay_in_hand():
    assert "Whatever it draws stays in your hand." in study_of("two-needed-ties").explanation[1]
