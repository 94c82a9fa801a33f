import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from puzzles.game import COMPOSERS, Criteria, composer_for
from puzzles.generating import NEAR_COPY, generate
from puzzles.identity import Task, checked_criteria
from puzzles.recipe import LATEST
from rules import BadInput, load
from tests.puzzles.hanami.composed import composed
from tests.samples import ROOT

QUICK = ("--players", 2, "--difficulty", "medium")


def files_of(folder, game, hash_seed, *flags):
    command = [sys.executable, ROOT / "cli.py", "generate", game, "-o", folder, *map(str, flags)]
    settings = {"PYTHONHASHSEED": str(hash_seed), "XDG_CACHE_HOME": str(folder.parent)}
    subprocess.run(command, env=os.environ | settings, check=True, capture_output=True)
    return {path.stem: path.read_bytes() for path in sorted(folder.iterdir())}


@pytest.mark.parametrize("game", COMPOSERS)
def test_the_bytes_depend_on_the_seed_and_index_alone(tmp_path, game):
    whole = files_of(tmp_path / "a", game, 1, "--seed", 2, "--count", 2, "--jobs", 2, *QUICK)
    first = next(iter(whole))
    parts = files_of(tmp_path / "b", game, 2, "--id", first)
    parts |= files_of(
        tmp_path / "c", game, 3, "--seed", 2, "--start", 1, "--count", 1, "--jobs", 1, *QUICK
    )
    assert len(whole) == 2 and parts == whole


@pytest.mark.parametrize("game", COMPOSERS)
def test_every_id_reads_back(game):
    for theme in [None, *composer_for(game).themes]:
        for asked in ((None, None), (3, "hard")):
            criteria = checked_criteria(game, *asked, theme)
            assert Task.from_id(Task(game, 7, 12, criteria).id) == Task(game, 7, 12, criteria)


@pytest.mark.parametrize("text", ["hanami", "hanami-v9-s1-0001", "go-v1-s1-1", "hanami-v1-s1-1-x"])
def test_a_false_id_is_refused(text):
    with pytest.raises(BadInput):
        Task.from_id(text)


def test_an_impossible_request_ends_and_says_why(gyoji):
    run = gyoji("generate", "hanami", "--theme", "draw-plan", "--difficulty", "easy", "-o", "out")
    assert run.code == 3
    assert "made 0 of 10" in run.err and "cannot be easy" in run.err


def test_near_copies_are_dropped_and_what_was_found_is_kept(gyoji, monkeypatch):
    composer = composer_for("hanami")
    found = next(
        c for c in composer.candidates(Criteria(), 0, Random(1), LATEST) if not isinstance(c, str)
    )
    monkeypatch.setattr(type(composer), "candidates", lambda *_: iter([found]))
    monkeypatch.setattr("puzzles.generating._NEAR_COPIES_IN_A_ROW", 1)
    run = generate("hanami", 3)
    assert len(list(run)) == 1
    assert run.rejections == {NEAR_COPY: 1} and "made 1 of 3" in run.shortfall


def test_the_themes_are_listed(gyoji):
    themes = gyoji("generate", "--list-themes", "--json").json["themes"]
    assert len(themes["hanami"]) >= 10 and len(themes["hibachi"]) >= 8


def test_a_title_comes_once_in_a_run_unless_the_recipe_is_the_first(monkeypatch):
    composer = composer_for("hanami")
    made = [replace(composed(index, recipe=2)[0], title="Twice") for index in (0, 6)]
    monkeypatch.setattr(type(composer), "candidates", lambda _, __, i, *___: made[i : i + 1])
    run = generate("hanami", 2)
    assert len(list(run)) == 1 and run.rejections == {NEAR_COPY: 1}
    assert len(list(generate("hanami", 2, recipe=1))) == 2


def test_the_first_recipe_makes_the_released_run(gyoji):
    run = gyoji("generate", "hanami", "--seed", 1, "--count", 1, "--recipe", 1, "-o", "out")
    name = "hanami-v1-s1-0000.yaml"
    assert run.out.strip().endswith(name)
    assert load(f"out/{name}") == load(ROOT / "tests/released/files/puzzles" / name)
    assert "there is no recipe 9" in gyoji("generate", "hanami", "--recipe", 9, "-o", "out").err
