from dataclasses import replace
from pathlib import Path

import pytest

from rules.record import load
from solver.budget import Budget
from solver.hibachi.confirm import confirm
from solver.hibachi.search import Search, policy_learner
from solver.hibachi.search.moves import Round
from solver.hibachi.solve import solve
from solver.hibachi.verdicts import Verdicts
from solver.solving import Crosscheck, Engine
from tests.solver.hibachi.search.small import close_positions

DATA = Path(__file__).parents[2] / "data" / "hibachi"


def searched(search):
    verdicts = Verdicts(search, "rules")
    return verdicts.wins, verdicts.failures


def example(name):
    return load(DATA / f"solve-{name}.yaml").position


@pytest.mark.parametrize("playouts", [12, 1])
def test_z3_confirms_small_positions_however_little_the_tables_start_from(playouts, monkeypatch):
    monkeypatch.setattr(policy_learner, "_PLAYOUTS", playouts)
    monkeypatch.setattr(policy_learner, "_PASSES", min(playouts, policy_learner._PASSES))
    for seed, position in close_positions(range(playouts * 100, playouts * 100 + 50), size=1):
        search = Search(position)
        assert confirm(search, *searched(search)) == (Crosscheck.AGREE, ""), seed


@pytest.mark.parametrize(
    ("change", "doubt"),
    [
        ({"money": {"red": 500}}, "the search says that chip 500, aim meat wins, but Z3"),
        ({"money": {"red": 300}}, "the search says that chip 400, aim meat fails, but Z3"),
    ],
)
def test_a_search_that_has_the_money_wrong_is_caught(change, doubt):
    position = example("outbid-but-stay-solvent")
    search = Search(position)
    search.round.start = Round(replace(position, **change)).start
    crosscheck, said = confirm(search, *searched(search))
    assert crosscheck is Crosscheck.DISAGREE
    assert said.startswith(doubt)


def test_past_z3s_budget_the_searchs_answer_is_undecided():
    solved = solve(example("steal-the-head-chef"), Engine.Z3, None, Budget(rlimit=1))
    assert solved.crosscheck is Crosscheck.UNDECIDED
    assert solved.doubt
    assert [str(solution) for solution in solved.solutions] == ["chip 500, aim chef"]
