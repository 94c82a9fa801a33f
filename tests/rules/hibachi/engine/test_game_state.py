from random import Random

import pytest

from rules import BadInput, IllegalAction
from rules.hibachi.engine.game_state import ChooseChip, DrawCards, Landing
from rules.hibachi.game import GAME
from rules.hibachi.steps import Keep, Open, Stop, Throw
from tests.rules.hibachi.helpers import record

BONUS = "phase: actions; chips: {bonus-ingredient: [red 200]}; deck: [egg, meat, rice]"


def start(text):
    return GAME.start(record(text).position)


def listed(state):
    return [str(action) for action in state.legal_actions()]


def test_a_player_chooses_the_chip_and_chance_lands_it():
    state = start("phase: throwing")
    assert (state.player, listed(state)[:2]) == ("red", ["throws 100", "throws 200"])
    with pytest.raises(IllegalAction, match="no chip has been thrown"):
        state.apply(Landing("egg"))
    with pytest.raises(IllegalAction, match="red's turn"):
        state.apply(ChooseChip("blue", 100))
    state.apply(ChooseChip("red", 200))
    assert state.is_chance and len(listed(state)) == 15
    with pytest.raises(IllegalAction, match="must land"):
        state.apply(ChooseChip("red", 100))
    state.apply(Landing("egg"))
    assert (state.player, state.play) == ("blue", (Throw("red", 200, "egg"),))


def test_chance_draws_from_a_shuffled_deck_and_the_player_keeps_one_of_those():
    state = start(f"{BONUS}; shuffled: true")
    assert state.is_chance
    assert listed(state) == ["draws egg, meat", "draws egg, rice", "draws meat, rice"]
    with pytest.raises(IllegalAction, match="only 1 egg"):
        state.apply(DrawCards(("egg", "egg")))
    state.apply(DrawCards(("egg", "rice")))
    assert (state.player, listed(state)) == ("red", ["keeps egg", "keeps rice"])
    with pytest.raises(IllegalAction, match="egg and rice"):
        state.apply(Keep("red", "meat"))
    state.apply(Keep("red", "rice"))
    assert state.play == (Keep("red", "rice"),)


def test_a_listed_deck_leaves_nothing_to_chance():
    state = start(BONUS)
    assert (state.player, listed(state)) == ("red", ["keeps egg", "keeps meat"])


def test_a_draw_has_the_odds_of_the_deck():
    state = start(BONUS.replace("egg, meat, rice", "19 egg, rice") + "; shuffled: true")
    random = Random(0)
    with_rice = sum("rice" in state.random_action(random).cards for _ in range(1000))
    assert 70 < with_rice < 130


def test_a_forced_step_may_be_written_once():
    state = start("phase: bowls; market: {egg: 1}; chips: {egg: [red 100]}")
    position = state.position
    assert state.forced_steps == (Open("red", "egg"),)
    state.apply_step(Open("red", "egg"))
    assert (state.position, state.forced_steps) == (position, ())
    with pytest.raises(IllegalAction, match="already open"):
        state.apply_step(Open("red", "egg"))


def test_play_stops_at_a_chip_of_unknown_value():
    state = start("phase: bowls; chips: {egg: ['red ?']}")
    assert not state.over and not state.legal_actions()
    with pytest.raises(BadInput, match="cannot be judged"):
        state.apply_step(Stop("red"))
