"""A puzzle's page lists only the decks that somebody can draw from."""

import pytest

from puzzles.hibachi.pages.facts import facts
from tests.puzzles.hibachi.test_wording import RED_MISSES, position_with

LAST_THROW = f"{{miss: [{RED_MISSES}], out: [blue 100, blue 200, blue 300, blue 400]}}"


@pytest.mark.parametrize(
    ("keys", "decks"),
    [
        ({}, []),
        ({"aims": "{A: [meat], B: [bonus-ingredient]}"}, ["Ingredients:"]),
        (
            {"chips": LAST_THROW.replace("out: [blue 100,", "reserve: [blue 100], out: [")},
            ["Recipes:"],
        ),
        (
            {"chips": LAST_THROW.replace("out: [blue 100,", "bonus-throw: [blue 100], out: [")},
            ["Ingredients:", "Recipes:"],
        ),
        (
            {"chips": LAST_THROW.replace(", blue 400", ""), "head_chef": "red"},
            ["Ingredients:", "Recipes:"],
        ),
    ],
)
def test_a_deck_is_listed_only_if_a_chip_can_reach_it(keys, decks):
    page = repr(facts(position_with(**{"chips": LAST_THROW} | keys)))
    assert [deck for deck in ("Ingredients:", "Recipes:") if deck in page] == decks
