"""The grades, against solvers that really are restricted, and the themes against real searches."""

from dataclasses import replace

import pytest

from puzzles.game import Criteria
from puzzles.hanami.grade.difficulty import REACH, effort, grade, grade_of_turn, interlocked
from puzzles.hanami.grade.themes import ABILITY_THEMES, TILE_THEMES
from puzzles.puzzle import Difficulty
from rules.hanami.engine.state import State
from rules.hanami.notation import read_actions
from rules.hanami.steps import spaces_of
from rules.record import load, loads
from solver.hanami.answer import identity
from solver.hanami.played_turn import play_turn, turns_of
from solver.hanami.search import first_solutions, only_solution
from tests.puzzles.hanami.composed import RUN, composed
from tests.samples import DATA

TWO_PARKS_APART = """\
game: hanami
board:
  map: |
    . 1 . - . 1 . .
    - ~ - - - - - -
players: [blue, green]
partial: true
tokens: {B1: [rice], F1: [rice]}
tiles: {A1: green rice 2, E1: green cat 3, H1: green rice 4}
hands: {blue: [cat 1, cover, copy, boat 1]}
"""


def wins_within(position, reach):
    """Try every turn of at most this effort that puts no boat out of sight of the live parks."""
    board, seen = position.board, set()
    gaps = [space for space in board.land if space not in position.tiles]
    sight = {near for space in (*position.tokens, *gaps) for near in board.neighbours[space]}
    far = set(board.water) - sight

    def visit(state, actions):
        if state.fresh:
            ended = state.copy()
            ended.finish_turn()
            if ended.winners() == (position.to_move,):
                return True
        for action in state.legal_actions() if effort(actions) < reach else ():
            turn = (*actions, action)
            if (
                effort(turn) > reach
                or far.intersection(spaces_of(action))
                or identity(turn) in seen
            ):
                continue
            seen.add(identity(turn))
            after = state.copy()
            after.apply(action)
            if visit(after, turn):
                return True
        return False

    return visit(State(replace(position, piles={position.to_move: ()})), ())


@pytest.mark.parametrize("index", RUN)
def test_the_grade_is_the_first_solver_that_finds_a_win(index):
    candidate, solution, study = composed(index)
    finders = (name for name, reach in REACH.items() if wins_within(candidate.position, reach))
    unaided = Difficulty.HARD if solution.is_plan else Difficulty.EXPERT
    loose = interlocked(turns_of(candidate.position, solution)[0]) < 3
    assert study.difficulty is next(finders, Difficulty.HARD if loose else unaided)


@pytest.mark.parametrize("name", ["01", "02", "03"])
def test_an_expert_puzzle_has_three_actions_that_depend_on_each_other(name):
    position = load(DATA / "hanami" / f"puzzle-{name}.yaml").position
    solution = only_solution(position)
    assert interlocked(turns_of(position, solution)[0]) >= 3
    assert grade(position, solution) is Difficulty.EXPERT


@pytest.mark.parametrize("theme", [*TILE_THEMES, *ABILITY_THEMES])
def test_without_the_tool_of_its_theme_a_puzzle_cannot_be_won(theme):
    position = composed(1, Criteria(theme=theme))[0].position
    hero = position.to_move
    hand = tuple(tile for tile in position.hands[hero] if tile.kind is not TILE_THEMES.get(theme))
    abilities = {} if theme in ABILITY_THEMES else position.abilities
    weaker = replace(position, hands={hero: hand}, abilities=abilities)
    assert first_solutions(weaker, 1) == ((), True)


@pytest.mark.parametrize(
    ("turn", "expected"),
    [
        ("cat 1 at C1, cover at C1, copy at G1 facing H1", Difficulty.HARD),
        ("cat 1 at C1, cover at C1, boat 1 at B2, copy at G1 facing H1", Difficulty.EXPERT),
    ],
)
def test_a_long_turn_is_only_hard_if_it_falls_into_unrelated_pairs(turn, expected):
    position = loads(TWO_PARKS_APART, "p.yaml").position
    turn = play_turn(position, read_actions(turn, position))
    assert turn.parks == ["B1", "F1"] and effort(turn.actions) > REACH[Difficulty.HARD]
    assert grade_of_turn(turn) is expected
