import json
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

import puzzles.book
from puzzles.book import Paper, read_outline
from puzzles.book.outline import BOOK_KEYS, CHAPTER_KEYS, ENTRY_KEYS, Batch
from puzzles.game import Criteria
from puzzles.identity import Task
from puzzles.puzzle import Difficulty
from puzzles.recipe import RECIPES
from rules.errors import BadInput
from tests.puzzles.book.samples import DATA

SCHEMA = json.loads((Path(puzzles.book.__file__).parent / "book.schema.json").read_text())

CLEAN = """\
title: Spring
author: Ada
paper: a5
large_print: true
chapters:
  - title: Mine
    puzzles:
      - mine/copy.yaml
      - generate: hanami
        count: 2
        difficulty: hard
      - id: hibachi-v1-s7-0003
"""
AS_TYPED = """\
Title:  “Spring”
AUTHOR: [Ada]
Paper: A5
large print: yes

Chapters:
  Title: Mine
  Puzzles:
  - file: mine\\copy.yaml
  - {Generate: Hanami, Count: 2, Difficulty: HARD}
  - ID: Hibachi-v1-s7-0003
"""


@pytest.fixture
def outline_of(tmp_path):
    (tmp_path / "mine").mkdir()
    shutil.copy(DATA / "book" / "copy.yaml", tmp_path / "mine")

    def read(text, encoding="utf-8", newline="\n"):
        (tmp_path / "book.yaml").write_text(text, encoding, newline=newline)
        return read_outline([tmp_path / "book.yaml"], 5)

    return read


def test_a_book_file_mixes_files_with_generated_puzzles(outline_of):
    outline = outline_of(CLEAN)
    assert (outline.book.title, outline.book.paper, outline.size) == ("Spring", Paper.A5, 4)
    record, commission, reprint = outline.parts[0].sources
    assert record.file.endswith("copy.yaml")
    assert commission == Batch("hanami", 2, None, Criteria(difficulty=Difficulty.HARD))
    assert reprint == Task("hibachi", 7, 3, Criteria(), RECIPES[1])


def test_it_reads_the_same_however_it_was_saved(outline_of):
    clean = outline_of(CLEAN)
    assert outline_of(AS_TYPED, "utf-16", "\r\n") == clean
    assert outline_of(json.dumps(yaml.safe_load(CLEAN), indent="\t"), "utf-8-sig") == clean


def test_with_no_puzzles_named_both_games_share_the_count(outline_of):
    shares = [Batch("hanami", 3), Batch("hibachi", 2)]
    assert outline_of("title: 4.10").sources == read_outline([], 5).sources == shares


def test_every_error_is_reported_with_its_line(outline_of):
    text = "titel: x\npaper: a3\npuzzles:\n  - gone.yaml\n  - {generate: hanami, count: 0}\n"
    with pytest.raises(BadInput) as caught:
        outline_of(text + "  - {count: 2}\nchapters:\n  - title: Empty\n")
    causes = {problem.line: problem.cause for problem in caught.value.problems}
    assert list(causes) == [1, 2, 4, 5, 6, 8]
    assert "did you mean `title`" in causes[1]
    assert "gone.yaml" in causes[4]


def test_a_book_has_a_limit(outline_of):
    with pytest.raises(BadInput, match="over the limit of 1,000"):
        outline_of("puzzles: [{generate: hanami, count: 600}, {generate: hibachi, count: 600}]")


def test_the_schema_has_the_readers_keys():
    assert set(SCHEMA["properties"]) == set(BOOK_KEYS)
    assert set(SCHEMA["$defs"]["chapter"]["properties"]) == set(CHAPTER_KEYS)
    assert set(SCHEMA["$defs"]["entry"]["properties"]) == set(ENTRY_KEYS)
    jsonschema.validate(yaml.safe_load(CLEAN), SCHEMA)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"puzzles": [{"count": 2}]}, SCHEMA)


def test_file_names_may_be_listed_with_commas(tmp_path):
    for name in ("a.yaml", "b.yaml", "c, d.yaml"):
        (tmp_path / name).write_text("game: hibachi\nplayers: [red, blue]\n")
    for names, size in (("a.yaml, b.yaml", 2), ("c, d.yaml", 1)):
        (tmp_path / "book.yaml").write_text(
            f"author: Zoe\u0308\npaper: US Letter\npuzzles: {names}\n"
        )
        outline = read_outline([tmp_path / "book.yaml"], 5)
        assert (outline.size, outline.book.paper, outline.book.author) == (
            size,
            "letter",
            "Zoe\u0308",
        )


def test_too_many_entries_are_refused_before_any_is_read(tmp_path):
    (tmp_path / "book.yaml").write_text(f"chapters: {{title: A, puzzles: [{'a.yaml,' * 1001}]}}")
    with pytest.raises(BadInput, match="limit of 1,000 puzzles"):
        read_outline([tmp_path / "book.yaml"], 5)
