import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from rules.record import loads

ROOT = Path(__file__).parents[3]
FILE = ROOT / "examples" / "two-bowls.yaml"
SPREAD = ("--along", "40", "--across", "40")


def test_the_map_can_be_a_png(gyoji, tmp_path):
    assert gyoji("aim", FILE, *SPREAD, "-o", "map.png").code == 0
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")


def test_the_printed_aims_paste_into_the_file(gyoji):
    result = gyoji("aim", FILE, *SPREAD, "--at", "120,85", "--at", "Head Chef", "--at", "no: 1=egg")
    pasted = re.search(r"^aims:\n(  .*\n)+", result.out, re.MULTILINE)[0]
    aims = loads(FILE.read_text() + pasted).position.aims
    firsts = {name: aim.outcomes[0].landing for name, aim in aims.items()}
    assert firsts == {"at 120,85": "broccoli", "head-chef": "head-chef", "no: 1": "egg"}
    assert "stand-in" in result.out
    assert "Collisions are not modelled" in result.out


def test_json_and_the_map_repeat(gyoji, tmp_path):
    runs = [gyoji("aim", FILE, *SPREAD, "--chip", "200", "--json", "-o", f"{n}.svg") for n in "ab"]
    assert runs[0].out == runs[1].out
    best = runs[0].json["best"]
    assert (best["chip"], best["wins_on"]) == (200, ["meat", "bonus-throw"])
    outcomes = runs[0].json["outcome_sets"]["best"]["outcomes"]
    assert best["chance"] == pytest.approx(outcomes["meat"] + outcomes["bonus-throw"], abs=2e-4)
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()
    words = " ".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert "Where to aim the 200" in words
    assert "75%" in words


def test_a_hopeless_position_has_a_blank_map(gyoji, tmp_path):
    hopeless = FILE.read_text().replace("cooked: {red: 2}", "")
    result = gyoji("aim", "-", *SPREAD, "--json", "-o", "map.svg", stdin=hopeless)
    assert (result.code, result.json["best"]) == (0, None)
    assert "No landing forces the win" in (tmp_path / "map.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--hit-rate", "6"], "between 0 and 1"),
        (["--hit-rate", "often"], "expected a share"),
        (["--along", "30"], "both --along and --across"),
        ([*SPREAD, "--hit-rate", "0.5"], "either --hit-rate"),
        ([*SPREAD, "--at", "meet"], "did you mean `meat`"),
        ([*SPREAD, "--at", "120"], "expected a point"),
        ([*SPREAD, "--at", "egg", "--at", "EGG=1,1"], "two aims are named"),
        ([*SPREAD, "--seat", "here"], "--seat: expected a point"),
        ([*SPREAD, "--chip", "600"], "can throw 200, 400 or 500"),
        (["--no-solve"], "needs --at"),
        (["-o", "map.gif"], ".svg or .png"),
    ],
)
def test_bad_arguments(gyoji, arguments, cause):
    result = gyoji("aim", FILE, *arguments)
    assert result.code == 2
    assert cause in result.err


def test_files_with_no_throw_to_aim(gyoji):
    hanami = gyoji("aim", "-", stdin="game: hanami\nboard: nihon\nplayers: [a, b]")
    assert (hanami.code, "is for Hibachi" in hanami.err) == (2, True)
    cooking = "game: hibachi\nplayers: [a, b]\nphase: cooking"
    assert "--no-solve" in gyoji("aim", "-", *SPREAD, stdin=cooking).err
    assert gyoji("aim", "-", *SPREAD, "--at", "egg", "--no-solve", stdin=cooking).code == 0
