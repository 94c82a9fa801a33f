"""What recipe 2 adds to a Hanami puzzle."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from puzzles.game import Criteria
from puzzles.hanami.actions import SPECIAL_KINDS, tile_of
from puzzles.hanami.compose.decoys import ability_can_matter
from puzzles.hanami.compose.quotas import spec_for
from puzzles.hanami.compose.titles import title_of
from puzzles.hanami.grade.symmetry import local_key
from puzzles.puzzle import Difficulty
from puzzles.recipe import RECIPES
from rules.hanami.engine.referee import adjudicate
from rules.hanami.model import HAND_SIZE
from rules.hanami.steps import AbilityUse
from rules.hanami.tiles import Kind
from rules.record import loads
from solver.hanami.played_turn import play_turn
from tests.puzzles.hanami.composed import composed

RUN = (0, 1, 4, 6, 8, 12)  # the easy and medium places, which are quick


@pytest.mark.parametrize("index", RUN)
def test_a_real_game_leads_to_a_puzzle_with_a_wrong_way_to_end_it(index):
    candidate, _, study = composed(index, recipe=2)
    position = candidate.position
    assert adjudicate(candidate.start, candidate.play).position == position
    first = play_turn(position, study.tries[0].move.actions)
    assert first.after.over and not first.wins
    assert position.to_move not in position.abilities or ability_can_matter(position)


def test_an_ability_that_is_shown_may_or_may_not_be_needed():
    made = [composed(index, recipe=2) for index in RUN]
    shown = [answer for it, answer, _ in made if it.position.to_move in it.position.abilities]
    assert {isinstance(answer.actions[0], AbilityUse) for answer in shown} == {True, False}


@pytest.mark.parametrize("index", [2, 3, 5, 7])
def test_a_long_turn_has_a_tool_to_spare(index):
    candidate, answer, study = composed(index + 8, recipe=2)
    position = candidate.position
    hand = position.hands[position.to_move]
    spare = Counter(hand) - Counter(map(tile_of, answer.actions))
    assert study.difficulty in (Difficulty.HARD, Difficulty.EXPERT)
    assert len(hand) == HAND_SIZE and any(tile.kind is Kind.BOAT for tile in hand)
    assert any(tile.kind in (*SPECIAL_KINDS, Kind.BOAT) for tile in spare)


def test_the_long_turns_of_a_run_take_each_special_tile_in_turn():
    specs = [spec_for(Criteria(), index, Random(index), True, RECIPES[2]) for index in range(112)]
    long = [spec for spec in specs if spec.difficulty in (Difficulty.HARD, Difficulty.EXPERT)]
    for tools in ({"copy", "late-copy"}, {"move"}, {"cover"}, {"draw", "fast-draw"}):
        assert 0.08 < fmean(not tools.isdisjoint(spec.tools) for spec in long) < 0.5, tools


def test_a_title_counts_the_tokens_that_the_page_shows():
    position = composed(0, recipe=2)[0].position
    parks = list(position.tokens)[:3]
    even = replace(position, tokens=dict.fromkeys(parks, ("blossom", "lantern", "rice")))
    titles = {title_of(even, Random(seed)).lower() for seed in range(40)}
    assert len(titles) > 10
    assert all(any(f"three {it}" in title for it in ("blo", "lan", "rice")) for title in titles)


def key_of(tiles, token="rice"):
    text = f"""\
game: hanami
board: {{map: ". . .\\n. 1 .\\n. . ."}}
players: [blue, green]
partial: true
tokens: {{B2: [{token}]}}
tiles: {{{tiles}}}
"""
    position = loads(text).position
    return local_key(position, position.tokens)


def test_a_local_position_is_the_same_when_turned_mirrored_or_recoloured():
    key = key_of("B1: blue rice 3, C2: green cat 2")
    assert key_of("C2: blue rice 3, C3: green cat 2") == key
    assert key_of("B1: blue rice 3, A2: green cat 2") == key
    assert key_of("B1: blue lantern 3, C2: green cat 2", "lantern") == key
    assert key_of("B1: blue rice 3, C3: green cat 2") != key
    assert key_of("B1: green rice 3, C2: blue cat 2") != key
