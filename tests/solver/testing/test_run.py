import json
from functools import partial
from pathlib import Path

import pytest

import gyoji as api
from rules.catalogue import data_folder
from rules.hanami.engine import contest
from tests.samples import ROOT
from tests.solver.testing.engine import honest

ONE_CASE = {"hanami": ROOT / "tests/released/files/case.yaml"}
ONE_CASE["hibachi"] = data_folder("hibachi") / "cases/declining-can-lose-the-card.yaml"


def cases(game, pattern):
    return sorted((data_folder(game) / "cases").glob(pattern))


def with_fault(module, name, replacement):
    def engine(question):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(module, name, replacement)
            return honest(question)

    return engine


TIES_GO_TO_THE_FIRST = with_fault(contest, "leader", lambda totals: max(totals, key=totals.get))


@pytest.mark.parametrize("game", ["hanami", "hibachi"])
def test_an_honest_engine_passes_and_is_told_nothing(game):
    asked = []
    result = api.test(game, lambda question: asked.append(question) or honest(question), games=4)
    assert result.status == 0 and result.counts["passed"] == len(asked) > 150
    assert all(result.exercised.values())
    told = {key for question in asked for key in question}
    assert told <= {"id", "kind", "dealt", "board", "position", "play", "question"}
    assert len({json.dumps(question["position"]["options"]) for question in asked}) == 1


def test_a_whole_game_shrinks_to_one_step_and_is_saved_as_a_case(tmp_path):
    result = api.test("hanami", TIES_GO_TO_THE_FIRST, ONE_CASE["hanami"], games=2, save=tmp_path)
    [failure] = result.to_json()["failures"]
    assert (result.status, failure["steps"], len(failure["also"])) == (1, 1, 1)
    assert "tie" in failure["rules"] and len(failure["question"]["position"]["tiles"]) <= 1
    assert api.check(failure["file"]).status == 0
    assert api.test("hanami", TIES_GO_TO_THE_FIRST, failure["file"], games=0).status == 1
    assert "hanami tie (told)" in result.to_text()


def test_a_failure_that_turns_on_a_piles_order_shows_it():
    def from_the_bottom(question):
        position = question["position"]
        piles = {player: pile[::-1] for player, pile in position["piles"].items()}
        return honest(question | {"position": position | {"piles": piles}})

    result = api.test("hanami", from_the_bottom, ONE_CASE["hanami"], games=0)
    piles = result.to_json()["failures"][0]["question"]["position"]["piles"]
    [(player, [top, *_])] = [(player, pile) for player, pile in piles.items() if pile]
    assert f"piles.{player}, top first: {top['kind']}" in result.to_text()


def test_a_saved_case_replaces_no_other_file(tmp_path):
    (tmp_path / "tie-1.yaml").write_text("mine")
    tied = cases("hanami", "a-copy-of-a-rivals-only-tile-ties*")
    result = api.test("hanami", with_fault(contest, "leader", min), tied, games=0, save=tmp_path)
    assert (tmp_path / "tie-1.yaml").read_text() == "mine" and Path(result.files[0]).exists()


def test_two_causes_are_shown_apart():
    def engine(question):
        answer = TIES_GO_TO_THE_FIRST(question)
        if any(act["type"] == "bicycle" for turn in question["play"] for act in turn["actions"]):
            return {"id": question["id"], "legal": False}
        return answer

    paths = cases("hanami", "the-bicycle-can-*") + cases("hanami", "a-typed-tile-does-not-outrank*")
    failures = api.test("hanami", engine, paths, games=0).to_json()["failures"]
    assert sorted(("bicycle" in each["rules"], "tie" in each["rules"]) for each in failures) == [
        (False, True),
        (True, False),
    ]


@pytest.mark.parametrize(
    "game, name, value",
    [("hibachi", "rotation", "round-start"), ("hanami", "same_turn_target", "forbidden")],
)
def test_another_reading_is_told_the_flag_that_makes_it_pass(game, name, value):
    engine, paths = partial(honest, **{name: value}), cases(game, "under-the-option-*")
    [failure] = api.test(game, engine, paths, games=1).to_json()["failures"]
    assert failure["passes_with"] == [f"--option {name}={value}"]
    assert api.test(game, engine, paths, games=1, options={name: value}).status == 0


def test_any_rule_that_a_step_breaks_may_be_cited():
    def citing(rule):
        return lambda q: {"id": q["id"], "legal": False, "illegal": {"step": 1, "rule": rule}}

    path = Path(__file__).with_name("two-rules.yaml")
    for rule, status in (("terrain", 0), ("hand", 0), ("empty", 1)):
        assert api.test("hanami", citing(rule), path, games=0).status == status


def test_solutions_match_in_any_order_and_must_all_be_there():
    def changed(change):
        def engine(question):
            answer = honest(question)
            return answer | {"solutions": change(answer["solutions"])}

        return api.test("hanami", engine, cases("hanami", "to-win-a-plan*"), games=0).status

    assert changed(lambda found: [each | {"then": []} for each in found]) == 0
    assert changed(lambda found: found[1:]) == 1
    assert changed(lambda found: [{"actions": [{"type": "pass"}]} for _ in found]) == 1


def test_a_skipped_rule_is_in_no_question():
    asked = []

    def engine(question):
        asked.append(question)
        return {"id": question["id"], "skip": True}

    api.test("hanami", engine, games=2, skip_rules=["copy"])
    rulings = [question for question in asked if question["kind"] == "ruling"]
    assert '"copy"' not in json.dumps([(q["play"], q["position"]["tiles"]) for q in rulings])
    assert all(len(question["play"]) > 10 for question in asked[-2:])


def test_our_own_fault_is_no_verdict_and_not_theirs(monkeypatch):
    right = contest.leader
    monkeypatch.setattr(contest, "leader", lambda totals: right(totals) or max(totals))
    quiet = Path(__file__).with_name("two-rules.yaml")
    result = api.test("hanami", with_fault(contest, "leader", right), quiet, games=1)
    assert (result.status, result.counts["failed"], result.counts["no_verdict"]) == (3, 0, 1)


def test_the_pytest_helper_raises_with_the_report():
    with pytest.raises(AssertionError, match="legal: your engine has false"):
        api.assert_passes(
            "hibachi", lambda q: {"id": q["id"], "legal": False}, paths=ONE_CASE["hibachi"], games=0
        )
