"""Programs and files made for a released gyoji keep working. The pinned data only ever grows."""

import json
from pathlib import Path

import pytest

import puzzles
import rules
from tests.released import surface
from tests.released.surface import pinned

FILES = surface.HERE / "files"
PUZZLES = sorted((FILES / "puzzles").glob("*.yaml"))
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def assert_accepts_old_calls(old, new):
    positional = [each for each in old if each[1] in POSITIONAL]
    assert [each[0] for each in new[: len(positional)]] == [each[0] for each in positional]
    now = {name: (kind, default) for name, kind, default in new}
    for name, kind, default in old:
        assert now[name][0] == kind or now[name][0] == "POSITIONAL_OR_KEYWORD"
        assert default is None or now.pop(name)[1] == default
        now.pop(name, None)
    assert [
        name for name, (kind, default) in now.items() if not default and "VAR" not in kind
    ] == []


def assert_keeps_members(old, new):
    assert old.keys() - new.keys() == set()
    for name, parameters in old.items():
        if parameters is not None:
            assert_accepts_old_calls(parameters, new[name])


@pytest.mark.parametrize("name", pinned("names"))
def test_a_public_name_keeps_its_place_and_signature(name):
    old, new = pinned("names")[name], surface.describe(surface.resolve(name))
    assert name in dict(surface.public_names())
    assert old.get("values", {}).items() <= new.get("values", {}).items()
    assert_accepts_old_calls(old.get("parameters", []), new.get("parameters", []))
    assert_keeps_members(old.get("members", {}), new.get("members", {}))


def test_results_keep_their_members():
    now = surface.result_types()
    for name, members in pinned("results").items():
        assert_keeps_members(members, now[name])


def test_commands_keep_their_flags():
    now = surface.flags()
    for command, flags in pinned("flags").items():
        assert flags.items() - now[command].items() == set(), command


@pytest.mark.parametrize("line", pinned("keys"))
def test_json_keeps_its_keys(line):
    assert set(pinned("keys")[line]) - set(surface.json_keys(line)) == set()


@pytest.mark.parametrize("file", PUZZLES, ids=lambda file: file.stem)
def test_an_id_gives_the_same_position_and_solution(file):
    stored, made = rules.load(file), puzzles.regenerate(file.stem).puzzle
    assert made.record.to_data() == stored.to_data()
    assert made.record.notes["solution"].plain() == stored.notes["solution"].plain()


def test_stored_puzzles_verify(gyoji):
    run = gyoji("verify", FILES / "puzzles", "--json")
    assert (run.code, run.json["passed"], run.err) == (0, len(PUZZLES), "")


def test_a_stored_case_passes(gyoji):
    assert gyoji("check", FILES / "case.yaml").code == 0


def test_a_stored_book_is_made(gyoji):
    run = gyoji("book", FILES / "book.yaml", "-o", "book.pdf", "-o", "book.html", "--json")
    assert (run.code, run.json["puzzles"]) == (0, 4)


def test_the_export_keeps_the_keys_and_values_of_version_1(gyoji):
    def assert_within(old, new):
        if isinstance(old, dict):
            for key in old.keys() - {"gyoji", "reason", "text"}:
                assert_within(old[key], new[key])
        elif isinstance(old, list):
            for pair in zip(old, new, strict=True):
                assert_within(*pair)
        else:
            assert old == new

    assert gyoji("export", FILES / "case.yaml", FILES / "bowl.yaml", "-o", "out").code == 0
    for stored in (FILES / "export").iterdir():
        made = Path("out", stored.name)
        assert_within(*(json.loads(file.read_text("utf-8")) for file in (stored, made)))
