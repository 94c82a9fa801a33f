"""One suite that every game must pass."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import BadInput, find_rules, loads, new_record
from rules.game import GAMES, game_named
from solver.differential import random_record

every_game = pytest.mark.parametrize("name", GAMES)


@every_game
@pytest.mark.parametrize("index", range(6))
def test_a_random_game_reads_back_and_ends_with_a_winner(name, index):
    record = random_record(game_named(name), 3, index)
    for text in (record.to_yaml(), json.dumps(record.to_data())):
        again = loads(text)
        assert (again.to_data(), again.play) == (record.to_data(), record.play)
    ruling = record.game.adjudicate(record.position, record.play)
    assert ruling.legal and ruling.over and ruling.winners
    assert {event.rule for event in ruling.events} <= set(record.game.catalogue.rules)
    final = replace(record, position=ruling.position, play=())
    assert loads(final.to_yaml()).to_data() == final.to_data()


@every_game
@pytest.mark.parametrize("index", range(6))
def test_a_spoiled_game_cites_a_rule_that_can_be_broken(name, index):
    record = random_record(game_named(name), 3, index, spoil=True)
    illegal = record.game.adjudicate(record.position, record.play).illegal
    assert record.game.catalogue.rules[illegal.rule].breakable


@every_game
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_new_game_repeats_and_draws_no_warning(name, players):
    text = new_record(name, players, seed=5).to_yaml()
    assert text == new_record(name, players, seed=5).to_yaml()
    assert text != new_record(name, players, seed=6).to_yaml()
    assert loads(text).warnings == ()


@cache
def short_file(name):
    record = random_record(game_named(name), 1, 0)
    return replace(record, play=record.play[:8]).to_yaml()


SPLINTERS = [*"[]{}:,-?#&*!|>'\"\n\t “”0", "", "null", "rice", "99999999999999999999", ": ", "- "]


@every_game
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(SPLINTERS))))
def test_a_damaged_file_gives_a_ruling_or_a_clear_error(name, damage):
    text = short_file(name)
    for where, length, splinter in damage[:3]:
        start = int(where * len(text))
        text = text[:start] + splinter + text[start + length :]
    try:
        record = loads(text, "f.yaml")
    except BadInput as bad:
        assert all(problem.file and problem.line and problem.cause for problem in bad.problems)
        return
    with suppress(BadInput):
        ruling = record.game.adjudicate(record.position, record.play)
        assert ruling.legal or ruling.illegal.reason


@every_game
@pytest.mark.parametrize("value", ["x", "[x]", "{x: y}", "[[x]]", "{x: {y: [z]}}", "[{x: y}]", "7"])
def test_a_value_of_any_shape_under_any_key_is_read_or_refused(name, value):
    data = loads(short_file(name)).to_data()
    refused = 0
    for key in (*game_named(name).keys, "play", "title", "rules", "format"):
        others = json.dumps({k: v for k, v in data.items() if k != key})
        try:
            loads(f"{others[:-1]}, {key}: {value}}}", "f.yaml")
        except BadInput as bad:
            assert all(problem.line for problem in bad.problems)
            refused += 1
    assert refused > 5


@pytest.mark.parametrize(
    ("query", "game", "rule"),
    [
        ("copy", None, "copy"),
        ("cover a boat", None, "cover"),
        ("Green Tea", None, "green-tea"),
        ("moved_copy", None, "move"),
        ("sale_price", "hibachi", "sale"),
    ],
)
def test_rules_are_found_by_id_option_or_words(query, game, rule):
    assert find_rules(query, game)[0].id == rule
