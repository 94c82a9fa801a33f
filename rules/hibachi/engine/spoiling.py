"""Making one step of a legal game illegal."""

from collections.abc import Sequence
from dataclasses import fields, replace
from random import Random
from typing import Any

from rules.hibachi.components import CHIP_VALUES, Chip, Recipe, recipe_of
from rules.hibachi.engine.referee import adjudicate
from rules.hibachi.model import Position
from rules.hibachi.steps import TABLE, Buy, Cook, Decline, Knock, Step, Stop


def spoiled(start: Position, play: Sequence[Step], random: Random) -> tuple[Step, ...]:
    """The game with one slip: a step changed, dropped or repeated, or one added after the end."""
    while True:
        # Choosing the kind first gives the rare kinds of step their share.
        kind = random.choice(list(dict.fromkeys(map(type, play))))
        index = random.choice([i for i, step in enumerate(play) if type(step) is kind])
        roll = random.random()
        if roll < 0.04:
            return (*play, Stop(random.choice(start.players)))
        position = adjudicate(start, play[:index]).position
        step = play[index]
        slip = (
            []
            if roll < 0.15
            else [step, step]
            if roll < 0.25
            else [_changed(step, position, random)]
        )
        changed = (*play[:index], *slip, *play[index + 1 :])
        if not adjudicate(start, changed[: index + 2]).legal:
            return changed


def _changed(step: Step, position: Position, random: Random) -> Step:
    if isinstance(step, Decline) and random.random() < 0.6:
        return Buy(step.player, step.ingredient, step.price)
    if isinstance(step, Stop) and random.random() < 0.8:
        return Cook(step.player, _recipe(position, random), random.random() < 0.5)
    spaces, ingredients = position.components.spaces, position.components.ingredients
    chip = Chip(random.choice(position.players), random.choice((*CHIP_VALUES, None)))
    values: dict[str, Any] = {
        "value": random.choice(CHIP_VALUES),
        "knocks": (Knock(chip, random.choice([*position.chips] or spaces), random.choice(spaces)),),
        "ingredient": random.choice(ingredients),
        "recipe": _recipe(position, random),
        "count": random.randint(1, 5),
        "price": random.choice(CHIP_VALUES),
        "reserved": True,
        "cards": tuple(sorted(random.choices(ingredients, k=random.randint(3, 6)))),
    }
    if step.player != TABLE:
        values["player"] = random.choice(position.players)
    name = random.choice([field.name for field in fields(step) if field.name in values])
    return replace(step, **{name: values[name]})


def _recipe(position: Position, random: Random) -> Recipe:
    reserved = [recipe for recipes in position.reserved.values() for recipe in recipes]
    anything = recipe_of(random.choices(position.components.ingredients, k=3))
    return random.choice([*position.menu, *reserved, *position.served[:1], anything])
