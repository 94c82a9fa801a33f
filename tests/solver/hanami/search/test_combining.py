from collections import Counter
from dataclasses import replace

import pytest

from bench.hanami_positions import repeated
from rules import load
from rules.hanami.model import Ability
from solver.budget import Budget
from solver.hanami.search import candidates, first_solutions, solutions
from solver.hanami.smt import crowded
from tests.samples import ROOT
from tests.solver.hanami.search.small import drawing_position, small_position

ABILITIES = (None, Ability.TORII, Ability.TAKOYAKI)


def twice(make, seed):
    """Two copies of a small board, with no park that is closed already."""
    position, ability = make(seed), ABILITIES[seed % 3]
    board, tiles = position.board, position.tiles
    tokens = {
        at: held for at, held in position.tokens.items() if board.land_sets[at] - tiles.keys()
    }
    abilities = {position.to_move: ability} if ability else {}
    return repeated(replace(position, tokens=tokens, abilities=abilities, partial=True), 2)


def listed_both_ways(monkeypatch, listing):
    for many in (10**6, 0):
        monkeypatch.setattr(candidates, "MANY_PARKS", many)
        yield [str(solution) for solution in listing()]


@pytest.mark.parametrize("make", [small_position, drawing_position])
def test_groups_give_the_same_solutions_in_the_same_order(monkeypatch, make):
    winnable = 0
    for seed in range(45):
        position = twice(make, seed)
        plain, grouped = listed_both_ways(monkeypatch, lambda: solutions(position))  # noqa: B023
        assert plain == grouped, seed
        winnable += bool(plain)
    assert winnable > 5


def test_passing_over_parks_with_too_few_tokens_loses_no_solution(monkeypatch):
    positions = [small_position(seed) for seed in range(120)]
    plain = [list(solutions(position)) for position in positions]
    monkeypatch.setattr(candidates, "_MANY_TILES", 0)
    assert [list(solutions(position)) for position in positions] == plain


def test_z3_proves_by_groups_that_nothing_wins_only_where_nothing_does(monkeypatch):
    monkeypatch.setattr(crowded, "MANY_PARKS", 0)
    seen = Counter()
    for position in (twice(small_position, seed) for seed in range(90)):
        seen[any(solutions(position)), crowded.surely_unwinnable(position, Budget())] += 1
    assert not seen[True, True]
    assert min(seen[True, False], seen[False, True]) > 10


def test_groups_keep_the_order_on_a_whole_board(monkeypatch):
    position = load(ROOT / "tests/data/hard/hanami/hard-02.yaml").position
    plain, grouped = listed_both_ways(monkeypatch, lambda: first_solutions(position, 20)[0])
    assert plain == grouped != []
