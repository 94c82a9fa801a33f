import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from rules.errors import NoVerdict
from rules.exports import case_name
from rules.folders import load_all
from rules.hanami.engine import contest
from rules.record import loads, new_record
from solver.budget import Budget
from solver.check.running import corpus_folders
from solver.export.entries import entry, expected, question
from solver.export.results import case_result, checked_result
from solver.export.writing import export

ROOT = Path(__file__).parents[3]
GAMES = 4
PARK = """
game: hanami
board: {map: "- . -\\n. 1 .\\n~ ~ -"}
players: [blue, green]
partial: true
tokens: {B2: [rice]}
"""
WON = f"""{PARK}
tiles: {{A2: green rice 2, C2: green lantern 2}}
play: [blue: rice 3 at B1]
expect: {{position: {{collected: {{blue: {{rice: 1}}}}}}}}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    export(folder, games=GAMES, seed=5)
    return folder


@pytest.fixture(scope="module")
def files(folder):
    return {file.stem: read(file) for file in folder.glob("h*.json")}


@pytest.fixture(scope="module")
def entries(files):
    return {
        found["id"]: found for file in files.values() for found in file["cases"] + file["games"]
    }


def read(path):
    return json.loads(Path(path).read_text())


def exported(text):
    return entry("case", case_result(loads(text), Budget()), Budget())


def names(tiles):
    return [f"{tile['kind']} {tile['strength']}" for tile in tiles]


def test_every_case_is_there_under_its_files_name(entries):
    cases = {
        f"{folder.parents[1].name}/{file.stem}"
        for folder in corpus_folders()
        for file in folder.iterdir()
    }
    games = {f"{game}/random/5/{n}" for game in ("hanami", "hibachi") for n in range(GAMES)}
    assert entries.keys() == cases | games
    legal = [entries[f"hanami/random/5/{n}"]["expect"]["legal"] for n in range(GAMES)]
    assert legal == [True, True, True, False]


def test_the_files_fit_their_schema(folder, files):
    schema = read(folder / "export.schema.json")
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    for file in files.values():
        validator.validate(file | {"cases": one_of_each_shape(file["cases"])})


def one_of_each_shape(cases):
    """Validating is slow, and most of a case is tiles."""
    seen, kept = set(), []
    for case in cases:
        if new := set(shapes(case, "")) - seen:
            seen |= new
            kept.append(case)
    return kept


def shapes(value, path):
    if isinstance(value, dict):
        for key, item in value.items():
            yield from shapes(item, f"{path}.{value.get('type', '')}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from shapes(item, path)
    else:
        yield path, type(value)


@pytest.mark.parametrize("hand", [None, [None]])
def test_the_schema_refuses_a_hand_that_is_not_explicit(folder, files, hand):
    case = files["hanami"]["cases"][0]
    position = case["position"] | {"hands": {"blue": hand}}
    spoiled = files["hanami"] | {"cases": [case | {"position": position}], "games": []}
    assert not Draft202012Validator(read(folder / "export.schema.json")).is_valid(spoiled)


def test_every_hand_and_pile_is_explicit(files):
    for case in files["hanami"]["cases"] + files["hanami"]["games"]:
        for position in (case["position"], case["expect"].get("position", case["position"])):
            for player in position["players"]:
                assert None not in position["hands"][player] + position["piles"][player]


def test_adjacency_goes_both_ways(entries):
    board = entries["hanami/random/5/0"]["board"]
    assert all(at in board[near]["neighbours"] for at in board for near in board[at]["neighbours"])


def test_an_unlisted_hand_is_dealt_the_tiles_as_it_needs_them():
    found = exported(
        f"""{PARK}
play:
  - blue: boat 1 at A3, draw at A2 drawing cat 4, cat 4 at B1
  - green: boat 3 at B3
  - blue: move B1 to C2
expect: {{legal: true}}"""
    )
    hand, pile = (found["position"][key]["blue"] for key in ("hands", "piles"))
    assert found["dealt"] and found["expect"]["legal"]
    assert names(hand[:3]) == ["boat 1", "draw 1", "move 0"]
    assert names(pile[:1]) == ["cat 4"]
    assert (len(hand), len(pile)) == (5, 17)


def test_an_illegal_pass_is_dealt_a_tile_that_fits():
    found = exported(
        f"""{PARK}
tiles: {{A2: green rice 2, B1: green rice 3, C2: green rice 4}}
play: [blue: pass]
expect: {{legal: false}}"""
    )
    assert found["expect"]["illegal"] == {"step": 1, "rule": "must-place", "any_of": ["must-place"]}
    assert "boat" in [tile["kind"] for tile in found["position"]["hands"]["blue"]]


def test_a_plan_and_hibachis_awards_are_structured(entries):
    (plan,) = entries["hanami/to-win-a-plan-waits-for-the-draw"]["expect"]["solutions"]
    assert [(action["tile"]["kind"], action["space"]) for action in plan["actions"]] == [
        ("draw", "D1")
    ]
    assert names(branch["drawn"] for branch in plan["then"]) == ["cat 3", "rice 3"]
    assert entries["hibachi/one-sale-removes-all-the-sellers-chips"]["expect"]["awards"] == [
        {"type": "price", "player": None, "space": "egg", "amount": 1200},
        {"type": "sale", "player": "red", "space": "egg", "amount": 1200},
        {"type": "purchase", "player": "blue", "space": "egg", "amount": 100},
    ]


@pytest.mark.parametrize(
    "name, ground",
    [
        ("hanami/a-boat-alone-can-win-a-token", "told"),  # though the boat's strength is reported
        ("hanami/torii-can-turn-a-rivals-sure-token-into-a-tie", "told"),
        ("hanami/torii-may-swap-two-tokens-of-the-same-type", "reading"),
        ("hanami/rainy-day-cannot-turn-a-cat", "reading"),
        ("hanami/under-the-option-forbidden-last-turns-tile-can-be-covered", "reading"),
        ("hanami/to-win-pass-when-everyone-else-has", "reading"),
        ("hibachi/declining-can-lose-the-card", "told"),
        ("hibachi/under-the-option-holder-the-token-moves-on-from-whoever-won-it", "reading"),
        ("hibachi/under-the-option-returned-a-chip-that-went-over-the-rim-stays-out", "reading"),
        ("hibachi/to-win-ignore-a-bid-that-the-rival-cannot-pay", "reading"),
        ("hibachi/food-that-hangs-over-a-bowl-is-part-of-it", "stand-in"),
    ],
)
def test_grounds(entries, name, ground):
    assert entries[name]["ground"] == ground


def test_ground_told_leaves_out_readings(gyoji):
    Path("told.yaml").write_text(WON)
    Path("reading.yaml").write_text(WON + "options: {moved_copy: keep-direction}")
    run = gyoji("export", ".", "-o", "out", "--ground", "told", "--games", 1, "--json")
    hanami, hibachi = run.json["files"]
    assert [case["id"] for case in read("out/hanami.json")["cases"]] == ["hanami/told"]
    assert (hanami["cases_left_out"], hibachi["games"], hibachi["games_left_out"]) == (1, 1, 0)
    for name in ("hanami", "hibachi"):
        [game] = read(f"out/{name}.json")["games"]
        assert (game["ground"], game["expect"]["over"]) == ("told", True)


def test_random_games_have_the_default_options(files):
    for name in ("hanami", "hibachi"):
        defaults = new_record(name).to_data()["options"]
        assert [game["position"]["options"] for game in files[name]["games"]] == [defaults] * GAMES


def test_there_is_a_position_after_each_legal_step(entries):
    for found in (each for each in entries.values() if each["kind"] == "ruling"):
        expect, positions = found["expect"], found["positions"]
        steps = len(found["play"]) if expect["legal"] else expect["illegal"]["step"] - 1
        assert len(positions) == steps, found["id"]
        assert positions[-1:] in ([], [expect["position"]]), found["id"]


def test_an_export_reads_back_with_the_same_questions_and_results(folder, entries):
    records = list(load_all([folder]))
    assert len(records) == len(entries)
    for record in records:
        original = entries[f"{record.game.name}/{case_name(record)}"]
        result = checked_result(record, Budget())
        asked = question(original["id"], record, original["kind"] == "solve", original["dealt"])
        for step in original["play"]:
            step.pop("point", None)
        assert asked == {key: original[key] for key in asked}
        if original["kind"] == "ruling" and not original["expect"]["illegal"]:
            assert expected(record, result) == original["expect"]


@pytest.mark.parametrize(
    "old, new, code, words",
    [
        ("", "", 0, "1 passed"),
        ('"token":"rice","player":"blue"', '"token":"rice","player":"green"', 1, "awards"),
        ('"over":false', '"over":true', 1, "over: expected true"),
        ('"hands"', '"hand"', 2, "the key `hands` is missing"),
        ('"version": 1', '"version": 2', 2, "version 2"),
        ('"games": [', '"games": ', 2, "not valid JSON"),
    ],
)
def test_check_runs_an_export(gyoji, old, new, code, words):
    Path("case.yaml").write_text(WON)
    gyoji("export", "case.yaml", "-o", "out")
    Path("edited.json").write_text(Path("out/hanami.json").read_text().replace(old, new))
    run = gyoji("check", "edited.json")
    assert run.code == code and words in run.out + run.err


def test_a_released_export_passes(gyoji):
    run = gyoji("check", ROOT / "tests/released/files/export", "--engine", "rules", "--json")
    assert run.code == 0 and run.json["passed"] == 2


def test_only_an_earlier_export_is_replaced(gyoji):
    Path("case.yaml").write_text(WON)
    Path("out").mkdir()
    for name in ("hibachi.json", "notes.txt"):
        Path("out", name).write_text("mine")
    refused = gyoji("export", "case.yaml", "-o", "out")
    assert refused.code == 2 and "hibachi.json" in refused.err
    assert sorted(os.listdir("out")) == ["hibachi.json", "notes.txt"]
    assert gyoji("export", "case.yaml", "-o", "out", "--force").code == 0
    assert gyoji("export", "case.yaml", "-o", "out").code == 0
    assert Path("out/notes.txt").read_text() == "mine"


def test_a_failing_case_or_a_repeated_id_is_refused(gyoji):
    for name, text in (("a", WON), ("b", WON), ("c", WON.replace("rice: 1", "rice: 2"))):
        Path(name).mkdir()
        Path(name, "x.yaml").write_text(text)
    assert "same id" in gyoji("export", "a", "b", "-o", "out").err
    failing = gyoji("export", "c", "-o", "out")
    assert failing.code == 2 and "expected 2, got 1" in failing.err
    assert not Path("out").exists()


def test_nothing_is_written_if_the_engines_differ(tmp_path, monkeypatch):
    monkeypatch.setattr(contest, "leader", lambda totals: None)
    (tmp_path / "case.yaml").write_text(WON[: WON.index("expect")] + "expect: {legal: true}")
    with pytest.raises(NoVerdict, match="do not agree"):
        export(tmp_path / "out", [tmp_path / "case.yaml"])
    assert not (tmp_path / "out").exists()


def test_the_bytes_repeat_in_another_process(folder, tmp_path):
    case = corpus_folders()[0] / "to-win-a-plan-waits-for-the-draw.yaml"
    command = [sys.executable, ROOT / "cli.py", "export", case, "-o", tmp_path]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    subprocess.run([*command, "--games", "1", "--seed", "5"], env=environment, check=True)
    for name in ("hanami.json", "hibachi.json"):
        again, first = (
            {line.rstrip(",") for line in (where / name).read_text().splitlines()}
            for where in (tmp_path, folder)
        )
        assert any("random/5/0" in line for line in again) and again <= first
