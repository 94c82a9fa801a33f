import html
import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

import solver
from rules import load, loads
from rules.record import read_record
from tests.samples import PUZZLE, ROOT, write


def test_the_authors_text_is_kept_and_the_result_verifies(gyoji):
    run = gyoji("annotate", write("p.yaml", PUZZLE))
    assert run.code == 0 and run.out.startswith(PUZZLE)
    assert Path("p.yaml").read_text() == PUZZLE
    added = yaml.safe_load(run.out)
    assert (added["solution"], added["difficulty"]) == ("rice 3 at C2", "easy")
    assert "fill-ties" in added["themes"] and added["tries"] and added["hints"]
    assert gyoji("verify", "-", stdin=run.out).code == 0
    assert yaml.safe_load(gyoji("annotate", "-", stdin=run.out).out) == added


def test_stale_claims_are_replaced_and_their_comments_kept(gyoji):
    stale = "solution: rice 4 at Z9  # my first thought\nhints: [Mine.]\n# the end\n"
    out = gyoji("annotate", "-", stdin=PUZZLE + stale).out
    assert "# my first thought" in out and "# the end" in out
    assert (yaml.safe_load(out)["solution"], yaml.safe_load(out)["hints"]) == (
        "rice 3 at C2",
        ["Mine."],
    )


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(yaml.safe_load(PUZZLE)),
        f"---\n{PUZZLE}...\n",
        PUZZLE.replace("\n", "\r\n").upper(),
    ],
    ids=["json", "markers", "crlf"],
)
def test_any_form_of_file_is_annotated_in_place_only_by_force(gyoji, text):
    assert gyoji("annotate", write("p.yaml", text), "-o", "p.yaml").code == 2
    assert gyoji("annotate", "p.yaml", "--force").code == 0
    assert yaml.safe_load(Path("p.yaml").read_text())["solution"] == "rice 3 at C2"
    assert gyoji("verify", "p.yaml").code == 0


def test_no_solution_shows_the_nearest_misses(gyoji):
    run = gyoji("annotate", "-", stdin=PUZZLE.replace("blue: {lantern", "green: {lantern"))
    assert run.code == 1
    assert "rice 3 at C2" in run.out and "green wins" in run.out


def test_several_solutions_are_contrasted(gyoji):
    run = gyoji("annotate", "-", stdin=PUZZLE.replace("lantern 3]", "cat 3]"))
    assert run.code == 1
    assert "has 2 solutions" in run.out and "cat 3 at C2" in run.out


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.json", json.dumps(yaml.safe_load(PUZZLE) | {"title": "1984"})),
        ("p.yaml", PUZZLE.replace("partial: true", "partial: yes") + "title: 1984"),
    ],
    ids=["json", "yaml"],
)
def test_a_json_output_has_its_types(gyoji, name, text):
    assert gyoji("annotate", write(name, text), "-o", "out.json").code == 0
    written = json.loads(Path("out.json").read_text())
    wanted = yaml.safe_load(PUZZLE) | {"title": "1984", "solution": "rice 3 at C2"}
    assert {key: written[key] for key in wanted} == wanted
    assert written["partial"] is True
    assert gyoji("verify", "out.json").code == 0


def test_json_is_printed_as_json(gyoji):
    run = gyoji("annotate", "-", stdin=json.dumps(yaml.safe_load(PUZZLE)))
    assert run.json["collected"] == {"blue": {"lantern": 1}}


def test_a_case_saved_under_a_json_name_is_json(gyoji):
    gyoji("adjudicate", write("p.yaml", PUZZLE), "--save-case", "case.json")
    assert json.loads(Path("case.json").read_text())["expect"]["legal"] is True
    assert gyoji("check", "case.json").code == 0


@pytest.mark.parametrize(
    ("claim", "remark"),
    [
        ("solution: rice 4 at C2", "replaced the solution (rice 4 at C2), which fails"),
        ("solution: rice 4 at Z9", "replaced the solution, since it cannot be read"),
        ("difficulty: hard", "replaced the difficulty `hard`; the computed grade is easy"),
        ("themes: [torii, fill-ties]", "dropped `torii` from the themes"),
        ("id: hanami-v1-s7-0003", "dropped the id hanami-v1-s7-0003"),
    ],
)
def test_a_claim_that_is_replaced_is_remarked_on(gyoji, claim, remark):
    run = gyoji("annotate", "-", stdin=PUZZLE + claim)
    assert run.code == 0 and f"note: {remark}" in run.err
    assert "id" not in yaml.safe_load(run.out)


def test_true_claims_and_an_authors_id_pass_without_remark(gyoji):
    claims = "id: mine-3\nsolution: Rice 3 on c2\ndifficulty: Easy\nthemes: [fill ties]"
    run = gyoji("annotate", "-", stdin=PUZZLE + claims)
    assert (run.err, yaml.safe_load(run.out)["id"]) == ("", "mine-3")


# Green's turn leads to the position of `PUZZLE`.
EARLIER = PUZZLE.replace("  B1: green rice 3\n", "").replace("# blue moves", "\nto_move: green")
EARLIER += """\
title: Mine
hints: [Count the ties.]
expect: {legal: true, position: {to_move: blue}}
play:
  - green: rice 3 at B1  # a blunder
"""


def test_the_position_before_play_is_taken_and_that_is_said(gyoji):
    text = PUZZLE + "play: [blue: rice 4 at C2]\n"
    run = gyoji("annotate", write("p.yaml", text), "--json")
    assert (run.json["solution"], run.json["position_taken"]) == ("rice 3 at C2", "before play")
    assert "before `play`; --after-play" in run.err
    assert gyoji("verify", "p.yaml", "--json").json["puzzles"][0]["position_taken"] == "before play"
    for command in (["verify"], ["book", "-o", "b.html"]):
        assert "p.yaml: the puzzle is the position before `play`" in gyoji(*command, "p.yaml").err
        assert "note" not in gyoji(*command, write("bare.yaml", PUZZLE)).err


@pytest.mark.parametrize(
    "text",
    [EARLIER, EARLIER.replace("to_move: green", "To Move: green")],
    ids=["plain", "respelt"],
)
def test_after_play_gives_a_puzzle_that_verifies_and_keeps_every_line(gyoji, text):
    run = gyoji("annotate", write("p.yaml", text), "--after-play", "--force")
    assert run.code == 0 and "the position after `play`" in run.err
    written = Path("p.yaml").read_text()
    assert set(text.splitlines()) <= {x for y in written.splitlines() for x in (y, y[2:])}
    puzzle = yaml.safe_load(written)
    assert (puzzle["solution"], puzzle["hints"]) == ("rice 3 at C2", ["Count the ties."])
    assert loads(written).position.tiles == loads(PUZZLE).position.tiles
    assert (gyoji("verify", "p.yaml").code, "play" in puzzle) == (0, False)


def test_after_play_does_not_overwrite_json_which_could_not_keep_the_play(gyoji):
    text = json.dumps(yaml.safe_load(EARLIER))
    assert gyoji("annotate", write("p.json", text), "--after-play", "--force").code == 2
    assert Path("p.json").read_text() == text
    assert gyoji("annotate", "p.json", "--after-play", "-o", "q.json").code == 0
    assert gyoji("verify", "q.json").code == 0


def test_after_play_refuses_an_illegal_step(gyoji):
    run = gyoji("annotate", "-", "--after-play", stdin=EARLIER.replace("3 at B1", "3 at A2"))
    assert run.code == 2 and "step 1 is illegal" in run.err


@pytest.mark.parametrize("game", ["hanami", "hibachi"])
@pytest.mark.parametrize("kept", [0, 5], ids=["from the set-up", "from a proof game"])
def test_a_played_game_becomes_the_proof_game(gyoji, game, kept):
    stored = load(ROOT / f"tests/released/files/puzzles/{game}-v1-s1-0001.yaml")
    whole = read_record(stored.notes["proof_game"])
    opening = replace(whole, play=whole.play[:kept])
    start = solver.after_play(opening, "rules").position
    data = replace(whole, position=start, play=whole.play[kept:]).to_data()
    data |= {"proof_game": opening.to_data()} if kept else {}
    data |= {k: v for k, v in stored.to_data().items() if k in ("aims", "rival_outcomes")}
    run = gyoji("annotate", "-", "--after-play", stdin=yaml.safe_dump(data))
    assert run.code == 0, run.out + run.err
    assert yaml.safe_load(run.out)["proof_game"]["play"] == whole.to_data()["play"]
    assert gyoji("verify", "-", stdin=run.out).code == 0


def test_a_default_that_leaves_no_solution_is_named(gyoji):
    text = PUZZLE.replace("ties:", "#")
    for command in ("annotate", "verify"):
        assert "The file has no `ties`" in gyoji(command, "-", stdin=text).out


def test_an_authors_idea_and_explanation_are_kept_and_printed_as_written(gyoji):
    words = "idea: Don't win 4 to 3.\nexplanation:\n  - It's a tie.\n  - That ends it.\n"
    Path("own.yaml").write_text(PUZZLE + words, "utf-8")
    assert gyoji("annotate", "own.yaml", "-o", "out.yaml").code == 0
    text = Path("out.yaml").read_text("utf-8")
    assert words in text and text.count("idea:") == 1 and "figures:" in text
    assert gyoji("book", "out.yaml", "-o", "book.html").code == 0
    page = html.unescape(Path("book.html").read_text("utf-8"))
    assert "Don't win 4 to 3." in page and "It's a tie." in page
