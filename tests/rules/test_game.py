"""One suite that every game must pass."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import BadInput, IllegalAction, Record, find_rules, loads, new_record
from rules.game import game_named, randomly_played
from solver.differential import random_record

every_game = pytest.mark.parametrize("name", randomly_played())


@every_game
@pytest.mark.parametrize("index", range(6))
def test_a_random_game_reads_back_and_ends_with_a_winner(name, index):
    record = whole_game(name, index)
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


@pytest.mark.parametrize(
    ("name", "players"),
    [(name, count) for name in randomly_played() for count in game_named(name).player_counts],
)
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


@cache
def whole_game(name, index):
    return random_record(game_named(name), 3, index)


def seen(state):
    return state.position, state.player, state.play, state.pending, state.forced_steps


@every_game
@pytest.mark.parametrize("index", range(3))
def test_a_record_replays_to_where_the_referee_ends(name, index):
    record = whole_game(name, index)
    game, state = record.game, record.game.start(record.position)
    for count, step in enumerate(record.play, 1):
        assert state.winners == ()
        state.apply_step(step)
        if count % 40 == 7 or count == len(record.play):
            ruling = game.adjudicate(record.position, record.play[:count])
            assert (state.position, state.winners) == (ruling.position, ruling.winners)
    assert state.over and state.play == record.play
    assert (state.player, state.is_chance, len(state.legal_actions())) == (None, False, 0)


@every_game
@pytest.mark.parametrize("index", range(3))
def test_legal_actions_can_be_applied_and_make_a_legal_record(name, index):
    game, random = game_named(name), Random(index)
    state = game.start(whole_game(name, index).position)
    while not state.over and len(state.play) < 45:
        legal, before = list(state.legal_actions()), seen(state)
        assert len(set(map(str, legal))) == len(legal)
        assert state.is_chance or state.player in game.players(state.position)
        for action in (legal[0], random.choice(legal), legal[-1]):
            state.copy().apply(action)
        assert seen(state) == before
        action = state.random_action(random)
        assert action in legal
        state.apply(action)
    record = loads(Record(game, state.start, state.play).to_yaml())
    ruling = game.adjudicate(record.position, record.play)
    assert ruling.legal and game.write(ruling.position) == game.write(state.position)


@every_game
@pytest.mark.parametrize("index", range(4))
def test_an_illegal_step_is_refused_as_the_referee_would_and_changes_nothing(name, index):
    record = random_record(game_named(name), 4, index, spoil=True)
    illegal = record.game.adjudicate(record.position, record.play).illegal
    state = record.game.start(record.position).replay(record.play[: illegal.step - 1])
    before = seen(state)
    with pytest.raises(IllegalAction) as refused:
        state.apply_step(record.play[illegal.step - 1])
    assert (refused.value.rule, refused.value.reason) == (illegal.rule, illegal.reason)
    assert seen(state) == before


@every_game
def test_a_copy_made_within_a_step_goes_on_alone(name):
    state, random = game_named(name).start(whole_game(name, 0).position), Random(0)
    state.apply(state.legal_actions()[0])
    before, twin = seen(state), state.copy()
    while len(twin.play) < 3:
        twin.apply(twin.random_action(random))
    assert seen(state) == before


@every_game
def test_a_whole_step_takes_the_place_of_a_pending_one(name):
    record = whole_game(name, 0)
    state, plain = record.game.start(record.position), record.game.start(record.position)
    state.apply(state.legal_actions()[0])
    assert state.pending and not state.play
    assert seen(state.replay(record.play[:1])) == seen(plain.replay(record.play[:1]))
