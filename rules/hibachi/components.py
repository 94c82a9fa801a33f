"""What is in the box: chips, spaces, cards and recipes. Data only."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rules.reading.document import read_data

DATA = Path(__file__).parent / "data"

CHIP_VALUES = (100, 200, 300, 400, 500, 600)
BOWLS = 9
RECIPE_CARDS = 3
RECIPES_TO_WIN = 3

# By the number of players.
THROWS = {2: 4, 3: 4, 4: 3}
MENU_SIZE = {2: 2, 3: 2, 4: 3}
MARKET_DEAL = {2: 4, 3: 5, 4: 6}

BONUS_THROW = "bonus-throw"
BONUS_INGREDIENT = "bonus-ingredient"
RESERVE = "reserve"
HEAD_CHEF = "head-chef"
ACTIONS = (BONUS_THROW, BONUS_INGREDIENT, RESERVE, HEAD_CHEF)  # in the order of resolving
MISS = "miss"
OUT = "out"

Recipe = tuple[str, ...]  # three ingredients, sorted; one may be repeated


def recipe_of(ingredients: Iterable[str]) -> Recipe:
    return tuple(sorted(ingredients))


def recipe_text(recipe: Recipe) -> str:
    return "+".join(recipe)


@dataclass(frozen=True)
class Chip:
    owner: str
    value: int | None  # None: face down, and its value is not known

    def __str__(self) -> str:
        return f"{self.owner} {self.value or '?'}"


@dataclass(frozen=True)
class Components:
    """The parts of the box that a file can replace."""

    ingredients: tuple[str, ...]  # always nine, one for each bowl
    cards: Mapping[str, int]  # of each ingredient
    recipes: tuple[Recipe, ...]  # used only to deal new games
    money: int

    @property
    def landings(self) -> tuple[str, ...]:
        """The 14 spaces on the board."""
        return (*self.ingredients, *ACTIONS, MISS)

    @property
    def spaces(self) -> tuple[str, ...]:
        return (*self.landings, OUT)


@cache
def default_components() -> Components:
    data = read_data(DATA / "components.yaml")
    return Components(
        ingredients=tuple(data["ingredients"]),
        cards=dict.fromkeys(data["ingredients"], data["cards"]),
        recipes=tuple(recipe_of(recipe.split("+")) for recipe in data["recipes"]),
        money=data["money"],
    )
