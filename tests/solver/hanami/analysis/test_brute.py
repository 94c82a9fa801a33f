from solver.solving import Engine
from tests.solver.hanami.analysis.brute import survey


def test_threats_risks_and_the_best_turn_match_every_hand_and_every_turn():
    seen = survey(range(40), 120, Engine.BOTH)
    kinds = ("threats", "fractions", "draws", "passes", "3 players", "4 players", "loss", "shared")
    assert [kind for kind in kinds if not seen[kind]] == []
