"""Setting up a game."""

from collections import Counter
from random import Random

from rules.hibachi.components import Components, default_components
from rules.hibachi.model import Position
from rules.hibachi.table import default_table
from rules.reading.players import check_seating

COLOURS = ("red", "blue", "green", "black")


def new_game(players: int, random: Random, components: Components | None = None) -> Position:
    """A shuffled set-up, with both decks listed in order. The first player is head chef."""
    box = components or default_components()
    check_seating([str(seat) for seat in range(min(players, 100))])
    cards = list(Counter(box.cards).elements())
    recipes = list(box.recipes)
    random.shuffle(cards)
    random.shuffle(recipes)
    dealt, shown = box.market_deal(players), box.menu_size(players)
    return Position(
        COLOURS[:players],
        menu=tuple(recipes[:shown]),
        market=Counter(cards[:dealt]),
        deck=tuple(cards[dealt:]),
        recipe_deck=tuple(recipes[shown:]),
        components=box,
        table=default_table(box.ingredients),
    )
