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
        "but blue draws level with you in lanterns and rice, so blue wins by 1 point to 0."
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
    assert study_of("long-copy").idea.endswith(": a fourth tie ends the game.")
