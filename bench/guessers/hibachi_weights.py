"""Computes the weights by which the Hibachi composer draws its wrong aims.

`python -m bench.guessers.hibachi_weights` writes them afresh, which changes every recipe 2 puzzle.
They are the weights under which each tell averages nothing over a large run, in each group.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from puzzles.hibachi.compose.composer import candidates
from puzzles.hibachi.compose.look_alikes import line_ups
from puzzles.hibachi.compose.shaping import PLANNED
from puzzles.hibachi.compose.tells import TELLS, WEIGHTS_FILE, Tells, group_of
from puzzles.hibachi.grade.difficulty import Judged
from puzzles.hibachi.grade.gate import winning_throws
from puzzles.identity import Task, checked_criteria
from puzzles.workers import in_order
from rules.hibachi.model import Position
from rules.writing import write_atomically
from solver.budget import Budget
from solver.hibachi.search import Search

Numbers = NDArray[np.float64]
Measured = tuple[str, Numbers]  # a group of puzzles, and a row of tells for each line-up

_SEED = 1_000  # not one that the guessers are scored on
_PUZZLES = {"prototype": 800, "retail": 600}
_SHRINKAGE = 0.5  # keeps the weight of a rare look from following a few puzzles
_MOST_STEPS = 100
_HEADING = "# Computed by `python -m bench.guessers.hibachi_weights`. Do not edit."


def measured(puzzle: Position, random: Random) -> Measured:
    """The tells of the line-ups that this puzzle could have had."""
    (solution,) = winning_throws(Search(puzzle), puzzle)
    grade, planned = Judged(puzzle, solution, Budget()).difficulty, puzzle.aims[solution.aim]
    # A bonus throw needs one of the other aims.
    others = ({name: aim} for name, aim in puzzle.aims.items() if name != solution.aim)
    bare = (replace(puzzle, aims={PLANNED: planned, **more}) for more in ({}, *others))
    wins = (it for it in bare if Search(it).always_wins(solution.chip, planned.outcomes))
    position = next(wins, replace(puzzle, aims={}))
    found = line_ups(position, solution.chip, grade, random, Budget()) if position.aims else []
    tells = Tells(position, solution.chip)
    return group_of(puzzle.components.edition, grade), np.array([tells.of(aims) for aims in found])


def fitted(puzzles: Sequence[Numbers]) -> Numbers:
    """The weights that bring the tells' sums to nothing, by Newton's method."""
    weights = np.zeros(puzzles[0].shape[1])
    for _ in range(_MOST_STEPS):
        sums, slopes = -_SHRINKAGE * weights, _SHRINKAGE * np.eye(len(weights))
        for tells in puzzles:
            odds = np.exp(-tells @ weights)
            chances = odds / odds.sum()
            mean = chances @ tells
            sums += mean
            slopes += (tells.T * chances) @ tells - np.outer(mean, mean)
        step = np.linalg.solve(slopes, sums)
        weights += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 0.001:
            break
    return weights


def weights_text(puzzles: Iterable[Measured]) -> str:
    groups = defaultdict[str, list[Numbers]](list)
    for group, tells in puzzles:
        if len(tells):
            groups[group].append(tells)
    lines = [_HEADING]
    for group in sorted(groups):
        weights = zip(TELLS, fitted(groups[group]), strict=True)
        lines += (f"{group}:", *(f"  {tell}: {weight:z.1f}" for tell, weight in weights))
    return "".join(f"{line}\n" for line in lines)


def _composed_and_measured(task: Task) -> Measured | None:
    random = Random(task.id)
    results = candidates(task.criteria, task.index, random, task.recipe)
    return next((measured(it.position, random) for it in results if not isinstance(it, str)), None)


def main() -> None:
    tasks = (
        Task("hibachi", _SEED, index, checked_criteria("hibachi", None, None, None, None, edition))
        for edition, count in _PUZZLES.items()
        for index in range(count)
    )
    puzzles = in_order(_composed_and_measured, tasks, os.cpu_count() or 1)
    write_atomically(WEIGHTS_FILE, weights_text(filter(None, puzzles)))


if __name__ == "__main__":
    main()
