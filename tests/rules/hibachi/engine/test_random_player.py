import doctest
import json
from collections import Counter
from random import Random

import pytest

import rules.hibachi
from rules.errors import BadInput
from rules.hibachi import after, choices, new_game, settle
from rules.hibachi.game import GAME
from rules.hibachi.steps import Stop
from rules.record import Record, loads
from tests.rules.hibachi.helpers import game, record

SEEDS = range(6)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_game_is_legal_whole_and_keeps_its_cards(seed):
    start, play = game(seed)
    ruling = GAME.adjudicate(start, play)
    assert ruling.legal
    assert ruling.over
    end = ruling.position
    assert end.cards_outside_deck + Counter(end.deck) == Counter(start.components.cards)
    again = loads(Record(GAME, start, play).to_yaml())
    assert (again.position, again.play, again.warnings) == (start, play, ())


def test_a_seed_gives_one_game():
    assert GAME.random_game(2, Random(0), False) == game(0)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_spoiled_game_is_illegal(seed):
    illegal = GAME.adjudicate(*game(seed, spoil=True)).illegal
    assert GAME.catalogue.rules[illegal.rule].breakable


@pytest.mark.parametrize("seed", range(2))
def test_a_game_resumes_from_its_written_position_at_every_choice(seed):
    position, play = game(seed)
    end = GAME.adjudicate(position, play).position
    for step in play:
        ruling = GAME.adjudicate(position, [step])
        if ruling.legal:  # the others are forced steps, which the position has already taken
            written = loads(json.dumps(Record(GAME, ruling.position).to_data()))
            assert (written.position, written.warnings) == (ruling.position, ())
            position = written.position
    assert position == end


@pytest.mark.parametrize(("players", "market", "menu"), [(2, 4, 2), (3, 5, 2), (4, 6, 3)])
def test_the_set_up(players, market, menu):
    position = new_game(players, Random(players))
    assert (sum(position.market.values()), len(position.deck)) == (market, 54 - market)
    assert (len(position.menu), len(position.recipe_deck)) == (menu, 18 - menu)
    recipes = position.menu + position.recipe_deck
    assert len({frozenset(recipe) for recipe in recipes}) == 18
    assert set(Counter(card for recipe in recipes for card in recipe).values()) == {6}


@pytest.mark.parametrize(("players", "setup"), [(1, {}), (5, {}), (2, {"board": "tokyo"})])
def test_a_set_up_that_cannot_be_made(players, setup):
    with pytest.raises(BadInput):
        GAME.new(players, Random(0), setup)


def test_stepping():
    position = record("phase: bowls; market: {egg: 1}; chips: {egg: [red 100]}").position
    assert settle(position).progress.space == "egg"
    assert list(map(str, choices(position))) == ["buys egg for 100", "declines egg for 100"]
    with pytest.raises(BadInput, match="red must first buy"):
        after(position, Stop("red"))
    assert choices(record("cooked: {red: 3}").position) == ()
    assert doctest.testmod(rules.hibachi).failed == 0
