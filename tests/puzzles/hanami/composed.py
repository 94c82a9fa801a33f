"""Puzzles straight from the composer, made once for all of the tests."""

from functools import cache
from random import Random

from puzzles.game import Criteria
from puzzles.hanami.game import COMPOSER
from puzzles.recipe import RECIPES
from solver.budget import Budget
from solver.hanami.search import only_solution

RUN = range(8)


@cache
def composed(index, criteria=Criteria(), recipe=1):  # noqa: B008
    """The candidate, its solution and its study."""
    found = COMPOSER.candidates(criteria, index, Random(index), RECIPES[recipe])
    candidate = next(item for item in found if not isinstance(item, str))
    solution = only_solution(candidate.position)
    return candidate, solution, COMPOSER.study(candidate.position, solution, Budget())
