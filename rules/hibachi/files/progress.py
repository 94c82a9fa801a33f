"""The `progress` key: how far a phase has gone."""

from dataclasses import replace
from typing import Any

from rules import limits
from rules.english import listed
from rules.errors import BadInput
from rules.hibachi.components import ACTIONS, CHIP_VALUES, OUT, Chip
from rules.hibachi.model import Phase, Position, Progress, Stage
from rules.hibachi.vocabulary import Vocabulary, chip_value
from rules.reading.node import Node
from rules.reading.words import one_of

KEYS = ("stage", "space", "player", "chips", "price", "used_menu")

# For each stage: the phases that have it, and the keys that it uses.
_STAGES = {
    Stage.REVEAL: ((Phase.ACTIONS, Phase.BOWLS), ("space",)),
    Stage.REWARD: ((Phase.ACTIONS,), ("space", "player", "chips")),
    Stage.SALE: ((Phase.BOWLS,), ("space", "player", "price")),
    Stage.PURCHASE: ((Phase.BOWLS,), ("space",)),
    Stage.COOK: ((Phase.COOKING,), ("player", "used_menu")),
    Stage.DEAL: ((Phase.RESET,), ()),
}


def read_progress_keys(node: Node, words: Vocabulary) -> dict[str, Any]:
    """The keys that are given, as the values of `Progress`."""
    readers = {
        "stage": lambda found: Stage(one_of("stage", found.text(), Stage)),
        "space": lambda found: words.space(found.text()),
        "player": lambda found: words.player(found.text()),
        "chips": _values,
        "price": lambda found: found.number(0, limits.MONEY),
        "used_menu": Node.flag,
    }
    given = {key: found.read(readers[key], None) for key, found in node.fields(KEYS).items()}
    return {key: value for key, value in given.items() if value is not None}


def read_progress(node: Node, words: Vocabulary) -> Progress | None:
    errors = len(node.report.errors)
    given = read_progress_keys(node, words)
    if len(node.report.errors) > errors or not node.pairs():
        return None
    if "stage" not in given:
        raise BadInput("`progress` needs a `stage`")
    stage = given.pop("stage")
    used = _STAGES[stage][1]
    if not set(used) - {"used_menu"} <= set(given) <= set(used):
        keys = listed(f"`{key}`" for key in used) or "no other key"
        raise BadInput(f"the stage `{stage}` goes with {keys}")
    return replace(Progress(stage), **given)


def _values(node: Node) -> tuple[int, ...]:
    values = node.each(chip_value, len(CHIP_VALUES))
    known = sorted({value for value in values if value}, reverse=True)
    if not known or len(known) < len(values):
        raise BadInput("list the value of each of the winner's chips there, once")
    return tuple(known)


def check_progress(position: Position) -> None:
    """Refuse a `progress` that does not fit the rest of the position."""
    progress = position.progress
    if progress is None:
        return
    stage, space = progress.stage, progress.space
    if position.phase not in _STAGES[stage][0]:
        raise BadInput(f"the phase `{position.phase}` has no stage `{stage}`")
    if space and (space in ACTIONS) != (position.phase is Phase.ACTIONS):
        raise BadInput(f"{space} is not resolved in the phase `{position.phase}`")
    if space and space not in ACTIONS + position.components.ingredients:
        raise BadInput(f"`{space}` is never resolved")
    there = position.chips_on(space)
    if stage is Stage.REVEAL and not there:
        raise BadInput(f"{space} has no chips to reveal")
    if stage in (Stage.SALE, Stage.PURCHASE) and any(chip.value is None for chip in there):
        raise BadInput(f"{space} has been revealed, so it cannot hold a `?` chip")
    cleared = (Chip(progress.player, value) for value in progress.chips)
    if stage is Stage.REWARD and (there or not set(cleared) <= set(position.chips_on(OUT))):
        raise BadInput(f"{space} has been cleared, so its chips are listed under `out`")
    if stage is Stage.DEAL and position.chips:
        raise BadInput("all chips return before the deal, so none can be listed")


def write_progress(progress: Progress) -> dict[str, Any]:
    keys = ("stage", *_STAGES[progress.stage][1])
    return plain_progress({key: getattr(progress, key) for key in keys})


def plain_progress(values: dict[str, Any]) -> dict[str, Any]:
    plain = {"stage": str, "chips": list}
    return {key: plain[key](value) if key in plain else value for key, value in values.items()}
