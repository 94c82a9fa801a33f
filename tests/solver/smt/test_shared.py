"""All that the Z3 side takes from `rules`. A new name must be data: see docs/proofs.md."""

import ast
import re
import sys
from dataclasses import fields, replace
from pathlib import Path
from random import Random

import pytest

import solver
from rules.game import game_named
from rules.hanami.abilities import Ability, Card
from rules.hanami.board import Board, Layout
from rules.hanami.model import Position as HanamiPosition
from rules.hanami.tiles import TileSet
from rules.hibachi.components import Components
from rules.hibachi.model import Position as HibachiPosition
from rules.hibachi.table import Point, Polygon, Table
from solver.budget import Budget
from solver.hanami.smt import ruling as hanami
from solver.hanami.smt import solving
from solver.hibachi.smt import forcing, hole, readings
from solver.hibachi.smt import ruling as hibachi

SHARED = {
    "rules": "limits",
    "rules.errors": "BadStep NoVerdict",
    "rules.game": "game_named",
    "rules.reading.words": "one_of",
    "rules.record": "Record",
    "rules.ruling": "Award Choice Event Fact Illegal Ruling",
    "rules.hanami": "steps",
    "rules.hanami.abilities": "CARDS",
    "rules.hanami.board": "Board Direction Layout Space Terrain board_from_map",
    "rules.hanami.box": "HanamiBox",
    "rules.hanami.model": "Ability Options Placed Position",
    "rules.hanami.notation": "describe",
    "rules.hanami.steps": "Action Dango Move Pass Place Turn",
    "rules.hanami.tiles": "Kind TOKENS Tile TileSet Token",
    "rules.hibachi": "steps",
    "rules.hibachi.components": """
        BONUS_INGREDIENT BONUS_THROW BOWLS CHIP_VALUES Chip Components Edition HEAD_CHEF MISS OUT
        RECIPE_CARDS RESERVE Recipe default_components recipe_of recipe_text""",
    "rules.hibachi.model": "Options Phase Position Progress Stage",
    "rules.hibachi.steps": """
        Buy Cook Deal Decline DeclineThrow Keep Knock Open Outcome Reserve Sell Show Step Stop TABLE
        Throw""",
    "rules.hibachi.table": "Circle Outline Point Polygon Table",
}
WITH_METHODS = (HanamiPosition, Board, Layout, TileSet, HibachiPosition, Components, Table, Polygon)


def imports_of_the_z3_side():
    for path in Path(solver.__file__).parent.glob("**/smt/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{each.name}" for each in node.names)
            elif isinstance(node, ast.Import):
                yield from (each.name for each in node.names)


def test_the_z3_side_imports_just_the_listed_names():
    found = {name for name in imports_of_the_z3_side() if name.split(".")[0] == "rules"}
    assert found == {f"{at}.{name}" for at, names in SHARED.items() for name in names.split()}


@pytest.fixture
def read_by_z3(monkeypatch):
    """Each attribute of the model that the Z3 side reads, with its class."""
    read = set()

    def spy(self, name):
        if re.match(r"solver\.(\w+\.)?smt\.", sys._getframe(1).f_globals.get("__name__", "")):
            read.add((type(self), name))
        return object.__getattribute__(self, name)

    for model in (*WITH_METHODS, Card):
        monkeypatch.setattr(model, "__getattribute__", spy)
    return read


def test_the_z3_side_reads_fields_and_nothing_that_is_worked_out(read_by_z3):
    start, play = game_named("hanami").random_game(2, Random(1), False)
    start = replace(start, abilities={start.to_move: Ability.RAINY_DAY})
    hanami.rule(start, play[:2], Budget())
    solving.find(start, 1, Budget())
    start, play = game_named("hibachi").random_game(2, Random(1), False)
    hibachi.rule(start.with_unlisted_deck(), play[:30], Budget())
    forcing.Prover(start, Budget()).openings()
    hole.landings(start.table, [Point(1, 1)], Budget())
    readings.example("bonus_chip", Budget())
    assert {HanamiPosition, Board, HibachiPosition, Table} <= {model for model, _ in read_by_z3}
    beyond = {name for model, name in read_by_z3 if name not in [it.name for it in fields(model)]}
    assert beyond - {"__class__"} - {"use"} == {"deck_is_unlisted"}
