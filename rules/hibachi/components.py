"""What is in the box: chips, spaces, cards and recipes. Data only."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from pathlib import Path

from rules.reading.document import read_data
from rules.reading.words import fold, one_of

DATA = Path(__file__).parent / "data"

CHIP_VALUES = (100, 200, 300, 400, 500, 600)
BOWLS = 9
RECIPE_CARDS = 3
RECIPES_TO_WIN = 3

# By the number of players. The retail edition has its own menu and deal: see `Components`.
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


class Edition(StrEnum):
    PROTOTYPE = "prototype"
    RETAIL = "retail"


def edition_named(typed: str) -> Edition:
    return Edition(one_of("edition", fold(typed).removesuffix(" edition"), Edition))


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
    edition: Edition = Edition.PROTOTYPE
    # Only the retail edition sets the rest.
    chilies: int = 0  # in all, held or not
    chilies_per_card: int = 2  # how many stand for one ingredient
    market: int | None = None  # cards in each deal; None: by the number of players
    menu: int | None = None  # recipes in a full menu; None: by the number of players

    def market_deal(self, players: int) -> int:
        return self.market or MARKET_DEAL[players]

    def menu_size(self, players: int) -> int:
        return self.menu or MENU_SIZE[players]

    @property
    def landings(self) -> tuple[str, ...]:
        """The 14 spaces on the board."""
        return (*self.ingredients, *ACTIONS, MISS)

    @property
    def spaces(self) -> tuple[str, ...]:
        return (*self.landings, OUT)


@cache
def default_components(edition: Edition = Edition.PROTOTYPE) -> Components:
    data = read_data(DATA / "components.yaml")
    prototype = Components(
        ingredients=tuple(data["ingredients"]),
        cards=dict.fromkeys(data["ingredients"], data["cards"]),
        recipes=tuple(recipe_of(recipe.split("+")) for recipe in data["recipes"]),
        money=data["money"],
    )
    if edition is Edition.RETAIL:
        return replace(prototype, edition=edition, **data["retail"])
    return prototype


def space_name(space: str) -> str:
    """`head chef` for `head-chef`. Any other name, an aim's too, stays as it is."""
    return space.replace("-", " ") if space in ACTIONS else space
