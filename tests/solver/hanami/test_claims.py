import json

import pytest

from rules.errors import BadInput
from rules.record import loads
from solver.budget import Budget
from solver.hanami.answer import read_answer
from solver.hanami.search import solutions
from solver.hanami.solve import refute, same_answer

START = "game: hanami\nplayers: [blue, green]\nties: [rice, rice, rice]\npartial: true\n"
TURN = """
board: {map: "~ 1 . - . 1 ."}
tokens: {B1: [rice], F1: [blossom]}
hands: {blue: [rice 2, rice 3, boat 1, cat 1]}
tiles: {A1: green boat 2}
collected: {blue: {lantern: 1}}
abilities: {blue: torii}
"""
PLAN = """
board: {map: "1 . - . ~"}
tokens: {A1: [lantern]}
hands: {blue: [draw, boat 1]}
piles: {blue: [rice 2, rice 3]}
collected: {blue: {lantern: 2, rice: 1}}
abilities: {blue: takoyaki}
"""
KEPT = """
board: {map: "1 . - . ."}
tokens: {A1: [lantern]}
tiles: {E1: blue copy facing nw}
hands: {blue: [move]}
collected: {blue: {lantern: 2}}
options: {moved_copy: keep-direction}
"""


def claim(body, solution):
    record = loads(f"{START}{body}solution: {json.dumps(solution)}\n")
    return record.position, read_answer(record.notes["solution"], record.position)


@pytest.mark.parametrize(
    ("body", "written"),
    [
        (TURN, "rice 2 at C1"),
        (TURN, ["rice 2 at C1"]),
        (KEPT, "move E1 to B1"),
        (KEPT, "move E1 to B1 facing A1"),
        (PLAN, "draw at D1"),
        (PLAN, "draw at D1, rice 3 at B1"),
        (PLAN, "rice 3 at B1, draw at D1 drawing rice 3"),
        (PLAN, {"actions": "draw at D1", "then": {"rice 2": ["boat 1 at E1", "rice 2 at B1"]}}),
    ],
)
def test_a_right_claim_is_one_of_the_solutions(body, written):
    position, claimed = claim(body, written)
    assert sum(same_answer(position, claimed, each) for each in solutions(position)) == 1
    assert refute(position, claimed, Budget()) is None


@pytest.mark.parametrize(
    ("body", "written", "why"),
    [
        (TURN, "rice 2 at C1, rice 3 at E1", "breaks the rule `one-normal` at `rice 3 at E1`"),
        (TURN, "pass", "breaks the rule `must-place`"),
        (TURN, "rice 3 at C1", "is still free [end]. Blue takes the rice at B1 (3 to 2)."),
        (TURN, "cat 1 at E1, rice 2 at C1", "`cat 1 at E1` can be left out"),
        (TURN.replace("{lantern: 1}", "{}"), "rice 2 at C1", "blue and green share the victory"),
        (TURN.replace("blue: {lan", "green: {lan"), "rice 2 at C1", "green wins by 1 point to 0"),
        (KEPT, "move E1 to D1 facing E1", "breaks the rule `copy-aim`"),
        (PLAN, "draw at B1", "Whatever the draw brings, nothing wins after `draw at B1`."),
        (PLAN, "draw at E1", "breaks the rule `terrain`"),
        (PLAN, "takoyaki rice for rice, draw at D1", "The ability is not needed"),
        (PLAN, "draw at D1; if rice 2: boat 1 at E1", "`rice 2`, it does not end the game"),
        (PLAN, "draw at D1; if cat 4: cat 4 at B1", "No `cat 4` is left"),
        (PLAN, {"actions": "boat 1 at E1", "then": {"rice 2": []}}, "It is no plan"),
        (PLAN.replace("boat 1", "blossom 2"), "draw at D1", "need not wait for the draw"),
    ],
)
def test_a_wrong_claim_is_explained(body, written, why):
    position, claimed = claim(body, written)
    assert why in refute(position, claimed, Budget())
    assert not any(same_answer(position, claimed, each) for each in solutions(position))


@pytest.mark.parametrize("body", [TURN, PLAN])
def test_each_written_form_reads_back(body):
    for solution in solutions(loads(START + body).position):
        for written in (str(solution), solution.to_file(), solution.to_json()):
            assert claim(body, written)[1].to_json() == solution.to_json()


def test_order_and_the_direction_of_a_swap_do_not_matter():
    _, one = claim(TURN, "torii rice B1 with blossom F1, cat 1 at C1")
    _, other = claim(TURN, ["cat 1 at C1", "torii blossom F1 with rice B1"])
    assert len({one, other}) == 1
    assert claim(TURN, "pass")[1].size == 0


def test_a_claim_without_actions_is_bad_input():
    with pytest.raises(BadInput, match="needs its actions"):
        claim(PLAN, {"then": {"rice 2": "rice 2 at B1"}})
