from dataclasses import replace

import pytest

from rules.errors import BadInput, NoVerdict
from rules.hanami.tiles import Token
from rules.record import loads
from solver.budget import Budget
from solver.hanami import solve as solving
from solver.hanami.smt import solving as z3_solving
from solver.hanami.solve import solve
from solver.solving import Crosscheck, Engine
from tests.solver.hanami.search.small import drawing_position, small_position

POSITION = loads("""
game: hanami
players: [blue, green]
board: {map: ". 1 ~"}
tokens: {B1: [rice]}
hands: {blue: [lantern 2, blossom 2, rice 2]}
collected: {blue: {lantern: 1}}
ties: [rice, rice, rice]
partial: true
""").position


@pytest.mark.parametrize(
    ("engine", "crosscheck"),
    [(Engine.BOTH, "agree"), (Engine.RULES, "skipped"), (Engine.Z3, "skipped")],
)
def test_every_engine_gives_the_same_list(engine, crosscheck):
    assert solve(POSITION, engine, None, Budget()).to_json() == {
        "winnable": True,
        "complete": True,
        "solutions": [{"actions": ["blossom 2 at A1"]}, {"actions": ["lantern 2 at A1"]}],
        "crosscheck": crosscheck,
    }
    assert not solve(POSITION, engine, 1, Budget()).complete


@pytest.mark.parametrize("make", [small_position, drawing_position])
def test_z3_confirms_the_search(make):
    for seed in range(20):
        solved = solve(make(seed), Engine.BOTH, 5, Budget())
        assert solved.crosscheck is Crosscheck.AGREE, (seed, solved.doubt)


def test_a_search_that_misses_a_win_is_caught(monkeypatch):
    monkeypatch.setattr(solving, "first_solutions", lambda *_: ((), True))
    solved = solve(POSITION, Engine.BOTH, None, Budget())
    assert solved.crosscheck is Crosscheck.DISAGREE
    assert "the search finds no win, but Z3" in solved.doubt


def test_z3_out_of_budget_leaves_the_searchs_answer_undecided(monkeypatch):
    def give_up(*_):
        raise NoVerdict("out of budget")

    monkeypatch.setattr(z3_solving, "confirm", give_up)
    solved = solve(POSITION, Engine.BOTH, None, Budget())
    assert (solved.crosscheck, len(solved.solutions)) == (Crosscheck.UNDECIDED, 2)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"ties": (Token.RICE,) * 4}, "tie spaces are full"),
        ({"passes": 2}, "every player has passed"),
        ({"partial": False}, "no blossom is left"),
        ({"hands": {}}, "needs the hand of blue"),
        ({"hands": {"blue": (None,)}}, "holds a `[?]`"),
    ],
)
def test_what_cannot_be_solved_is_bad_input(changes, cause):
    with pytest.raises(BadInput, match=cause):
        solve(replace(POSITION, **changes), Engine.RULES, 1, Budget())
