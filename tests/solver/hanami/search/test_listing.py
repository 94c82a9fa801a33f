from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from rules.errors import BadInput, NoVerdict
from rules.hanami.model import Ability
from rules.hanami.tiles import Kind, Tile, TileSet
from rules.record import load, loads
from solver.budget import Budget
from solver.hanami.search import first_solutions, only_solution, solutions
from solver.hanami.search.replay import wins
from tests.solver.hanami.search.compare import compare, survey
from tests.solver.hanami.search.small import boxed_position, drawing_position, small_position

HARD = Path(__file__).parents[3] / "data" / "hard" / "hanami"


def texts(rows, **keys):
    """The solutions of a cut-out with three tokens tied, checked against plain enumeration."""
    keys = {"ties": "[rice, rice, rice]", "partial": "true", **keys}
    grid = "".join(f"\n    {row}" for row in rows)
    rest = "\n".join(f"{key}: {value}" for key, value in keys.items())
    text = f"game: hanami\nplayers: [blue, green]\nboard:\n  map: |{grid}\n{rest}\n"
    return [str(solution) for solution in compare(loads(text).position, 100_000)]


AHEAD = "{blue: {lantern: 2}}"


def test_it_lists_what_plain_enumeration_lists():
    seen = survey(small_position, range(250), 400)
    assert seen["positions"] > 200
    assert seen["winnable"] > 60
    assert all(seen[kind] for kind in ("Pass", "Move", "SwapTokens", "Dango", "Bicycle"))


def test_it_lists_the_plans_that_plain_enumeration_lists():
    assert survey(drawing_position, range(100), 200)["plans"] >= 5


def test_it_lists_what_plain_enumeration_lists_with_any_box():
    seen = survey(boxed_position, range(80), 400)
    assert seen["winnable"] > 15
    assert seen["Dango"]


def test_a_move_may_only_take_strength_away():
    found = texts(
        [". 1 ~ - ."],
        tokens="{B1: [rice]}",
        tiles="{A1: blue rice 4}",
        hands="{blue: [move]}",
        collected=AHEAD,
    )
    assert found == ["move A1 to E1"]


def test_a_tile_far_from_any_park_counts_through_a_rivals_copy():
    found = texts(
        ["~ 1 . . ."],
        tokens="{B1: [rice]}",
        tiles="{A1: blue boat 2, C1: green copy facing D1}",
        hands="{blue: [rice 2, rice 3]}",
        collected=AHEAD,
    )
    assert found == ["rice 2 at D1"]


def test_a_bicycle_opens_a_park_that_would_lose_the_game():
    found = texts(
        ["1 . . - 1 ."],
        tokens="{A1: [lantern], E1: [blossom]}",
        tiles="{B1: green lantern 4}",
        hands="{blue: [rice 2]}",
        collected="{blue: {lantern: 1}}",
        abilities="{blue: bicycle}",
    )
    assert found == [f"bicycle B1 to C1, rice 2 at {space}" for space in ("B1", "F1")]


def test_a_far_ability_counts_where_a_move_needs_it():
    found = texts(
        ["1 . - . . ."],
        tokens="{A1: [rice]}",
        tiles="{D1: blue lantern 2, E1: green lantern 3, F1: green rice 3}",
        hands="{blue: [move]}",
        collected=AHEAD,
        abilities="{blue: green-tea}",
    )
    assert found == ["move D1 to B1", "green-tea D1 with E1, move E1 to B1"]


def test_rainy_day_can_force_the_pass_that_ends_the_game():
    found = texts(
        ["1 . . . ."],
        tokens="{A1: [rice]}",
        tiles="{E1: blue rice 2}",
        hands="{blue: [move]}",
        collected=AHEAD,
        abilities="{blue: rainy-day}",
        passes=1,
    )
    assert found == ["rainy-day E1, pass"]


@pytest.mark.parametrize(
    ("pile", "expected"),
    [
        ("[rice 2]", ["draw at D1, rice 2 at B1"]),
        ("[rice 2, rice 3]", ["draw at D1; if rice 2: rice 2 at B1; if rice 3: rice 3 at B1"]),
        ("[rice 2, lantern 3]", []),
    ],
)
def test_a_draw_gives_a_solution_a_plan_or_nothing(pile, expected):
    found = texts(
        ["1 . - ."],
        tokens="{A1: [lantern]}",
        hands="{blue: [draw]}",
        piles=f"{{blue: {pile}}}",
        collected=AHEAD,
    )
    assert found == expected


@pytest.mark.parametrize("path", sorted(HARD.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_hard_positions(path):
    record = load(path)
    first, _ = first_solutions(record.position, 1)
    assert bool(first) == (record.notes["expect"].plain()["winnable"] == "true")
    assert all(wins(record.position, solution.actions) for solution in first)


def test_a_cut_list_is_a_prefix_and_knows_if_it_is_whole():
    position = next(
        position
        for position in map(small_position, range(200))
        if 3 <= len(list(solutions(position))) <= 10
    )
    every = tuple(solutions(position))
    for limit in range(len(every) + 2):
        assert first_solutions(position, limit) == (every[:limit], limit >= len(every))
    assert only_solution(position) is None


def test_the_order_of_a_files_lines_does_not_show():
    position = load(HARD / "hard-02.yaml").position
    tokens, tiles = (dict(reversed(part.items())) for part in (position.tokens, position.tiles))
    one, other = (
        [str(solution) for solution in islice(solutions(each), 30)]
        for each in (position, replace(position, tokens=tokens, tiles=tiles))
    )
    assert len(one) == 30
    assert one == other


def test_running_out_of_time_is_no_verdict():
    position = replace(load(HARD / "hard-01.yaml").position, abilities={"blue": Ability.BICYCLE})
    with pytest.raises(NoVerdict):
        first_solutions(position, 1, Budget(deadline=0.0))


def test_a_tile_set_that_no_file_could_give_is_refused():
    position = replace(small_position(0), tile_set=TileSet((Tile(Kind.MOVE, fast=True),)))
    with pytest.raises(BadInput, match="a move tile never fast"):
        first_solutions(position, 1)


@pytest.mark.parametrize(("near", "far"), [("lantern", "rice"), ("rice", "lantern")])
def test_a_plan_may_open_with_a_swap_of_either_order(near, far):
    found = texts(
        [". 1 . - . 2 . - . 1 .", "- - - - - . - - - . -"],
        tokens=f"{{B1: [{near}], F1: [{far}, blossom], J1: [{near}]}}",
        hands="{blue: [draw]}",
        piles="{blue: [cat 2, cat 3]}",
        abilities="{blue: torii}",
        ties="[]",
        partial="false",
    )
    assert f"torii {near} B1 with {far} F1, draw at A1" in [plan.split(";")[0] for plan in found]
