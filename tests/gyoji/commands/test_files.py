"""What every command does with a file's text, its encoding and its folder."""

import html
from pathlib import Path

import pytest
from pypdf import PdfReader

from puzzles.book import read_outline
from rules import load, loads
from tests.samples import DISPUTE, PUZZLE, write

BOARD = "name: Café\nmap: |\n  . 1 . 1 . 1 .\n  ~ ~ ~ ~ ~ ~ ~\n"


@pytest.mark.parametrize(
    ("guessed", "command"),
    [
        *(("a/p.yaml", f"{name} a/p.yaml") for name in "adjudicate solve show annotate".split()),
        ("a/p.yaml", "verify a"),
        ("a/p.yaml", "book a -o b.html"),
        ("c/c.yaml", "check c"),
        ("c/c.yaml", "export c -o out"),
        ("c/c.yaml", "faq c -o faq.md"),
        ("book.yaml", "book book.yaml -o b.html"),
        ("board.yaml", "show board.yaml"),
        ("board.yaml", "show game.yaml"),
        ("board.yaml", "new hanami --board board.yaml"),
    ],
)
def test_a_guessed_encoding_is_warned_of_once(gyoji, guessed, command):
    write("a/p.yaml", PUZZLE + "author: Иван\nsolution: rice 3 at C2\n")
    write("c/c.yaml", DISPUTE + "title: Задача\nexpect: {legal: true}\n")
    write("book.yaml", "title: Задачи для клуба\npuzzles: a\n")
    write("board.yaml", BOARD.replace("Café", "Остров"))
    write("game.yaml", "game: hanami\nboard: board.yaml\nplayers: [a, b]\n")
    Path(guessed).write_bytes(Path(guessed).read_text("utf-8").encode("cp1251"))
    run = gyoji(*command.split())
    [warning] = [line for line in run.err.splitlines() if "UTF-8 is safe" in line]
    assert (run.code, warning.startswith(f"warning: {Path(guessed)}: ")) == (0, True)


def test_the_guess_is_in_the_json_and_comes_before_an_error(gyoji):
    Path("a.yaml").write_bytes(DISPUTE.replace("blue", "Zoë").encode("cp1252"))
    assert "UTF-8 is safe" in gyoji("adjudicate", "a.yaml", "--json").json["warnings"][0]
    Path("a.yaml").write_bytes((DISPUTE + "to_move: Zoë").encode("cp1252"))
    assert [line[:5] for line in gyoji("show", "a.yaml").err.splitlines()] == ["warni", "error"]


TITLE = "Club\u3000problem\u00a0– Zoe\u0308’s #12"
NAME = "O'Brien\u00a0Jr\u200d.  II"
HINT = "It's 1 + 2 — “x”\u202f! See #3"


def test_text_reaches_every_output_as_typed(gyoji):
    notes = f"title: {TITLE}  # mine\nhints:\n  - {HINT}\nreasoning: |\n  {HINT}\n"
    write("idea.yaml", PUZZLE.replace("blue", NAME) + notes)
    write("book.yaml", f"title: {TITLE}\nchapters:\n- title: Part #2\n  puzzles: p.json\n")
    shown = gyoji("show", "idea.yaml")
    assert (shown.out.splitlines()[0], NAME in shown.out, shown.err) == (TITLE, True, "")
    assert gyoji("adjudicate", "idea.yaml", "--json").json["position"]["players"][0] == NAME
    assert f"title: {TITLE}  # mine\n" in gyoji("annotate", "idea.yaml").out
    assert gyoji("annotate", "idea.yaml", "-o", "p.json").code == 0
    record = load("p.json")
    assert (record.title, record.notes["hints"].plain()) == (TITLE, [HINT])
    assert loads(record.to_yaml(title=TITLE)).title == TITLE
    assert gyoji("book", "book.yaml", "-o", "b.html", "-o", "b.pdf").code == 0
    page = html.unescape(Path("b.html").read_text("utf-8"))
    assert (f"<title>{TITLE}<" in page, NAME in page, "Part #2" in page) == (True,) * 3
    assert page.count(f">{HINT}<") == 2
    assert PdfReader("b.pdf").metadata.title == TITLE


def test_a_folder_is_read_in_natural_order(gyoji):
    names = ["1", "2", "10", "a/9", "a/10", "b", "B2", "b10", "set 2/x", "set 11/x"]
    for name in names:
        write(f"f/{name}.yaml", "game: hibachi\nplayers: [a, b]\nexpect: {legal: true}\n")
    files = [str(Path(f"f/{name}.yaml")) for name in names]
    assert [record.file for record in read_outline(["f"], 1).sources] == files
    assert [case["file"] for case in gyoji("check", "f", "--json").json["cases"]] == files


def test_a_board_is_shown_by_name_or_from_its_file(gyoji):
    whole, middle = gyoji("show", "nihon").out, gyoji("show", "Nihon", "--players", 2).out
    sizes = [sum(n * text.count(f"({n})") for n in (1, 2, 3)) - 2 for text in (whole, middle)]
    assert sizes == [39, 21]  # the key has a `(2)` too
    assert gyoji("show", "tokyo", "-o", "t.svg").code == 0
    assert ">L6<" in Path("t.svg").read_text("utf-8")
    assert gyoji("show", write("mine.yaml", BOARD)).out.count("(1)") == 3
    assert "no symbol" in gyoji("show", write("mine.yaml", BOARD.replace("~", "x"))).err
    assert "blue" in gyoji("show", write("nihon", DISPUTE)).out
