"""The ways of composing that ids name: `v1`, `v2` and so on."""

from dataclasses import dataclass

from rules.english import listed
from rules.errors import BadInput


@dataclass(frozen=True)
class Recipe:
    """What a composer does differently from one version of the ids to the next.

    A released recipe never changes. To make an id give another puzzle, add a recipe.
    """

    number: int
    decoys: bool  # wrong answers look as good as the right one, so that it cannot be guessed
    varied: bool  # no two puzzles of a run share a title, or a local position up to symmetry


RECIPES = {1: Recipe(1, decoys=False, varied=False), 2: Recipe(2, decoys=True, varied=True)}
LATEST = RECIPES[max(RECIPES)]


def recipe_numbered(number: int) -> Recipe:
    if number not in RECIPES:
        raise BadInput(f"there is no recipe {number}; there are {listed(map(str, RECIPES))}")
    return RECIPES[number]
