"""The commands, on the retail edition."""

import json

import jsonschema
import pytest

from rules.hibachi.engine import arithmetic
from solver.proving import prove

RETAIL = ("--edition", "retail", "--json")
MISS_WINS = """
game: hibachi
edition: retail
players: [red, blue]
head_chef: blue
cooked: {red: 2}
hands: {red: [egg, rice]}
chilies: {red: 1}
menu: [egg+meat+rice, broccoli+fish+shrimp, mushroom+noodles+onion]
recipe_deck: []
chips: {out: [red 400, red 500, red 600, blue 100, blue 200, blue 300, blue 400]}
"""


@pytest.mark.parametrize(
    ("red", "winner"),
    [
        ("red: cooked 2; holds egg rice; 2 chilies", "red"),
        ("red cooked 2 chilies 4 holds egg", "red"),
        ("red holds two chillies, egg and rice, cooked 2", "red"),
        ("red: cooked 2; holds egg; 3 chilies", None),
    ],
)
def test_cook_counts_chilies(gyoji, red, winner):
    ruling = gyoji("cook", "--menu", "egg+meat+rice", red, *RETAIL).json
    assert (ruling["winner"], ruling["crosscheck"]) == (winner, "agree")
    assert "from reviews" in ruling["rests_on"][0]["text"]


def test_action_hands_out_the_last_chili_after_the_token(gyoji):
    spaces = ("miss", "red 100 has 9 chilies", "blue ?", "head-chef", "blue 300")
    ruling = gyoji("action", *spaces, *RETAIL).json
    assert (ruling["chilies"], ruling["crosscheck"]) == ({"red": 9, "blue": 1}, "agree")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (("cook", "red: holds egg; 2 chilies"), "add --edition retail"),
        (("action", "miss", "red 100"), "add --edition retail"),
        (("bowl", "red 100 sells 2 chilies", "--edition", "retail"), "cannot be sold"),
    ],
)
def test_a_one_line_slip_about_chilies_is_told_its_cause(gyoji, line, cause):
    run = gyoji(*line)
    assert run.code == 2 and cause in run.err


def test_solve_explains_a_miss_that_wins(gyoji):
    run = gyoji("solve", "-", stdin=MISS_WINS + "aims: {wide: [miss], long: [miss, out]}")
    assert run.code == 0 and "egg, meat and rice, with chilies for meat" in run.out
    assert "1 chili is too few to replace it" in run.out and "from reviews" in run.out


def test_aim_does_not_take_a_chip_that_goes_out_for_a_miss(gyoji):
    run = gyoji("aim", "-", "--chip", 100, "--json", stdin=MISS_WINS)
    assert "miss" in run.json["best"]["wins_on"] and "out" not in run.json["best"]["wins_on"]
    assert any("from reviews" in note for note in run.json["notes"])


def test_retail_entries_are_exported_to_a_file_of_their_own(gyoji, tmp_path):
    (case := tmp_path / "case.yaml").write_text(MISS_WINS + "expect: {legal: true}")
    assert gyoji("export", case, "-o", tmp_path, "--games", 1, *RETAIL).code == 0
    prototype, retail, schema = (
        json.loads((tmp_path / f"{name}.json").read_text())
        for name in ("hibachi", "hibachi-retail", "export.schema")
    )
    jsonschema.validate(retail, schema)
    assert "chili" not in json.dumps(prototype) and len(retail["games"]) == 1
    assert retail["cases"][0]["position"]["chili_supply"] == 9


@pytest.mark.parametrize(
    ("proof", "name", "fault"),
    [
        ("equal-chili-earning", "chilies_taken", lambda misses, supply, per: tuple(misses)),
        ("equal-chili-cooking", "lacking", lambda hand, cards: tuple(cards)),
    ],
)
def test_a_proof_on_chilies_holds_and_catches_a_fault(monkeypatch, proof, name, fault):
    assert [result.finding.verdict for result in prove([proof])] == ["proved"]
    monkeypatch.setattr(arithmetic, name, fault)
    assert [result.finding.verdict for result in prove([proof])] == ["refuted"]
