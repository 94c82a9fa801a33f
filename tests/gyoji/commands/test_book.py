import os
import re
import subprocess
import sys
from pathlib import Path

from pypdf import PdfReader

from tests.puzzles.book.samples import DATA, KNOCK

COPY, COVER = DATA / "book" / "copy.yaml", DATA / "book" / "cover.yaml"


def shelves(file):
    """The chapters' titles and the puzzles' kinds, as the contents list them."""
    contents = Path(file).read_text("utf-8").split("About this book")[0]
    return re.findall(r"(?:<h2>|<small>)(\w+)", contents)


def test_one_run_writes_both_books_and_annotates_a_bare_position(gyoji):
    Path("bare.yaml").write_text(re.sub("solution:.*", "", COPY.read_text()))
    run = gyoji(
        "book", "bare.yaml", KNOCK, "-o", "b.pdf", "-o", "b.html", "--paper", "A5", "--json"
    )
    assert (run.code, run.json["puzzles"]) == (0, 2)
    assert Path("b.pdf").read_bytes().startswith(b"%PDF")
    assert "copy at C2 facing C1" in Path("b.html").read_text("utf-8")


def test_a_puzzle_that_fails_verify_is_refused(gyoji):
    Path("wrong.yaml").write_text(COPY.read_text().replace("facing C1", "facing C3"))
    Path("b.html").write_text("the old book")
    run = gyoji("book", COVER, "wrong.yaml", "-o", "b.html")
    assert run.code == 1
    assert "refused: wrong.yaml" in run.err
    assert Path("b.html").read_text() == "the old book"


def test_a_book_file_sets_the_chapters_and_options_override_it(gyoji):
    Path("book.yaml").write_text(f"""
title: From the file
chapters:
  - title: Throws
    puzzles: ['{KNOCK}', {{generate: hanami, difficulty: easy}}]
  - title: Tiles
    puzzles: ['{COVER}', '{KNOCK}']
""")
    assert gyoji("book", "book.yaml", "-o", "b.html", "--title", "Mine", "--jobs", 1).code == 0
    assert shelves("b.html") == ["Throws", "Hibachi", "Hanami", "Tiles", "Hanami"]
    assert "<title>Mine</title>" in Path("b.html").read_text("utf-8")


def test_with_no_path_it_generates_both_games(gyoji):
    assert gyoji("book", "--count", 2, "--jobs", 1, "-o", "b.html").code == 0
    assert {"Hanami", "Hibachi"} <= set(shelves("b.html"))


def test_bad_requests_are_refused_before_any_work(gyoji):
    Path("empty").mkdir()
    for arguments, cause in [
        (["-o", "b.docx"], "must end in .pdf or .html"),
        (["-o", "b.pdf", "--title", "花見"], "--font"),
        (["-o", "b.html", "--cover", "c.pdf"], "needs its interior"),
        (["-o", "b.pdf", "--cover", "./b.pdf"], "a file each"),
        (["-o", "b.pdf", "empty"], "has no puzzle files"),
    ]:
        run = gyoji("book", *arguments)
        assert (run.code, cause in run.err, "Proving" in run.err) == (2, True, False)


def test_the_same_input_gives_the_same_bytes(tmp_path):
    files = [DATA / "hanami" / "puzzle-03.yaml", DATA / "book" / "plan.yaml", KNOCK]
    for seed in "12":
        outputs = ["-o", tmp_path / f"{seed}.pdf", "-o", tmp_path / f"{seed}.html"]
        settings = {**os.environ, "PYTHONHASHSEED": seed, "XDG_CACHE_HOME": str(tmp_path)}
        subprocess.run(
            [sys.executable, "-m", "cli", "book", *files, *outputs], env=settings, check=True
        )
    for kind in ("pdf", "html"):
        assert (tmp_path / f"1.{kind}").read_bytes() == (tmp_path / f"2.{kind}").read_bytes()


def test_a_cover_is_written_beside_the_interior(gyoji):
    Path("book.yaml").write_text(f"paper: 6 x 9 in\nisbn: 0-8044-2957-x\npuzzles: '{COPY}'\n")
    run = gyoji(
        "book", "book.yaml", "-o", "in.pdf", "--cover", "out.pdf", "--stock", "cream", "--json"
    )
    assert run.json["files"] == ["in.pdf", "out.pdf"]
    interior, cover = PdfReader("in.pdf"), PdfReader("out.pdf")
    assert "ISBN 0-8044-2957-X" in interior.pages[1].extract_text()
    assert round(cover.pages[0].mediabox.width / 72, 3) == 12.31


def test_bad_keys_for_print_are_refused_with_their_cause(gyoji):
    Path("words.png").write_text("no picture")
    Path("cut.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    for line, cause in [
        ("isbn: 978-0-306-40615-8", "check digit"),
        ("isbn: 12345", "is no ISBN"),
        ("date: 2027-02-30", "YYYY-MM-DD"),
        ("cover_picture: words.png", "not a PNG or JPEG"),
        ("cover_picture: cut.png", "`cover_picture` cannot be printed"),
    ]:
        Path("book.yaml").write_text(f"title: Mine\n{line}\n")
        run = gyoji("book", "book.yaml", "-o", "b.pdf")
        assert (run.code, cause in run.err) == (2, True), run.err
