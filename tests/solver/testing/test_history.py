"""Faults that no single step shows."""

import gyoji as api
from tests.samples import ROOT
from tests.solver.testing.engine import honest

ONE_CASE = ROOT / "tests/released/files/case.yaml"


def refusing(is_refused):
    """An engine that calls a step illegal for what came before it in the same question."""

    def engine(question):
        play = question["play"]
        for taken, turn in enumerate(play):
            if is_refused(play[:taken], turn):
                return honest(question | {"play": play[:taken]}) | {"legal": False}
        return honest(question)

    return engine


def places(turn, kind):
    return any(act["type"] == "place" and act["tile"]["kind"] == kind for act in turn["actions"])


def test_a_flag_that_is_never_cleared_shrinks_to_a_round_on_a_small_board(tmp_path):
    def after_a_draw(before, turn):
        return places(turn, "rice") and any(places(each, "draw") for each in before[:-3])

    result = api.test("hanami", refusing(after_a_draw), ONE_CASE, games=1, save=tmp_path)
    [failure] = result.to_json()["failures"]
    assert failure["steps"] <= 6 and failure["rules"] == ["draw"]
    assert failure["differs"] == "legal: your engine has false, but it should be true"
    assert min(failure["question"]["board"])[0] in "AB"
    assert "keeps from earlier steps" in result.to_text()
    assert api.check(failure["file"]).status == 0


def test_a_fault_that_needs_a_long_game_is_shown_once_after_few_questions():
    asked, engine = [], refusing(lambda before, _: len(before) == 22)
    result = api.test("hanami", lambda q: asked.append(q) or engine(q), ONE_CASE, games=2)
    [failure] = result.to_json()["failures"]
    assert (failure["steps"], len(failure["also"])) == (23, 1) and len(asked) < 80
    assert not {"copy", "cover", "draw", "move"} & set(failure["rules"])
    assert "What happens in step 23," in result.to_text()
