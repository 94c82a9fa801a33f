"""The built-in cases: they pass on both engines, and leave no rule out."""

from pathlib import Path

import pytest

from rules.game import GAMES, game_named
from solver.check.reports import coverage, result_lines
from solver.check.running import Status, check
from solver.export.results import load_cases
from solver.solving import Crosscheck


@pytest.fixture(scope="module")
def results():
    return check()


@pytest.fixture(scope="module")
def cases():
    return load_cases()


def test_both_engines_pass_every_case(results):
    assert len(results) > 400
    outcomes = {(result.status, result.crosscheck) for result in results}
    assert outcomes == {(Status.PASSED, Crosscheck.AGREE)}, "\n".join(result_lines(results))


def test_every_rule_has_a_case_and_every_breakable_one_an_illegal_case(results):
    counts = coverage(results)
    assert counts.keys() == GAMES.keys()
    assert not [rule for rules in counts.values() for rule in rules if 0 in rules[rule].values()]


@pytest.mark.parametrize("name", GAMES)
def test_every_value_of_every_option_has_a_case(cases, name):
    game = game_named(name)
    for option in game.catalogue.options.values():
        about_it = [case for case in cases if case.game is game and option.rule in case.rules]
        assert {game.options(case.position)[option.name] for case in about_it} == {*option.values}


def test_every_case_explains_itself(cases):
    for case in cases:
        assert case.title and case.rules and case.note("reasoning").endswith("."), case.file
    assert len({case.title for case in cases}) == len(cases)


def test_cases_draw_only_the_warnings_that_they_mean_to(cases):
    # A short `deck` keeps a case readable, and is always warned of.
    warned = {
        Path(case.file).stem
        for case in cases
        if any("whole deck" not in warning.cause for warning in case.warnings)
    }
    assert warned == {
        "a-face-down-copy-counts-for-nothing",
        "a-hand-of-more-than-five-is-not-refilled",
        "a-player-with-no-chip-left-has-no-bonus-throw",
        "a-position-that-is-short-of-tokens-is-played-on-for-one-turn",
        "face-down-chips-count-towards-a-players-six",
        "no-turn-is-taken-once-a-type-is-gone-from-the-parks",
        "twin-recipes-are-cooked-from-the-menu-first",
        "with-no-hand-recorded-any-unused-tile-can-be-drawn",
    }


def test_the_manuals_case_passes(gyoji):
    page = (Path(__file__).parents[2] / "docs/export.md").read_text()
    case = page.split("```yaml\n")[1].split("```")[0]
    assert gyoji("check", "-", stdin=case).out == "1 case: 1 passed, 0 failed.\n"
