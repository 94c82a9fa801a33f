import json

import pytest

from tests.samples import CUT_OUT, DATA, DISPUTE, PUZZLE, write


def test_the_text_explains_each_tile(gyoji):
    run = gyoji("adjudicate", "-", stdin=DISPUTE)
    assert run.code == 0
    for words in (
        "The rice at B2 goes to blue, 4 against 3. [strength]",
        "lantern 2 at A2 counts 0 (it counts only for lantern)",
        "blue and green have 2 each. [tie]",
        "Rests on a reported component",
        "Both engines agree.",
    ):
        assert words in run.out


@pytest.mark.parametrize(
    ("engine", "crosscheck"), [("both", "agree"), ("rules", "skipped"), ("z3", "skipped")]
)
def test_the_json_position_loads_again(gyoji, engine, crosscheck):
    ruling = gyoji("adjudicate", "-", "--json", "--engine", engine, stdin=DISPUTE).json
    assert (ruling["legal"], ruling["illegal"], ruling["crosscheck"]) == (True, None, crosscheck)
    assert ruling["position"]["collected"]["blue"]["rice"] == 1
    again = gyoji("adjudicate", "-", "--json", stdin=json.dumps(ruling["position"])).json
    assert again["position"] == ruling["position"] | {"to_move": "blue"}


def test_an_illegal_step_names_its_rule_and_cause(gyoji):
    run = gyoji("adjudicate", "-", stdin=DISPUTE + "  - green: cat 2 at C2\n")
    assert run.code == 1
    assert "Illegal: step 2: C2 already holds blue's rice 2. [empty]" in run.out


def test_a_ruling_says_when_another_reading_would_change_it(gyoji):
    same_turn = CUT_OUT + "play: [{blue: 'rice 2 at C2, cover at C2'}]"
    [reading] = gyoji("adjudicate", "-", "--json", stdin=same_turn).json["other_readings"]
    assert (reading["option"], reading["value"]) == ("same_turn_target", "forbidden")
    assert "step 1 would be illegal" in reading["text"]
    assert gyoji("adjudicate", "-", "--json", stdin=DISPUTE).json["other_readings"] == []


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        ("hanami", "move"),
        ("hanami", "same-turn-target"),
        ("hibachi", "bonus-throw"),
        ("hibachi", "sale"),
        ("hibachi", "reset"),
    ],
)
def test_each_option_has_an_example_on_which_it_matters(gyoji, game, rule):
    example = gyoji("rules", game, rule, "--example").out
    assert example.count("# With `") >= 3
    ruling = gyoji("adjudicate", "-", "--json", stdin=example).json
    assert rule in [reading["rule"] for reading in ruling["other_readings"]]


def test_solve_before_and_after_play(gyoji):
    earlier = PUZZLE.replace("  A2: green lantern 2\n", "") + "to_move: green\n"
    write("a.yaml", earlier + "play: [{green: lantern 2 at A2}]")
    assert gyoji("solve", "a.yaml").code == 2
    run = gyoji("solve", "a.yaml", "--after-play", "--json")
    assert run.code == 0
    assert (run.json["solutions"], run.json["complete"]) == ([{"actions": ["rice 3 at C2"]}], True)
    write("a.yaml", earlier + "play:\n  - green: lantern 2 at B1")
    assert "a.yaml:20: step 1 is illegal" in gyoji("solve", "a.yaml", "--after-play").err


def test_no_win_is_1_and_out_of_time_is_3(gyoji):
    assert gyoji("solve", "-", stdin=PUZZLE.replace("rice 3,", "")).code == 1
    run = gyoji("solve", DATA / "hard/hanami/hard-01.yaml", "--timeout", "0.000001", "--json")
    assert (run.code, run.json["winnable"], run.json["crosscheck"]) == (3, None, "undecided")
