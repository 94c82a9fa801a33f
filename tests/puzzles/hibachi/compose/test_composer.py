from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations
from random import Random

import pytest

from gyoji import loads_box
from puzzles.game import Criteria
from puzzles.generating import generate, regenerate
from puzzles.hibachi.compose.quotas import briefs
from puzzles.hibachi.game import COMPOSER
from puzzles.hibachi.grade.difficulty import Judged
from puzzles.hibachi.grade.gate import shortcoming, winning_throws
from puzzles.hibachi.grade.themes import CHILI_THEMES, THEMES, themes_of
from puzzles.identity import checked_criteria
from puzzles.puzzle import Difficulty
from puzzles.recipe import RECIPES
from rules.hibachi import adjudicate, new_game
from rules.hibachi.components import Chip
from rules.hibachi.steps import Outcome
from solver.budget import Budget
from solver.hibachi.search import Search
from tests.puzzles.hibachi.obeying import plan_wins


@cache
def composed(criteria, index):
    results = COMPOSER.candidates(criteria, index, Random(index), RECIPES[2])
    return next(result for result in results if not isinstance(result, str))


def checked(candidate):
    position = candidate.position
    (solution,) = winning_throws(Search(position), position)
    ruling = adjudicate(candidate.start, candidate.play)
    assert ruling.legal
    assert ruling.position == position
    assert COMPOSER.proof_game_faults(candidate.start, ruling.position, position) == []
    judged = Judged(position, solution, Budget())
    assert shortcoming(judged) is None
    assert all(plan_wins(judged, case) for case in judged.cases)
    return judged


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_can_be_asked_for(theme):
    criteria = checked_criteria("hibachi", None, None, theme)
    assert theme in themes_of(checked(composed(criteria, 3 if theme != "denial" else 2)))


def test_a_default_run_is_varied():
    run = [checked(composed(Criteria(), index)) for index in range(8)]
    assert {judged.difficulty for judged in run} == set(Difficulty)
    assert {len(judged.position.players) for judged in run} == {2, 3, 4}
    themes = Counter(theme for judged in run for theme in themes_of(judged))
    assert len(themes) >= 8
    assert len({composed(Criteria(), index).title for index in range(8)}) == 8
    for judged in run:
        if judged.difficulty is not Difficulty.EASY:
            assert judged.has_several_lines
            assert not judged.is_obvious


def test_the_answer_is_at_any_rank_whatever_the_money():
    stakes = [next(briefs(Criteria(players=3), i, Random(i), RECIPES[2])).stake for i in range(900)]
    ranks = Counter(
        (it.in_hand.index(it.chip), sum(chip <= it.purses[0] for chip in it.in_hand))
        for it in stakes
    )
    assert len(ranks) == 9 and all(70 < count < 130 for count in ranks.values())


def test_a_puzzle_nearly_always_has_the_stake_that_was_first_drawn():
    kept = 0
    for index in range(8):
        stake = next(briefs(Criteria(), index, Random(index), RECIPES[2])).stake
        position = composed(Criteria(), index).position
        (solution,) = winning_throws(Search(position), position)
        kept += solution.chip == stake.chip and position.money[position.hero] in stake.purses
    assert kept >= 7


def test_no_decoy_can_be_ruled_out_unseen():
    bonus_throw = composed(checked_criteria("hibachi", None, None, "bonus-throw"), 3)
    for candidate in (*(composed(Criteria(), index) for index in range(8)), bonus_throw):
        aims = [set(aim.outcomes) for aim in candidate.position.aims.values()]
        assert len(aims) >= 3
        assert len({len(aim) for aim in aims}) == 1
        assert not any(Outcome("miss") in aim for aim in aims)
        assert not any(first <= second for first, second in permutations(aims, 2))


@pytest.mark.parametrize(
    "parts",
    [
        "edition: retail",
        "components: {money: 1500, "
        "ingredients: [tofu, egg, fish, meat, kelp, corn, leek, rye, eel]}",
    ],
)
def test_another_box(parts):
    box = loads_box(f"game: hibachi\n{parts}")
    assert checked(composed(Criteria(box=box), 2)).position.components == box.components


def test_every_place_may_have_its_own_theme_and_no_pair_shares_one():
    firsts = [next(briefs(Criteria(), index, Random(0), RECIPES[1])) for index in range(140)]
    assert all(brief.theme in brief.allowed for brief in firsts)
    assert {brief.theme for brief in firsts} == set(THEMES) - set(CHILI_THEMES)
    for one, other in zip(firsts[::2], firsts[1::2], strict=True):
        assert one.allowed & other.allowed == set(CHILI_THEMES)


def test_both_engines_pass_a_puzzle_and_its_id_makes_it_again(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    ((puzzle, text),) = generate("hibachi", 1, 5, players=2, difficulty="hard")
    assert puzzle.difficulty is Difficulty.HARD
    assert regenerate(puzzle.id).text == text


def test_what_is_wrong_with_a_proof_game():
    candidate = composed(Criteria(), 0)
    start, end = candidate.start, candidate.position

    def faults(start=start, reached=end, position=end):
        return " ".join(COMPOSER.proof_game_faults(start, reached, position))

    assert faults(start=new_game(2, Random(1))) == ""
    assert "`money` is not" in faults(start=replace(start, money={"red": 100}))
    assert "a new market has 4" in faults(start=replace(start, market={"egg": 1}))
    assert "not those of the box" in faults(start=replace(start, deck=start.deck[1:]))
    assert "18 recipes" in faults(start=replace(start, recipe_deck=start.recipe_deck[1:]))
    assert "`cooked`" in faults(reached=replace(end, cooked={}))
    assert "`recipe_deck`" in faults(reached=replace(end, recipe_deck=end.recipe_deck[1:]))
    assert faults(reached=replace(end, recipe_deck=end.recipe_deck[::-1], aims={})) == ""

    known, hidden = (replace(end, chips={"egg": (Chip("blue", value),)}) for value in (300, None))
    assert faults(reached=known, position=hidden) == ""
    assert "`chips`" in faults(reached=hidden, position=known)
