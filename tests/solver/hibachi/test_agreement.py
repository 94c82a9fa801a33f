"""The two engines agree, and the cross-check notices when they do not."""

from pathlib import Path
from random import Random

import pytest

from rules.hibachi.engine import arithmetic, cooking
from rules.hibachi.game import GAME
from rules.record import Record
from solver.budget import Budget
from solver.crosscheck import adjudicate
from solver.hibachi.equivalence import proofs
from solver.proof import Verdict
from tests.rules.hibachi.helpers import DATA, game
from tests.solver.hibachi.disputes import dispute

PROOFS = {proof.name.removeprefix("hibachi.equal-"): proof for proof in proofs(full=False)}


@pytest.mark.parametrize(("seed", "spoil"), [(0, False), (0, True), (1, True), (2, True)])
def test_random_games(seed, spoil):
    result = adjudicate(Record(GAME, *game(seed, spoil)))
    assert (result.crosscheck, result.ruling.legal) == ("agree", not spoil)


def test_disputes_from_the_middle_of_a_round():
    for seed in range(30):
        result = adjudicate(Record(GAME, *dispute(Random(seed))))
        assert (seed, result.crosscheck, result.doubts) == (seed, "agree", ())


def ties_go_the_wrong_way(patch):
    leader = arithmetic.leader
    patch.setattr(arithmetic, "leader", lambda sums, order: leader(sums, order[::-1]))


def reserved_recipes_are_open_to_all(patch):
    patch.setattr(cooking, "reserved_for", lambda position, _: sum(position.reserved.values(), ()))


FAULTS = {
    "a-tie-goes-clockwise-from-the-head-chef": ties_go_the_wrong_way,
    "a-rivals-reserved-recipe-is-illegal": reserved_recipes_are_open_to_all,
}


@pytest.mark.parametrize("example", FAULTS)
def test_a_planted_fault_gives_no_verdict_and_a_file_that_shows_it(gyoji, example):
    with pytest.MonkeyPatch.context() as patch:
        FAULTS[example](patch)
        run = gyoji("adjudicate", DATA / "hibachi" / f"{example}.yaml", "--json")
        assert (run.code, run.json["crosscheck"]) == (3, "disagree")
        evidence = Path(run.json["disagreement_file"])
        assert gyoji("adjudicate", evidence).code == 3
    assert gyoji("adjudicate", evidence, "--json").json["crosscheck"] == "agree"


@pytest.mark.parametrize(
    ("fault", "arguments"),
    [
        (ties_go_the_wrong_way, ("bowl", "red 100", "blue 100")),
        (
            reserved_recipes_are_open_to_all,
            ("cook", "red: holds egg meat rice", "blue: reserved egg+meat+rice"),
        ),
    ],
)
def test_a_planted_fault_stops_a_one_line_ruling(gyoji, monkeypatch, fault, arguments):
    fault(monkeypatch)
    run = gyoji(*arguments, "--json")
    assert run.code == 3
    assert gyoji("adjudicate", run.json["disagreement_file"]).code == 3


@pytest.mark.parametrize(
    ("fault", "name"),
    [
        (ties_go_the_wrong_way, "action-winner"),
        (ties_go_the_wrong_way, "bowl-offer"),
        (reserved_recipes_are_open_to_all, "cooking"),
    ],
)
def test_a_planted_fault_refutes_its_proof(monkeypatch, fault, name):
    fault(monkeypatch)
    finding = PROOFS[name].run(Budget())
    assert finding.verdict is Verdict.REFUTED
    assert adjudicate(finding.counterexample).crosscheck == "disagree"


def test_a_sound_engine_is_proved():
    finding = PROOFS["cooking"].run(Budget())
    # Cooks, the menu used or not, places of three cards, hands, recipes, the word `reserved`.
    assert (finding.verdict, finding.cases) == (Verdict.PROVED, 2 * 2 * 4**3 * 12 * 2 * 2)
