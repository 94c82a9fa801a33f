from xml.etree import ElementTree

import pytest

import gyoji
from rules.errors import BadInput
from solver.budget import Budget
from tests.rules.hibachi.helpers import record

MEAT = "menu: [egg+meat+rice]; market: {meat: 1}; recipe_deck: []; deck: [fish]"
RED_NEAR = f"{MEAT}; cooked: {{red: 2}}; hands: {{red: [egg, rice]}}; money: {{red: 500}}"
BLUE_NEAR = f"{MEAT}; cooked: {{blue: 2}}; hands: {{blue: [egg, rice]}}"
# Red throws last, and has the 300, 500 and 600 left.
AIMS = "aims: {meat: [meat], miss: [miss]}"
MISSES = "head_chef: blue; chips: {miss: [red 100, red 200, red 400, blue 100, blue 200, blue 300]"
OUTBIDDING = {"throws 500 -> meat", "throws 600 -> meat"} | {
    f"throws {chip} -> bonus-throw" for chip in (300, 500, 600)
}


def last_throw(near, blues="400"):
    return f"{near}; {MISSES}, meat: ['blue {blues}']}}"


def results(keys, *tries):
    data = gyoji.analyse(record(keys), tries).to_json()
    assert data["crosscheck"] == "agree"
    return {turn["actions"][0]: turn for turn in data["turns"]}


def having(turns, result):
    return {step for step, turn in turns.items() if turn["result"] == result}


def test_each_chip_and_landing_says_whether_it_forces_the_win():
    turns = results(last_throw(RED_NEAR))
    assert len(turns) == 3 * 14
    by_bonus = {"throws 300 -> bonus-throw", "throws 600 -> bonus-throw"}
    assert having(turns, "win") == {"throws 500 -> meat", *by_bonus} == set(list(turns)[:3])
    assert len(having(turns, "open")) == 39
    assert all(turn["confirmed"] for turn in turns.values())


def test_each_says_whether_a_rival_can_then_force_theirs():
    turns = results(last_throw(BLUE_NEAR))
    assert having(turns, "open") == OUTBIDDING
    assert turns["throws 300 -> meat"]["rivals"] == {"blue": "sure"}
    assert sum(turn["threat_confirmed"] for turn in turns.values()) == 2


def test_a_face_down_chip_makes_a_threat_possible_and_never_safe():
    turns = results(last_throw(BLUE_NEAR, "?"))
    assert having(turns, "risk") == OUTBIDDING
    assert not any(turn["safe"] for turn in turns.values())


def test_a_try_may_knock():
    knock = "throws 300 -> meat knocking blue 400 from meat to miss"
    (turn,) = results(last_throw(RED_NEAR), knock).values()
    assert (turn["result"], turn["confirmed"]) == ("win", True)
    with pytest.raises(BadInput, match="already thrown the 100"):
        results(last_throw(RED_NEAR), "100 -> meat")


@pytest.mark.parametrize(
    ("keys", "winning", "others"),
    [
        ("phase: bowls; chips: {meat: [red 300]}", "buys meat for 300", ["declines meat for 300"]),
        (
            "phase: bowls; chips: {egg: [blue 100], meat: [red 600]}",
            None,
            ["opens egg", "opens meat"],
        ),
    ],
)
def test_a_choice_in_the_bowls(keys, winning, others):
    turns = results(f"{RED_NEAR}; {keys}")
    assert having(turns, "win") == {winning} - {None}
    assert having(turns, "open") == set(others)


def test_a_choice_of_selling_and_of_cooking():
    keys = RED_NEAR.replace("[egg, rice]", "[egg, egg, rice]")
    keys += "; phase: bowls; chips: {egg: [blue 100], meat: [red 600]}"
    selling = gyoji.after_play(record(keys, "red: opens egg"))
    turns = gyoji.analyse(selling).to_json()["turns"]
    assert [turn["actions"] for turn in turns if turn["forces_win"]] == [["sells 1 egg"]]
    cooking = results(RED_NEAR.replace("[egg, rice]", "[egg, meat, rice]") + "; phase: cooking")
    assert (having(cooking, "win"), having(cooking, "open")) == ({"cooks egg+meat+rice"}, {"stops"})


def test_out_of_time_calls_nothing_safe():
    data = gyoji.analyse(record(last_throw(BLUE_NEAR)), budget=Budget.of(-1)).to_json()
    assert (data["complete"], data["crosscheck"]) == (False, "undecided")
    assert {turn["result"] for turn in data["turns"]} == {"undecided"}


def findings(keys, *play, **options):
    data = gyoji.review(record(keys, *play), **options).to_json()
    assert data["crosscheck"] == "agree"
    assert data["checked"] == [it["step"] for it in data["findings"]]
    return [(it["step"], it["kind"], *it["better"]) for it in data["findings"]]


def test_a_missed_win_plays_out_and_becomes_a_puzzle(tmp_path):
    keys = f"{last_throw(RED_NEAR)}; {AIMS}"
    ((_, kind, better),) = findings(keys, "red: throws 600 -> meat", output=tmp_path)
    assert (kind, better) == ("missed-win", "throws 500 -> meat")
    finish = (f"red: {better}", "red: buys meat for 500", "red: cooks egg+meat+rice")
    assert gyoji.adjudicate(record(keys, *finish)).ruling.winners == ("red",)
    assert findings(keys, *finish) == []
    assert gyoji.verify([tmp_path / "step-1.yaml"]).status == 0


def test_a_missed_purchase():
    play = ("red: throws 500 -> meat", "red: declines meat for 500")
    assert findings(last_throw(RED_NEAR), *play) == [(2, "missed-win", "buys meat for 500")]


def test_an_allowed_win_plays_out_and_the_better_throw_stops_it():
    found = findings(last_throw(BLUE_NEAR), "red: throws 300 -> meat")
    assert found == [(1, "allowed-win", "throws 600 -> meat")]
    finish = ("blue: buys meat for 400", "blue: cooks egg+meat+rice")
    played = record(last_throw(BLUE_NEAR), "red: throws 300 -> meat", *finish)
    assert gyoji.adjudicate(played).ruling.winners == ("blue",)
    better = record(last_throw(BLUE_NEAR), "red: throws 600 -> meat", "red: buys meat for 600")
    ruling = gyoji.adjudicate(better).ruling
    assert not ruling.illegal and not ruling.over
    assert "meat" not in ruling.position.hands["blue"] and ruling.position.phase == "throwing"


@pytest.mark.parametrize(("near", "kind"), [(RED_NEAR, "missed-win"), (BLUE_NEAR, "allowed-win")])
@pytest.mark.parametrize("face", ["", " face up"])
def test_nobody_is_blamed_for_a_chip_that_lay_face_down(near, kind, face):
    play = (f"blue: throws 400 -> meat{face}", "red: throws 300 -> miss")
    found = findings(f"{near}; {MISSES}}}", *play)
    assert [it[1] for it in found if it[0] == 2] == [kind] * bool(face)


def test_nobody_is_blamed_for_a_card_that_a_rival_drew_unseen():
    keys = (
        "head_chef: blue; phase: actions; menu: [egg+meat+rice]; market: {meat: 1};"
        "cooked: {red: 2}; hands: {red: [egg, rice], blue: [egg, rice]};"
        "deck: [fish, fish, CARD]; chips: {bonus-ingredient: [blue 100], meat: [red 100]}"
    )
    play = ("blue: keeps fish", "red: declines meat for 100")
    assert findings(keys.replace("CARD", "meat"), *play) == []
    assert findings(keys.replace("CARD", "fish"), *play) == [(2, "missed-win", "buys meat for 100")]


def drawn_words(keys, tmp_path, *tries):
    gyoji.analyse(record(keys), tries, output=tmp_path / "advice.svg")
    return [each.text for each in ElementTree.parse(tmp_path / "advice.svg").findall(".//{*}text")]


def test_the_picture_gives_the_result_of_each_chip_and_landing(tmp_path):
    words = drawn_words(last_throw(RED_NEAR), tmp_path)
    grid = words[words.index("lands on") :]
    assert grid[1:4] == ["300", "500", "600"]
    assert grid[grid.index("meat") + 1 :][:3] == ["Safe", "Winning", "Safe"]
    assert grid[grid.index("bonus throw") + 1 :][:3] == ["Winning", "Safe", "Winning"]
    assert (grid.count("Winning"), grid.count("Safe")) == (3, 39)


def test_the_picture_lists_tries(tmp_path):
    words = drawn_words(last_throw(BLUE_NEAR), tmp_path, "300 -> meat", "500 -> meat")
    listed = words[words.index("Losing") :][:4]
    assert listed == ["Losing", "throws 300 -> meat", "Safe", "throws 500 -> meat"]
