"""From a position to the keys of a file."""

from typing import Any

from rules.hibachi.box import HibachiBox
from rules.hibachi.components import Recipe, recipe_text
from rules.hibachi.files.aims import write_aim
from rules.hibachi.files.box import write_box
from rules.hibachi.files.progress import write_progress
from rules.hibachi.model import Position


def write_position(position: Position) -> dict[str, Any]:
    """A position as a file's keys. The rarer keys are left out where they have their default."""
    progress = position.progress
    deck_is_default = position.shuffled and position.deck == position.unseen_cards
    data = {
        **write_box(HibachiBox.of(position)),
        "players": list(position.players),
        "head_chef": position.head_chef,
        "round_began_by": position.round_began_by,
        "hero": position.hero,
        "phase": position.phase.value,
        "progress": write_progress(progress) if progress else None,
        "money": dict(position.money),
        "hands": {player: list(hand) for player, hand in position.hands.items()},
        "chilies": dict(position.chilies) if position.is_retail else None,
        "cooked": dict(position.cooked),
        "reserved": {player: _recipes(held) for player, held in position.reserved.items()},
        "menu": _recipes(position.menu),
        "market": dict(position.market),
        "chips": {space: [str(chip) for chip in chips] for space, chips in position.chips.items()},
        "deck": None if deck_is_default else list(position.deck),
        "shuffled": True if position.shuffled and not deck_is_default else None,
        "discards": list(position.discards),
        "recipe_deck": None if position.recipe_deck is None else _recipes(position.recipe_deck),
        "served": _recipes(position.served) or None,
        "aims": {name: write_aim(aim) for name, aim in position.aims.items()} or None,
        "rival_outcomes": [str(outcome) for outcome in position.rival_outcomes] or None,
        "options": position.options_in_force,
    }
    return {key: value for key, value in data.items() if value is not None}


def _recipes(recipes: tuple[Recipe, ...]) -> list[str]:
    return [recipe_text(recipe) for recipe in recipes]
