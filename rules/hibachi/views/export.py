"""A position and its play as structured JSON, for programs that have no notation parser."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from rules.hibachi import steps
from rules.hibachi.components import Recipe
from rules.hibachi.engine import chilies
from rules.hibachi.engine.hole import space_at
from rules.hibachi.engine.throwing import next_thrower
from rules.hibachi.files.progress import write_progress
from rules.hibachi.model import Position
from rules.hibachi.steps import Knock, Outcome, Step, Throw
from rules.hibachi.table import Point
from rules.ruling import Award

_TYPES = {kind: name for name, kind in steps.STEP_TYPES.items()}


def export(position: Position, play: Sequence[Step]) -> dict[str, Any]:
    """The position, with every key, and its play. A point comes with the space it lands on."""
    return {"position": _position(position), "play": [_step(step, position) for step in play]}


def export_award(award: Award) -> dict[str, Any]:
    kind, _, subject = award.what.partition(" ")
    if kind == "cook":
        fields = {"recipe": subject.split("+"), "reserved": bool(award.amount)}
        return {"type": kind, "player": award.to, **fields}
    if kind == "chilies":
        return {"type": f"{kind}-{subject}", "player": award.to, "amount": award.amount}
    kind, space = (kind, subject) if subject else ("action", kind)
    return {"type": kind, "player": award.to, "space": space, "amount": award.amount}


def export_question(position: Position) -> dict[str, Any]:
    """Who is to win, and how each throw can end."""
    aims = position.aims_in_force
    return {
        "player": position.hero or next_thrower(position),
        "aims": {name: _outcomes(aim.outcomes) for name, aim in aims.items()},
        "rival_outcomes": _outcomes(position.rival_outcomes_in_force),
    }


def _outcomes(outcomes: Iterable[Outcome]) -> list[dict[str, Any]]:
    return [{"landing": o.landing, "knocks": [*map(_knock, o.knocks)]} for o in outcomes]


def _position(position: Position) -> dict[str, Any]:
    ingredients, recipe_deck = position.components.ingredients, position.recipe_deck
    return {
        "ingredients": list(ingredients),
        "players": list(position.players),
        "head_chef": position.head_chef,
        "round_began_by": position.round_began_by or position.head_chef,
        "phase": position.phase.value,
        "progress": write_progress(position.progress) if position.progress else None,
        "money": dict(position.money),
        "hands": {player: list(hand) for player, hand in position.hands.items()},
        "cooked": dict(position.cooked),
        "reserved": {player: _recipes(held) for player, held in position.reserved.items()},
        "menu": _recipes(position.menu),
        "market": {name: position.market.get(name, 0) for name in ingredients},
        "chips": [
            {**asdict(chip), "space": space}
            for space, chips in position.chips.items()
            for chip in chips
        ],
        "deck": list(position.deck),
        "shuffled": position.shuffled,
        "discards": list(position.discards),
        "recipe_deck": None if recipe_deck is None else _recipes(recipe_deck),
        "served": _recipes(position.served),
        "options": position.options_in_force,
        **(_retail(position) if position.is_retail else {}),
    }


def _retail(position: Position) -> dict[str, Any]:
    return {
        "edition": position.edition.value,
        "chilies": dict(position.chilies),
        "chili_supply": chilies.supply(position),
        "chilies_per_card": position.components.chilies_per_card,
        "market_deal": position.market_deal,
        "menu_size": position.menu_size,
    }


def _recipes(recipes: Iterable[Recipe]) -> list[list[str]]:
    return [list(recipe) for recipe in recipes]


def _step(step: Step, position: Position) -> dict[str, Any]:
    values = {key: list(v) if isinstance(v, tuple) else v for key, v in vars(step).items()}
    if not position.is_retail:
        values.pop("chili_for", None)
    if isinstance(step, Throw):
        values["knocks"] = [_knock(knock) for knock in step.knocks]
        if isinstance(point := step.landing, Point):
            values["landing"] = space_at(position.table, point)
            values["point"] = [float(point.x), float(point.y)]
    return {"type": _TYPES[type(step)], "player": step.player, **values}


def _knock(knock: Knock) -> dict[str, Any]:
    return {**asdict(knock.chip), "from": knock.source, "to": knock.target}
