from dataclasses import replace

import pytest

from rules.hanami.box import HanamiBox
from rules.hanami.tiles import TOKENS, Kind
from rules.record import loads
from solver.budget import Budget
from solver.hanami.smt import awards, ending, properties
from solver.proof import Verdict
from solver.smt.choice import OneOf
from solver.smt.terms import TRUE, all_of, num
from tests.solver.hanami.smt.samples import GAME

PROOFS = {it.name.removeprefix("hanami."): it for it in properties.proofs(False, HanamiBox())}


def awards_use_up_a_tile(award):
    def faulty(state, decided):
        spent = state.cell("C2")._replace(face_down=TRUE)
        return award(state, decided).with_tile(OneOf.fixed("C2"), lambda _: spent)

    return faulty


def copies_count_as_cats(shown):
    def faulty(cell):
        counts_for, _ = shown(cell)
        copy = cell.face.kind[Kind.COPY]
        return awards.Worth({token: counts_for[token] | copy for token in TOKENS}, num(1))

    return faulty


def ties_knock_both_out(_):
    return lambda running, figures: [
        all_of([stays, leads])
        for stays, leads in zip(running, awards.leaders(figures), strict=True)
    ]


def points_come_last(standing):
    return lambda mine, taken: standing(mine, taken)[::-1]


def tied_tokens_vanish(award):
    return lambda state, decided: replace(award(state, decided), ties=state.ties)


FAULTS = {
    "order-never-matters": (awards, "award", awards_use_up_a_tile),
    "copy-of-a-copy": (awards, "shown", copies_count_as_cats),
    "always-a-winner": (ending, "best", ties_knock_both_out),
    "two-points-win": (ending, "standing", points_come_last),
    "tokens-are-conserved": (awards, "award", tied_tokens_vanish),
}


@pytest.mark.parametrize("name", PROOFS)
def test_the_property_is_proved(name):
    assert PROOFS[name].run(Budget()).verdict is Verdict.PROVED


@pytest.mark.parametrize("name", PROOFS)
def test_a_planted_fault_is_refuted_with_a_file_that_runs(name, monkeypatch):
    module, function, plant = FAULTS[name]
    monkeypatch.setattr(module, function, plant(getattr(module, function)))
    finding = PROOFS[name].run(Budget())
    assert finding.verdict is Verdict.REFUTED
    record = loads(finding.counterexample.to_yaml())
    assert GAME.adjudicate(record.position, record.play).legal


def test_no_budget_is_undecided():
    assert PROOFS["always-a-winner"].run(Budget(rlimit=1)).verdict is Verdict.UNDECIDED
