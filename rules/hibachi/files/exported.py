"""From an entry of an export to the keys of a file."""

from collections import Counter
from typing import Any

from rules.hibachi.components import Chip, default_components, recipe_text
from rules.hibachi.files.components import with_ingredients
from rules.hibachi.steps import STEP_TYPES, Knock, Outcome

_RETAIL_COMPONENTS = {
    "chilies_per_card": "chilies_per_card",
    "market_deal": "market",
    "menu_size": "menu",
}


def import_entry(entry: dict[str, Any]) -> dict[str, Any]:
    data = {key: value for key, value in entry["position"].items() if value is not None}
    components = {name: data.pop(key) for key, name in _RETAIL_COMPONENTS.items() if key in data}
    if "chili_supply" in data:
        components["chilies"] = data.pop("chili_supply") + sum(data["chilies"].values())
    if tuple(ingredients := data.pop("ingredients")) != default_components().ingredients:
        components["ingredients"] = ingredients
    if data["shuffled"] and _has_every_card(entry["position"]):
        del data["deck"], data["shuffled"]  # a file leaves out a deck of all the unseen cards
    for key in data.keys() & {"menu", "recipe_deck", "served"}:
        data[key] = [*map(recipe_text, data[key])]
    data["reserved"] = {name: [*map(recipe_text, held)] for name, held in data["reserved"].items()}
    chips: dict[str, list[str]] = {}
    for chip in data["chips"]:
        chips.setdefault(chip["space"], []).append(str(_chip(chip)))
    if data["round_began_by"] == data["head_chef"]:
        del data["round_began_by"]
    if question := entry.get("question"):
        data["hero"] = question["player"]
        data["aims"] = {name: _outcomes(aim) for name, aim in question["aims"].items()}
        data["rival_outcomes"] = _outcomes(question["rival_outcomes"])
    play = [{step["player"]: _step(step)} for step in entry["play"]]
    return data | {"components": components, "chips": chips, "play": play}


def _has_every_card(position: dict[str, Any]) -> bool:
    piles = (position["deck"], position["discards"], *position["hands"].values())
    cards = Counter(card for pile in piles for card in pile) + Counter(position["market"])
    return cards == with_ingredients(default_components(), tuple(position["ingredients"])).cards


def _chip(chip: dict[str, Any]) -> Chip:
    return Chip(chip["owner"], chip["value"])


def _knocks(knocks: list[dict[str, Any]]) -> tuple[Knock, ...]:
    return tuple(Knock(_chip(knock), knock["from"], knock["to"]) for knock in knocks)


def _outcomes(outcomes: list[dict[str, Any]]) -> list[str]:
    return [str(Outcome(each["landing"], _knocks(each["knocks"]))) for each in outcomes]


def _step(step: dict[str, Any]) -> str:
    """An export has no table, so a throw is given by its landing and not by its point."""
    values = {key: value for key, value in step.items() if key not in ("type", "point")}
    if "knocks" in values:
        values["knocks"] = _knocks(values["knocks"])
    return str(STEP_TYPES[step["type"]](**values))
