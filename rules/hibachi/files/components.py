"""The `components` key: a file's own ingredients, card counts, recipes and starting money."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules import limits
from rules.english import quoted
from rules.errors import BadInput
from rules.hibachi.components import (
    BOWLS,
    RECIPE_CARDS,
    Components,
    Edition,
    Recipe,
    default_components,
    edition_named,
    recipe_of,
    recipe_text,
)
from rules.hibachi.vocabulary import KEYWORDS, Vocabulary, named, spellings
from rules.reading.node import Fields, Node
from rules.reading.words import fold

# The keys that only the retail edition has, and the least and most of each.
RETAIL_KEYS = {"market": (1, 12), "menu": (1, 6), "chilies": (0, 99), "chilies_per_card": (1, 9)}
KEYS = ("ingredients", "cards", "recipes", "money", *RETAIL_KEYS)

_NAME = re.compile(r"[^\W\d_]+(?:[ -][^\W\d_]+){0,3}")
_MOST_OF_A_KIND = limits.CARDS // BOWLS


def read_edition(node: Node) -> Edition:
    return edition_named(node.text())


def read_components(fields: Fields, usual: Components) -> Components:
    """`usual`, with what the fields under `components` replace."""
    box = with_ingredients(usual, fields["ingredients"].read(_ingredients, usual.ingredients))
    for key in filter(RETAIL_KEYS.__contains__, fields):
        with fields[key].checked():
            count: dict[str, Any] = {key: fields[key].number(*RETAIL_KEYS[key])}
            if usual.edition is Edition.RETAIL:
                box = replace(box, **count)
            else:
                fields[key].warn(f"`{key}` does nothing without `edition: retail`")
    words = Vocabulary((), box)
    return replace(
        box,
        cards=fields["cards"].read(lambda found: _cards(found, words), box.cards),
        recipes=fields["recipes"].read(lambda found: read_recipes(found, words), box.recipes),
        money=fields["money"].read(lambda found: found.number(0, limits.MONEY), box.money),
    )


def write_components(box: Components) -> dict[str, Any]:
    return {
        "ingredients": list(box.ingredients),
        "cards": dict(box.cards),
        "recipes": [recipe_text(recipe) for recipe in box.recipes],
        "money": box.money,
        **{key: getattr(box, key) for key in RETAIL_KEYS if box.edition is Edition.RETAIL},
    }


def read_recipes(node: Node, words: Vocabulary) -> tuple[Recipe, ...]:
    """Recipes, each as a text or as a list of its ingredients."""
    items = node.phrases()
    if len(items) > limits.CARDS:
        raise BadInput(f"has {len(items):,} recipes; the limit is {limits.CARDS}")

    if len(items) == RECIPE_CARDS and all(
        item.is_text and named(item.text(), words.components.ingredients) for item in items
    ):
        items = [Node(items, node.line, node.report)]  # one recipe in place of a list

    def recipe(item: Node) -> Recipe:
        return words.recipe("+".join(part.text() for part in item.items()))

    return tuple(filter(None, (item.read(recipe, None) for item in items)))


def _ingredients(node: Node) -> tuple[str, ...]:
    usual = default_components()
    names = tuple(_name(item.text()) for item in node.phrases())
    if len(names) != BOWLS:
        raise BadInput(f"there are {BOWLS} bowls, so {BOWLS} ingredients, not {len(names)}")
    taken = [space for space in usual.spaces if space not in usual.ingredients]
    for name in names:
        for other in taken:
            if set(spellings(name)) & set(spellings(other)):
                raise BadInput(f"{quoted(name)} is too like {quoted(other)}")
        taken.append(name)
    return names


def renamings(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Each ingredient that is gone, and the new one that takes its place."""
    gone = (name for name in old if name not in new)
    return dict(zip(gone, (name for name in new if name not in old), strict=True))


def with_ingredients(usual: Components, names: tuple[str, ...]) -> Components:
    """The components with these ingredients, each new one in the place of one that is gone."""
    renamed = renamings(usual.ingredients, names)
    cards = {renamed.get(name, name): count for name, count in usual.cards.items()}
    return replace(
        usual,
        ingredients=names,
        cards={name: cards[name] for name in names},
        recipes=tuple(recipe_of(renamed.get(n, n) for n in recipe) for recipe in usual.recipes),
    )


def _name(typed: str) -> str:
    name = fold(typed)
    if len(name) > limits.NAME_LENGTH or not _NAME.fullmatch(name):
        raise BadInput(f"an ingredient's name is one to four words of letters, not {quoted(typed)}")
    if clash := sorted(KEYWORDS.intersection(re.split("[ -]", name))):
        raise BadInput(
            f"an ingredient's name cannot use {quoted(clash[0])}, a word of the notation"
        )
    return name


def _cards(node: Node, words: Vocabulary) -> dict[str, int]:
    def count(found: Node) -> int:
        return found.number(0, _MOST_OF_A_KIND)

    if node.is_text:
        return dict.fromkeys(words.components.ingredients, count(node))
    return {**words.components.cards, **node.table(words.ingredient, count)}
