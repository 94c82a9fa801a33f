from dataclasses import replace
from itertools import combinations
from math import dist
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from rules.drawing import to_png
from rules.hanami.engine.state import State
from rules.hanami.game import GAME
from rules.hanami.model import Ability
from rules.hanami.notation import read_actions
from rules.hanami.steps import spaces_of
from rules.hanami.views.picture.position import draw
from rules.hanami.views.picture.puzzle import ROOM, solution_diagram
from rules.hanami.views.picture.sheet import HEX_HEIGHT, focused_sheet
from rules.record import load, loads
from solver.budget import Budget
from solver.game import solver_for
from solver.solving import Engine

DATA = Path(__file__).parents[3] / "data" / "hanami"

FAR_APART = """
game: hanami
board: nihon
players: [blue, green, yellow, red]
tokens: {B3: [rice], P8: [blossom], AC6: [lantern]}
tiles: {U7: blue rice 4, H4: blue cat 1, K5: green rice 2, Q8: green copy facing R8}
hands: {blue: [%s]}
abilities: {blue: %s}
"""


def words(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter() if node.tag.endswith("text")]


def lit(position):
    return {spot.space for spot in focused_sheet(position, ROOM).spots if not spot.faded}


def far_apart(hand="cat 2", ability="torii"):
    return loads(FAR_APART % (hand, ability)).position


def test_the_picture_names_every_space_in_play_and_no_other():
    position = load(DATA / "puzzle-01.yaml").position
    named = set(words(draw(position))) & position.board.layout.spaces.keys()
    assert named == set(position.board.terrain)
    assert to_png(draw(position), scale=0.2).startswith(b"\x89PNG")


def test_a_name_stays_text():
    name = "<script>]]>&"
    record = loads(f"game: hanami\nboard: nihon\nplayers: ['{name}', b]")
    assert name in words(draw(record.position))


def test_the_picture_does_not_show_the_order_of_a_pile():
    position = load(DATA / "puzzle-01.yaml").position
    turned = {player: pile[::-1] for player, pile in position.piles.items()}
    assert draw(position) == draw(replace(position, piles=turned))


def test_parks_far_apart_get_panels_at_full_size():
    sheet = focused_sheet(far_apart(), ROOM)
    assert len(sheet.panels) == 3
    assert sheet.scale_in(ROOM) == 1
    assert all(dist(a[1:3], b[1:3]) > HEX_HEIGHT - 1 for a, b in combinations(sheet.spots, 2))


def test_only_the_parks_and_what_counts_there_are_lit():
    position = far_apart()
    rings = {space for park in position.tokens for space in position.board.neighbours[park]}
    assert lit(position) == {*position.tokens, *rings, "R8"}


@pytest.mark.parametrize(
    ("hand", "ability", "more", "not_more"),
    [
        ("move", "torii", "U7", "H4"),
        ("copy", "torii", "O7", "U7"),
        ("cat 2", "bicycle", "O7", "U7"),
    ],
)
def test_some_tiles_and_abilities_reach_further(hand, ability, more, not_more):
    assert more in lit(far_apart(hand, ability)) - lit(far_apart())
    assert not_more not in lit(far_apart(hand, ability))


def test_a_unique_solution_never_leaves_the_lit_spaces():
    checked = 0
    for seed in range(0, 40, 3):
        start, play = GAME.random_game(2 + seed % 3, Random(seed), False)
        state = State(start)
        for turn in play[:-1]:
            state.play(turn)
        position = state.position()
        if None in position.hands.get(position.to_move, (None,)):
            continue
        for ability in Ability:
            trial = replace(position, abilities={position.to_move: ability})
            solved = solver_for("hanami").solve(trial, Engine.RULES, 2, Budget())
            if solved.unique:
                used = {space for a in solved.solutions[0].actions for space in spaces_of(a)}
                assert used <= lit(trial), (seed, ability)
                checked += 1
    assert checked >= 3


def test_a_solution_numbers_both_ends_of_each_action():
    position = far_apart("move")
    actions = read_actions("torii rice B3 with blossom P8, move U7 to B4", position)
    svg = solution_diagram(position, actions).svg()
    assert words(svg)[-4:] == ["1", "1", "2", "2"]
    assert {"U7", "B4", "B3", "P8"} <= set(words(svg))
