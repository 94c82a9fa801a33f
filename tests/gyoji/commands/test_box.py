import json
import os
from pathlib import Path

import pytest

from tests.rules.test_boxes import HANAMI, HIBACHI

DANGO = """\
game: hanami
board: {map: ". 1 . . 1 ."}
players: [blue, green]
partial: true
tokens: {B1: [rice], E1: [rice]}
hands: {blue: [lantern 3, cat 5]}
abilities: {blue: dango}
ties: [rice, rice, rice]
play:
  - blue: dango lantern 3 at A1, cat 5 at C1
"""


@pytest.fixture(autouse=True)
def boxes(gyoji):
    Path("hanami.yaml").write_text(HANAMI)
    Path("hibachi.yaml").write_text(HIBACHI)
    Path("dango.yaml").write_text(DANGO)


def grounds(run):
    return {(basis["rule"], basis["ground"]) for basis in run.json["rests_on"]}


def test_a_ruling_follows_the_box_and_names_it(gyoji):
    assert gyoji("adjudicate", "dango.yaml", "--json").json["illegal"]["rule"] == "dango"
    run = gyoji("adjudicate", "dango.yaml", "--box", "hanami.yaml", "--json")
    assert (run.code, run.json["crosscheck"]) == (0, "agree")
    assert grounds(run) == {("dango", "box"), ("dango", "reading"), ("strength", "box")}
    assert "`Attic` gives the tiles" in run.out


def test_a_saved_case_passes_without_the_box(gyoji):
    gyoji("adjudicate", "dango.yaml", "--box", "hanami.yaml", "--save-case", "case.yaml")
    assert gyoji("check", "case.yaml").code == 0


def test_the_flag_replaces_only_its_own_games_box_of_the_environment(gyoji, monkeypatch):
    monkeypatch.setenv("GYOJI_BOX", os.pathsep.join(["hanami.yaml", "hibachi.yaml"]))
    Path("plain.yaml").write_text("game: hanami")
    assert gyoji("adjudicate", "dango.yaml").code == 0
    assert gyoji("adjudicate", "dango.yaml", "--box", "plain.yaml").code == 1
    assert gyoji("new", "hibachi", "--box", "plain.yaml", "--json").json["money"]["red"] == 1200


def test_one_line_rulings_use_the_box(gyoji):
    words = ("park", "--tokens", "rice", "blue cat 5", "green rice 2")
    assert "has no `cat 5`" in gyoji(*words).err
    run = gyoji(*words, "--box", "hanami.yaml", "--json")
    assert (run.err, grounds(run)) == ("", {("strength", "box")})
    assert "use 6 of each" in gyoji("score", "a 7 0 0", "b 0 1 0", "--box", "hanami.yaml").err
    cook = ("cook", "--menu", "egg+tofu+bok choy", "a: cooked 2; holds egg bok choy; 2 chilies")
    assert gyoji(*cook).code == 2
    assert gyoji(*cook, "--box", "hibachi.yaml", "--json").json["winner"] == "a"


def test_a_flag_wins_over_a_house_rule(gyoji):
    def prices(*flags):
        run = gyoji("bowl", "a 300 sells", "b 200 sells", "--box", "hibachi.yaml", "--json", *flags)
        return [sale["price"] for sale in run.json["sales"]]

    assert (prices(), prices("--sale-price", "fixed")) == ([500, 200], [500, 500])


def test_a_new_game_rests_on_the_box_only_for_what_it_supplied(gyoji):
    text = gyoji("new", "hibachi", "--box", "hibachi.yaml").out
    assert "`Shelf` gives the ingredients" in text
    assert "stand in for" not in text
    assert "a stand-in: The 18 recipes" in text


def test_rules_say_what_the_box_has(gyoji):
    text = " ".join(gyoji("rules", "dango", "--box", "hanami.yaml").out.split())
    assert "takes a strength of up to 3, not 2" in text
    assert "not compared" not in text


def test_show_draws_a_board_of_the_box(gyoji):
    assert gyoji("show", "isle").code == 2
    assert gyoji("show", "isle", "--box", "hanami.yaml").out.startswith("isle")


def test_box_lists_the_rulings_that_come_out_otherwise(gyoji):
    text = gyoji("box", "--new", "hanami").out
    Path("new.yaml").write_text(text)
    assert gyoji("box", "new.yaml", "--json").json["differs"] == []
    Path("new.yaml").write_text(text.replace("dango: 2", "dango: 3"))
    report = gyoji("box", "new.yaml", "--json").json
    assert report["differs"] == ["dango: takes a strength of up to 3, not 2"]
    assert report["changed"]
    assert all(case["id"].startswith("hanami/dango-") for case in report["changed"])


def test_new_names_change_no_ruling_and_reach_the_export(gyoji):
    text = gyoji("box", "--new", "hibachi").out.replace("rice, shrimp]", "tofu, bok choy]")
    Path("new.yaml").write_text(text)
    report = gyoji("box", "new.yaml", "--json").json
    assert (len(report["differs"]), report["changed"]) == (1, [])
    Path("case.yaml").write_text("game: hibachi\nplayers: [a, b]\nexpect: {legal: true}")
    assert gyoji("export", "case.yaml", "-o", "out", "--box", "new.yaml").code == 0
    [case] = json.loads(Path("out/hibachi.json").read_text())["cases"]
    assert "tofu" in case["position"]["ingredients"]


@pytest.mark.parametrize("game", ["hanami", "hibachi"])
def test_the_engines_agree_on_whole_games_with_an_odd_box(gyoji, game):
    run = gyoji("compare", game, "--games", 2, "--box", f"{game}.yaml", "--json")
    assert run.json == {"agreed": 4, "disputes": []}
