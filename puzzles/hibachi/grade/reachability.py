"""Whether a proof game starts from a real set-up, and ends in a puzzle's position."""

from collections import Counter
from collections.abc import Iterator

from rules.hibachi.components import RECIPE_CARDS, Chip
from rules.hibachi.model import Position

_OF_A_NEW_GAME = (
    *("phase", "money", "hands", "cooked", "reserved", "chips", "discards", "served", "chilies"),
)
_ON_THE_PAGE = (
    *("players", "head_chef", "phase", "progress", "money", "hands", "cooked", "reserved"),
    *("menu", "market", "discards", "options", "components", "chilies"),
)


def set_up_faults(start: Position) -> Iterator[str]:
    box, players = start.components, len(start.players)
    fresh = Position(start.players, components=box)
    for key in _OF_A_NEW_GAME:
        if getattr(start, key) != getattr(fresh, key):
            yield f"its `{key}` is not that of a new game"
    if (dealt := sum(start.market.values())) != box.market_deal(players):
        yield f"a new market has {box.market_deal(players)} cards, not {dealt}"
    if len(start.menu) != box.menu_size(players):
        yield f"a new menu has {box.menu_size(players)} recipes, not {len(start.menu)}"
    if Counter(start.deck) + start.cards_outside_deck != Counter(box.cards):
        yield "its ingredient cards are not those of the box"
    # The built-in recipes are stand-ins, so any deck of the right size and kind is a real one.
    recipes = (*start.menu, *(start.recipe_deck or ()))
    if start.recipe_deck is not None and len(recipes) != len(box.recipes):
        yield f"the box has {len(box.recipes)} recipes, not {len(recipes)}"
    strange = Counter(recipes) - Counter(box.recipes)
    if any(len(set(recipe)) < RECIPE_CARDS or recipes.count(recipe) > 1 for recipe in strange):
        yield "its recipes are not all different, each of three different ingredients"


def end_faults(reached: Position, position: Position) -> Iterator[str]:
    """How the position reached differs from the puzzle's, but for deck order and `?` values."""
    differing = [key for key in _ON_THE_PAGE if getattr(reached, key) != getattr(position, key)]
    if Counter(reached.deck) != Counter(position.deck):
        differing.append("deck")
    if not _same_recipes_left(reached, position):
        differing.append("recipe_deck" if position.recipe_deck is not None else "served")
    spaces = {*reached.chips, *position.chips}
    if not all(_looks_like(reached.chips_on(s), position.chips_on(s)) for s in spaces):
        differing.append("chips")
    yield from (f"it ends with `{key}` not as in the puzzle" for key in differing)


def _same_recipes_left(reached: Position, position: Position) -> bool:
    if position.recipe_deck is None:
        return reached.recipe_deck is not None or set(position.served) <= set(reached.served)
    return reached.recipe_deck is not None and sorted(reached.recipe_deck) == sorted(
        position.recipe_deck
    )


def _looks_like(played: tuple[Chip, ...], shown: tuple[Chip, ...]) -> bool:
    same_owners = Counter(chip.owner for chip in played) == Counter(chip.owner for chip in shown)
    return same_owners and all(chip in played for chip in shown if chip.value)
