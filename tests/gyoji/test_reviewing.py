"""`review` of Hanami, as a player uses it."""

from dataclasses import replace
from itertools import count

import pytest

import gyoji as api
from solver.budget import CountedBudget
from solver.hanami.analysis import review
from tests.samples import ROOT, write

# Green wins by tying the rice at B2, which takes a strength of 3 at C2.
START = """
game: hanami
board:
  map: |
    - . . . . . .
    . 1 . . . . .
    - . - ~ ~ ~ .
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles: {B1: blue rice 3, A2: green lantern 2, B3: green blossom 2}
collected: {green: {blossom: 2, lantern: 2}}
ties: [rice, rice, lantern]
"""
PLAY = "play:\n- blue: cat 2 at G3\n- green: lantern 4 at G2\n"


def game(green="[rice 3, lantern 4]", play=PLAY, blue="[cat 2, lantern 3]"):
    return f"{START}hands: {{blue: {blue}, green: {green}}}\n{play}"


def verdicts(text):
    found = api.review(api.loads(text)).to_json()
    assert found["crosscheck"] == "agree"
    findings = [(each["step"], each["kind"], *each["better"]) for each in found["findings"]]
    return findings, [each["step"] for each in found["unjudged"]]


BOTH = [(1, "allowed-win", "cat 2 at C2"), (2, "missed-win", "rice 3 at C2")]


def test_an_allowed_win_and_a_missed_one_have_their_better_moves():
    assert verdicts(game()) == (BOTH, [])


def test_a_risk_that_the_real_hand_could_not_use_allowed_nothing():
    assert verdicts(game("[rice 4, lantern 4]")) == ([], [])


def test_a_turn_that_is_safe_only_against_the_real_hand_is_not_demanded():
    # A boat at A3 spoils `rice 3`, but blue cannot know that green has no `rice 4`.
    text = game(blue="[boat 1]", play="play:\n- blue: boat 1 at D3\n- green: rice 3 at C2\n")
    text = text.replace("- . - ~ ~ ~ .", "~ . - ~ ~ ~ .")
    assert api.analyse(api.loads(text), limit=1).to_json()["turns"][0]["risk"] == 0
    assert verdicts(text) == ([], [])
    assert "not counted as a mistake" in api.review(api.loads(text)).to_text()


def test_a_hand_is_worked_out_from_later_play(gyoji):
    # Green has nothing to draw, so the `rice 3` of step 4 was held all along.
    later = PLAY + "- blue: lantern 3 at G1\n- green: rice 3 at F1"
    hidden = game('["?", "?"]', later) + "\npiles: {blue: [], green: []}"
    assert verdicts(hidden)[0][:2] == BOTH
    run = gyoji("solve", write("game.yaml", hidden), "--step", 2, "--json")
    assert run.json["solutions"] == [{"actions": ["rice 3 at C2"]}]
    assert "worked out from later play" in run.err


def test_a_step_that_turns_on_an_unknown_tile_is_unjudged():
    assert verdicts(game('["?", "?"]')) == ([], [1, 2])


def test_a_puzzle_from_a_game_passes_verify(gyoji):
    write("game.yaml", game())
    run = gyoji("review", "game.yaml", "-o", "found", "--json")
    assert (run.code, run.json["puzzles"]) == (0, ["found/step-2.yaml"])
    assert "Reviewing: 2/2" in run.err
    assert gyoji("verify", "found").code == 0
    write("found/step-2.yaml", "mine")
    assert "--force" in gyoji("review", "game.yaml", "-o", "found").err


@pytest.mark.parametrize(
    ("play", "cause"),
    [("", "no `play` to review"), (PLAY.replace("G2", "G3"), "step 2 is illegal")],
)
def test_a_record_that_is_no_game_is_bad_input(play, cause):
    with pytest.raises(api.BadInput, match=cause):
        api.review(api.loads(game(play=play)))


def test_out_of_time_leaves_steps_unjudged():
    budget = CountedBudget(checks=count(0, -1))
    result = api.review(api.loads(game()), engine="rules", budget=budget)
    assert (result.status, len(result.unjudged), result.findings) == (api.Status.NO_VERDICT, 2, [])


def test_z3_catches_a_win_that_is_none(monkeypatch):
    wrong = api.solve(api.loads(game() + "to_move: green")).solutions[0]
    monkeypatch.setattr(review, "some_win", lambda *_, **__: wrong)
    monkeypatch.setattr(review.review_wording, "missed", lambda *_: ())
    text = game("[rice 3]", "play:\n- blue: cat 2 at G3").replace(
        "B1: blue rice 3", "B1: blue rice 4"
    )
    text = text.replace("cat 2, lantern 3", "cat 2, rice 3")
    assert api.review(api.loads(text)).to_json()["crosscheck"] == "disagree"


def test_z3_catches_a_win_that_was_overlooked(monkeypatch):
    monkeypatch.setattr(review, "some_win", lambda *_, **__: None)
    found = api.review(api.loads(game())).to_json()
    assert (found["crosscheck"], found["checked"]) == ("disagree", [])


def test_the_findings_of_a_whole_game_play_out():
    record = api.load(ROOT / "examples/whole-game.yaml")
    allowed, missed = api.review(record, engine="rules").findings

    def instead(judgement):
        start = api.at_step(record, judgement.step, "rules").to_yaml()
        turn = f"play:\n- {judgement.player}: {', '.join(judgement.finding.better)}"
        return api.adjudicate(api.loads(start + turn)).ruling

    assert instead(missed).winners == (missed.player,)
    assert api.solve(api.at_step(record, allowed.step + 1, "rules"), limit=1).winnable
    assert not api.solve(replace(record, position=instead(allowed).position, play=())).winnable
