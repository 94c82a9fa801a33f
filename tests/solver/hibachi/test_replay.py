"""A fault in a printed line or in a referee leaves `solve` without a verdict."""

from dataclasses import replace
from pathlib import Path

import pytest

from rules.record import load
from solver.budget import Budget
from solver.hibachi import replay
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.policy import Kind
from solver.hibachi.solve import solve
from solver.solving import Engine
from tests.solver.hibachi.search.small import close_positions

# Red wins by buying the meat, and loses where blue buys it.
FILE = Path(__file__).parents[2] / "data" / "hibachi" / "solve-outbid-but-stay-solvent.yaml"
WIN_OR_REFUTATION = pytest.mark.parametrize("won", [True, False], ids=["win", "refutation"])


@pytest.fixture(autouse=True)
def no_shrinking(monkeypatch):
    """With chips taken away, the position that is saved would be a long search."""
    monkeypatch.setattr("solver.disagreement.smallest", lambda record, *_: record)


def assert_no_verdict(gyoji, won):
    run = gyoji("solve", FILE, "--json")
    assert (run.code, run.json["crosscheck"]) == (3, "disagree")
    steps = run.json["doubt"].split("in the replay of: ")[1]
    assert ("red cook" in steps) == won


def overcharged(event):
    is_purchase = event.kind is Kind.BUY and event.choice
    return replace(event, state=event.state._replace(price=event.price + 100 * is_purchase))


def miscounted(event):
    money = tuple(amount + 100 for amount in event.state.money)
    return (
        replace(event, state=event.state._replace(money=money))
        if event.kind is Kind.COOK
        else event
    )


def test_without_a_fault_wins_and_refutations_pass(gyoji):
    assert {line.won for line in solve(load(FILE).position, Engine.RULES).lines} == {True, False}
    run = gyoji("solve", FILE, "--json")
    assert (run.code, run.json["crosscheck"]) == (0, "agree")


@WIN_OR_REFUTATION
@pytest.mark.parametrize("fault", [overcharged, miscounted])
def test_a_fault_in_the_searchs_line(gyoji, monkeypatch, fault, won):
    true_line = Chooser.line

    def faulty_line(*arguments, **keys):
        line = true_line(*arguments, **keys)
        return replace(line, events=tuple(map(fault, line.events))) if line.won == won else line

    monkeypatch.setattr(Chooser, "line", faulty_line)
    assert_no_verdict(gyoji, won)


def misruled(ruling, won):
    """With the opposite result, if it is a win or a refutation as `won` says."""
    return (
        replace(ruling, winners=() if won else ("red",)) if bool(ruling.winners) == won else ruling
    )


@WIN_OR_REFUTATION
def test_a_fault_in_the_z3_referee(gyoji, monkeypatch, won):
    rule_each = replay.rule_each
    monkeypatch.setattr(
        replay, "rule_each", lambda *given: (misruled(it, won) for it in rule_each(*given))
    )
    assert_no_verdict(gyoji, won)


@WIN_OR_REFUTATION
def test_a_fault_in_the_procedural_referee(gyoji, monkeypatch, won):
    adjudicate = replay.GAME.adjudicate
    monkeypatch.setattr(replay.GAME, "adjudicate", lambda *given: misruled(adjudicate(*given), won))
    assert_no_verdict(gyoji, won)


def test_the_lines_of_random_positions_pass():
    for seed, position in close_positions(range(20), size=1):
        assert not replay.replayed(position, solve(position, Engine.RULES), Budget()).doubt, seed
