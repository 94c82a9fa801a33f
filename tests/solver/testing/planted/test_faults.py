"""The built-in cases alone catch every planted fault."""

from functools import cache

import pytest

from rules.game import game_named
from solver.budget import Budget
from solver.check.expectation import RULING_KEYS, read_expectation
from solver.export.entries import expected, question, with_every_hand
from solver.export.games import Series
from solver.export.results import grounded, load_cases, named, procedural_result
from tests.solver.testing.planted.faults import ENGINES, VERDICT, differences, faults


def entry(name, record, result):
    asked = question(f"{record.game.name}/{name}", record, False, False)
    return {**asked, "expect": expected(record, result)}


@cache
def cases(game):
    found = []
    for name, record in named(load_cases(games=[game])):
        if all(key in RULING_KEYS for key in read_expectation(record)):
            result = procedural_result(record, False, Budget())
            ground = grounded(record, result, Budget()).ground.value
            made = entry(name, *with_every_hand(record, result, Budget()))
            found.append({**made, "ground": ground, "rules": record.rules})
    return found


@pytest.mark.parametrize("game", ENGINES)
def test_with_no_fault_the_engine_is_right(game):
    rules = game_named(game)
    played = Series(rules.our_box).games(4)
    games = [entry(name, each, rules.adjudicate(each.position, each.play)) for name, each in played]
    assert not [each["id"] for each in cases(game) + games if differences(ENGINES[game], each)]


@pytest.mark.parametrize("game", ENGINES)
def test_every_fault_is_caught_by_the_least_that_can_show_it(game):
    def is_caught(fault):
        fair = [case for case in cases(game) if case["ground"] == "told" or not fault.is_told]
        fair.sort(key=lambda case: fault.rule not in case["rules"])  # the likeliest first
        return fault.is_caught(fair, VERDICT if fault.shows_in_the_verdict else None)

    assert len(faults(game)) > 300
    assert not [str(fault) for fault in faults(game) if not is_caught(fault)]
