from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from puzzles.game import Criteria
from puzzles.hanami.compose.quotas import spec_for
from puzzles.hanami.game import COMPOSER
from puzzles.hanami.grade.gate import MOST_PARKS, position_fault, try_lack
from puzzles.hanami.grade.themes import ABILITY_THEMES, ENDINGS, THEMES
from puzzles.puzzle import Difficulty, Puzzle
from puzzles.recipe import RECIPES
from rules.hanami.engine.referee import adjudicate
from rules.hanami.game import GAME
from rules.hanami.model import HAND_SIZE, Ability
from rules.record import Record, loads
from solver.hanami.search import only_solution
from tests.puzzles.hanami.composed import RUN, composed
from tests.samples import PUZZLE


def puzzle_of(index):
    candidate, solution, study = composed(index)
    return Puzzle(Record(GAME, candidate.position), solution, reasoning=(), **vars(study))


@pytest.mark.parametrize("index", RUN)
def test_a_real_game_leads_to_a_puzzle_that_passes_the_gate(index):
    candidate, _, study = composed(index)
    position = candidate.position
    ruling = adjudicate(candidate.start, candidate.play)
    assert ruling.illegal is None and not ruling.over
    assert COMPOSER.proof_game_faults(candidate.start, ruling.position, position) == []
    assert len(position.hands[position.to_move]) == HAND_SIZE
    assert len(position.tokens) <= MOST_PARKS[study.difficulty]
    assert COMPOSER.gate(puzzle_of(index), RECIPES[1]) is None


def test_a_short_run_has_every_grade_player_count_and_ending():
    studies = [composed(index)[2] for index in RUN]
    players = Counter(len(composed(index)[0].position.players) for index in RUN)
    themes = Counter(theme for study in studies for theme in study.themes)
    assert {study.difficulty for study in studies} == set(Difficulty)
    assert set(players) == {2, 3, 4} and players[2] > len(RUN) / 2
    assert all(themes.pop(ending) >= 3 for ending in ENDINGS)
    assert max(themes.values()) <= len(RUN) / 2


@pytest.mark.parametrize("count", [10, 12, 24, 50, 200])
@pytest.mark.parametrize(
    ("recipe", "free"), [(1, ()), (2, ("boats", "two-parks", "forced-tie", "tie-break"))]
)
def test_no_common_theme_is_even_allowed_in_more_than_half_of_a_run(count, recipe, free):
    briefs = [
        spec_for(Criteria(), index, Random(index), True, RECIPES[recipe]) for index in range(count)
    ]
    for theme in THEMES.keys() - {*ENDINGS, *ABILITY_THEMES, "draw-plan", "gift", *free}:
        assert sum(theme not in spec.barred for spec in briefs) <= count / 2, theme


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_can_be_asked_for(theme):
    assert theme in composed(1, Criteria(theme=theme))[2].themes


@pytest.mark.parametrize(
    ("theme", "grade"), [("torii", "easy"), ("cover", "easy"), ("draw-plan", "expert")]
)
def test_impossible_criteria_are_refused_at_once(theme, grade):
    [why] = COMPOSER.candidates(Criteria(None, Difficulty(grade), theme), 0, Random(0), RECIPES[1])
    assert theme in why and f"cannot be {grade}" in why


def test_the_gate_names_what_is_wrong():
    puzzle = puzzle_of(1)
    position = puzzle.record.position
    crowded = replace(position, tokens=composed(1)[0].start.tokens)
    lopsided = replace(position, collected={position.to_move: position.collected[position.to_move]})
    lone = loads(PUZZLE, "p.yaml").position
    answer = only_solution(lone)
    assert try_lack(lone, answer, must_end=False) is None
    assert try_lack(lone, answer, must_end=True) == "no wrong turn ends the game"
    lone = replace(lone, hands={"blue": (lone.tile_set["rice 3"],)})
    assert try_lack(lone, answer, must_end=False) == "no tempting move fails"
    assert position_fault(crowded, Difficulty.EXPERT) == "too many parks hold tokens"
    assert position_fault(lopsided, Difficulty.MEDIUM) == "the position does not look played"


def test_only_an_easy_puzzle_may_be_won_by_the_obvious_move():
    text = PUZZLE.replace("green lantern 2", "green rice 2").replace("blossom 2", "cat 1")
    position = loads(text, "p.yaml").position
    assert position_fault(position, Difficulty.EASY) is None
    greedy = replace(position, hands={"blue": (position.tile_set["rice 4"],)})
    assert position_fault(greedy, Difficulty.MEDIUM) == "the obvious move wins"


def test_a_near_copy_is_known_by_its_idea_and_not_by_its_far_tiles_or_hand():
    puzzle = puzzle_of(0)
    position = puzzle.record.position
    bare = replace(position, hands={position.to_move: position.hands[position.to_move]}, piles={})
    far = [at for at in position.tiles if at[0] < min(position.tokens)[0]][:1]
    twin = replace(bare, tiles={at: tile for at, tile in bare.tiles.items() if at not in far})
    prints = set(COMPOSER.fingerprints(puzzle, RECIPES[1]))
    assert prints & set(
        COMPOSER.fingerprints(replace(puzzle, record=Record(GAME, twin)), RECIPES[1])
    )
    assert all(
        prints.isdisjoint(COMPOSER.fingerprints(puzzle_of(other), RECIPES[1])) for other in RUN[1:]
    )


def test_a_false_proof_game_is_found_out():
    candidate = composed(0)[0]
    start, position = candidate.start, candidate.position
    hero = position.to_move

    def faults(start=start, position=position):
        return " ".join(COMPOSER.proof_game_faults(start, candidate.position, position))

    assert "fresh" in faults(start=replace(start, ties=position.ties or ("rice",)))
    assert "start full" in faults(start=replace(start, tokens=position.tokens))
    assert "whole set" in faults(start=replace(start, piles={**start.piles, hero: ()}))
    assert "torii" in faults(start=replace(start, abilities={hero: Ability.TORII}))
    assert "collected" in faults(position=replace(position, collected={}))
    assert "hands" in faults(position=replace(position, hands={hero: position.hands[hero][1:]}))
