"""Files and one-line rulings as people type them, through the command line."""

import re
import shlex

import pytest

from tests.samples import ROOT, write

HANAMI = """\
game: hanami
players: [blue, green]
partial: true
board:
  map: |
    - ~ . -
    . 2 . 1
tokens:
  B2: [lantern, rice]
hands:
  blue: [rice 3, cover, copy, cat 2]
collected:
  blue: {rice: 2}
ties: []
play:
  - blue: rice 3 at C2
"""
HIBACHI = """\
game: hibachi
players: [red, blue]
money: {red: 1300}
hands:
  red: [egg, rice]
cooked: {red: 2}
menu: [egg+meat+rice]
market: {meat: 1, egg: 2}
chips: {miss: [red 100, red 200, red 300, blue 100, blue 200, blue 300, blue 400]}
head_chef: blue
discards: []
"""


def adjudicate(gyoji, text):
    return gyoji("adjudicate", write("game.yaml", text), "--engine", "rules", "--json")


@pytest.mark.parametrize(
    ("text", "clean", "typed"),
    [
        (HANAMI, "map: |", "map:"),
        (HANAMI, "map: |", "map: >"),
        (HANAMI, "|\n    - ~ . -\n    . 2 . 1", '[["-", ~, ., "-"], [., 2, ., 1]]'),
        (HANAMI, "[lantern, rice]", "lanterns and rice balls"),
        (HANAMI, "[rice 3, cover, copy, cat 2]", "riceball3, covers, copies and luckycat2"),
        (HANAMI, "{rice: 2}", "2x rice"),
        (HANAMI, "{rice: 2}", "rice2"),
        (HANAMI, "ties: []", "ties: none"),
        (HANAMI, "rice 3 at C2", "places rice 3 @C2"),
        (HANAMI, "- blue: rice 3 at C2", "- blue\u200e: rice 3 C2"),
        (HIBACHI, "{red: 1300}", "[red: ¥1,300]"),
        (HIBACHI, "{meat: 1, egg: 2}", "meat 1, eggs2"),
        (HIBACHI, "[egg+meat+rice]", "[rice, egg, meat]"),
        (HIBACHI, "discards: []", "discards: none"),
    ],
    ids=lambda value: value[:12],
)
def test_a_typed_form_gives_the_clean_position(gyoji, text, clean, typed):
    assert clean in text
    wanted = adjudicate(gyoji, text).json["position"]
    assert adjudicate(gyoji, text.replace(clean, typed)).json["position"] == wanted


@pytest.mark.parametrize(
    ("note", "code", "cause"),
    [
        ("expect: {legl: true}", 2, "did you mean `legal`"),
        ("expect: {position: {passes: 0, Passes: 1}}", 2, "`Passes` is repeated"),
        ("solution: {chip: 500, chip: 600}", 2, "`chip` is repeated"),
        ("solution: {chip: 500, aim: maet}", 0, "warning: game.yaml:12: unknown aim `maet`"),
    ],
)
def test_a_fault_in_an_unused_key_is_not_ignored(gyoji, note, code, cause):
    run = adjudicate(gyoji, HIBACHI + note)
    assert run.code == code and cause in run.err


@pytest.mark.parametrize(
    ("expect", "code"),
    [
        ("{winning_landings: {¥500: [Meats, Bonus Throw]}}", 0),
        ("{winning_landings: {500: [meat]}}", 1),
        ("{winning_landings: {500: [maet]}}", 2),
        ("{winning_landings: {550: []}}", 2),
        ("{illegal: false}", 0),
        ("{legal: true}\nsolution: gibberish", 2),
    ],
)
def test_expectations_as_typed(gyoji, expect, code):
    case = write("case.yaml", f"{HIBACHI}expect: {expect}")
    assert gyoji("check", case, "--engine", "rules").code == code


@pytest.mark.parametrize(
    ("rest", "rule", "reason"),
    [
        ("phase: cooking\nplay: [red: throws 100 -> egg]", "reset", "next round has not begun"),
        (
            "phase: bowls\nchips: {meat: red 100, egg: blue 200}\nmarket: meat\n"
            "play: [red: opens meat, red: opens egg]",
            "bowl-order",
            "the meat bowl is still open, so red must first buy or decline",
        ),
    ],
)
def test_a_step_that_comes_too_early(gyoji, rest, rule, reason):
    game = write("game.yaml", f"game: hibachi\nplayers: [red, blue]\n{rest}")
    ruling = gyoji("adjudicate", game, "--json").json
    assert (ruling["illegal"]["rule"], ruling["crosscheck"]) == (rule, "agree")
    assert reason in ruling["illegal"]["reason"]


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("taiyaki draw at B1 drawing rice 2", "a tile placed by taiyaki does not draw"),
        ("dango cat 2 at C2 facing C1", "`facing` does not belong there"),
        ("move A2 to C2 drawing rice 2", "`drawing` does not belong there"),
        ("rice 3 at C2 cover at C2", "`cover` does not belong there"),
    ],
)
def test_a_known_word_in_the_wrong_place(gyoji, action, cause):
    run = adjudicate(gyoji, HANAMI.replace("rice 3 at C2", action))
    assert run.code == 2 and cause in run.err and "did you mean" not in run.err


CLEAN_JSON = {}


def typed_lines():
    """Each line of the lists, with the clean line that it means or the words that it must get."""
    clean = None
    for file in sorted((ROOT / "tests/data/typed").glob("*.txt")):
        for line in re.findall(r"(?m)^[^#\n].*", file.read_text("utf-8")):
            typed, *remark = re.split(r" ([!?]) ", line, maxsplit=1)
            if remark:
                yield typed, *remark
            elif line[0] == " ":
                yield typed.strip(), "=", clean
            else:
                clean = line


@pytest.mark.parametrize(("typed", "kind", "wanted"), list(typed_lines()))
def test_a_one_line_ruling_as_typed(gyoji, typed, kind, wanted):
    run = gyoji(*shlex.split(typed), "--json")
    assert run.code == (2 if kind == "!" else 0), run.err
    if kind == "=":
        if wanted not in CLEAN_JSON:
            CLEAN_JSON[wanted] = gyoji(*shlex.split(wanted), "--json").json
        assert run.json == CLEAN_JSON[wanted]
        assert (run.json["crosscheck"], run.json["warnings"]) == ("agree", [])
    else:
        assert wanted in run.err and len(run.err) < 400
        assert kind == "!" or wanted in " ".join(run.json["warnings"])
