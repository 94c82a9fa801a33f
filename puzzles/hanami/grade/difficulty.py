"""The four grades, each defined by the simplest solver that finds the win.

Each solver tries every turn up to some effort. An action counts one, and a special action (an
ability, or a copy, move, cover or draw tile) counts two. Every winning turn of a unique position
contains its solution, so a solver finds a win exactly if the solution is within its reach.
"""

from puzzles.hanami.actions import special_of
from puzzles.puzzle import Difficulty
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.model import Position
from rules.hanami.steps import Action, spaces_of
from solver.hanami.answer import Solution
from solver.hanami.played_turn import PlayedTurn, turns_of

REACH = {Difficulty.EASY: 2, Difficulty.MEDIUM: 3, Difficulty.HARD: 4}
_INTERLOCKED = 3


def effort(actions: tuple[Action, ...]) -> int:
    return sum(2 if special_of(action) else 1 for action in actions if action != steps.Pass())


def grade(position: Position, solution: Solution) -> Difficulty:
    """A solution's grade. The `hard` solver also finds plans, and takes unrelated parks singly."""
    return Difficulty.HARD if solution.is_plan else grade_of_turn(turns_of(position, solution)[0])


def grade_of_turn(turn: PlayedTurn) -> Difficulty:
    for difficulty, reach in REACH.items():
        if effort(turn.actions) <= reach:
            return difficulty
    return Difficulty.EXPERT if interlocked(turn) >= _INTERLOCKED else Difficulty.HARD


def interlocked(turn: PlayedTurn) -> int:
    """The size of the largest group of actions that are linked by the parks that they decide."""
    groups: list[tuple[int, set[Space]]] = []  # how many actions, and their parks
    for action in turn.actions:
        size, parks = 1, _parks_decided(turn, action)
        for group in [group for group in groups if group[1] & parks]:
            groups.remove(group)
            size, parks = size + group[0], parks | group[1]
        groups.append((size, parks))
    return max((size for size, _ in groups), default=0)


def _parks_decided(turn: PlayedTurn, action: Action) -> set[Space]:
    changed = set(spaces_of(action))
    neighbours = turn.position.board.neighbours
    return {
        contest.park
        for contest in turn.contests
        if changed.intersection(
            [contest.park, *neighbours[contest.park], *(t.faced_space for t in contest.touching)]
        )
    }
