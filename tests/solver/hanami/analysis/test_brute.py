from solver.solving import Engine
from tests.solver.hanami.analysis.brute import survey


def test_threats_risks_and_the_best_turn_match_every_hand_and_every_turn():
    seen = survey(range(40), 120, Engine.BOTH)
    kinds = ("threats", "fractions", "draws", "passes", "3 players", "4 players", "loss", "shared")
    assert [kind for kind in kinds if not seen[kind]] == []


def test_a_reply_that_closes_two_parks_side_by_side_depends_on_the_spaces_around_both():
    assert survey([5083], 300, Engine.RULES)["fractions"]
