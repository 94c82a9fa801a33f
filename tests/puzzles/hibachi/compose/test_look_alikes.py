from random import Random

import pytest

from puzzles.hibachi.compose import look_alikes
from puzzles.hibachi.compose.look_alikes import is_sure_to_be_obvious, line_ups, with_look_alikes
from puzzles.hibachi.compose.tells import TELLS, WEIGHTS_FILE, Tells, group_of
from puzzles.puzzle import Difficulty
from rules.hibachi.components import Edition
from rules.hibachi.steps import Outcome
from rules.reading.document import read_data
from rules.record import loads
from solver.budget import Budget
from solver.hibachi.search import Search

# Red holds 200, 400 and 500, and only the 400 buys a last card: the meat.
POSITION = """
game: hibachi
players: [red, blue]
hero: red
head_chef: blue
money: {red: 400, blue: 2000}
cooked: {red: 2}
hands: {red: [broccoli, fish]}
menu: [broccoli+fish+meat, broccoli+fish+mushroom]
reserved: {red: [broccoli+fish+rice, broccoli+fish+shrimp]}
market: {meat: 1, mushroom: 1, rice: 1}
chips:
  meat: [blue 300]
  mushroom: [blue 600]
  rice: [blue ?]
  out: [red 100, red 300, red 600, blue 100]
aims: {planned: [%s]}
"""


def position(planned="meat"):
    return loads(POSITION % planned).position


def tells(*landings):
    aims = tuple((Outcome(landing),) for landing in landings)
    return dict(zip(TELLS, Tells(position(), 400).of(aims), strict=True))


def test_a_tell_is_the_gain_from_taking_the_most_of_a_look_and_not_the_least():
    found = tells("meat", "mushroom", "rice")
    assert found["landings on wanted ingredients"] == 0
    assert found["landings on face-down chips"] == -1 / 2
    assert found["yen bid at its landings"] == 0
    assert found["the chip just beats a bid at some landing"] == pytest.approx(2 / 3)
    assert tells("meat", "shrimp", "head-chef")["landings on spaces with chips"] == 1


def test_every_tell_has_its_weights():
    groups = {group_of(edition, grade) for edition in Edition for grade in Difficulty}
    listed = {group: tuple(weights) for group, weights in read_data(WEIGHTS_FILE).items()}
    assert listed == dict.fromkeys(groups, TELLS)


def test_no_decoy_wins_or_comes_twice():
    found = line_ups(position(), 400, Difficulty.EASY, Random(0), Budget())
    assert all(len(set(aims)) == 3 and aims[0] == (Outcome("meat"),) for aims in found)
    decoys = {outcome for aims in found for aim in aims[1:] for outcome in aim}
    assert {Outcome("mushroom"), Outcome("rice"), Outcome("shrimp")} <= decoys
    search = Search(position())
    assert not any(search.wins(chip, outcome) for chip in search.chips for outcome in decoys)


@pytest.mark.parametrize("weight", [-50, 50])
def test_a_weight_decides_which_decoys_come(monkeypatch, weight):
    weights = [weight * (tell == "landings on face-down chips") for tell in TELLS]
    monkeypatch.setattr(look_alikes, "weights_for", lambda group: weights)
    for seed in range(5):
        aimed, _ = with_look_alikes(position(), 400, Difficulty.EASY, Random(seed), Budget())
        landings = [aim.outcomes[0].landing for aim in aimed.aims.values()]
        assert ("rice" in landings) == (weight > 0)


@pytest.mark.parametrize(
    ("planned", "chip", "grade", "is_sure"),
    [
        ("meat, mushroom", 400, Difficulty.HARD, True),
        ("meat, mushroom", 400, Difficulty.EASY, False),
        ("meat, mushroom", 200, Difficulty.HARD, False),
        ("meat, onion", 400, Difficulty.HARD, False),  # mushroom and rice lie together
    ],
)
def test_a_draft_is_dropped_early_if_no_decoy_could_look_better(planned, chip, grade, is_sure):
    assert is_sure_to_be_obvious(position(planned), chip, grade) is is_sure
