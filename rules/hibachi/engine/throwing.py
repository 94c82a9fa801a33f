"""Throws and knocks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules.english import listed
from rules.hibachi.components import CHIP_VALUES, MISS, OUT, THROWS, Chip
from rules.hibachi.engine import arithmetic
from rules.hibachi.engine.chips import chef_order
from rules.hibachi.engine.decision import Decision, Refusal
from rules.hibachi.engine.hole import space_at
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Phase, Position
from rules.hibachi.steps import Knock, Throw


def thrown_by(position: Position, player: str) -> list[Chip]:
    return [chip for chips in position.chips.values() for chip in chips if chip.owner == player]


def next_thrower(position: Position) -> str | None:
    """Whose throw it is in the throwing phase, or None if all have thrown enough."""
    counts = {player: len(thrown_by(position, player)) for player in chef_order(position)}
    player = min(counts, key=counts.__getitem__)
    return player if counts[player] < THROWS[len(counts)] else None


def unthrown(position: Position, player: str) -> tuple[int, ...]:
    """The values that a player may still have in hand."""
    thrown = thrown_by(position, player)
    if len(thrown) >= len(CHIP_VALUES):
        return ()
    return tuple(value for value in CHIP_VALUES if Chip(player, value) not in thrown)


def advance(position: Position, log: Log) -> Position | Decision[Any]:
    """The throw that is due, or the position at the start of the actions."""
    player = next_thrower(position)
    return Throwing(position, player) if player else replace(position, phase=Phase.ACTIONS)


class Throwing(Decision[Throw]):
    rule = "throw"
    kinds = (Throw,)

    @property
    def values(self) -> tuple[int, ...]:
        return unthrown(self.position, self.player)

    def task(self) -> str:
        return "throw"

    def figures(self) -> dict[str, Any]:
        return {"throws": THROWS[len(self.position.players)]}

    def options(self) -> Iterator[Throw]:
        return throws(self.position, self.player, self.values)

    def summary(self) -> tuple[str, ...]:
        return throws_in_brief(self.values)

    def refusal(self, step: Throw) -> Refusal | None:
        if reason := why_not_in_hand(self.position, step):
            return Refusal(self.rule, reason)
        return knock_refusal(self.position, step.knocks)

    def take(self, step: Throw, log: Log) -> Position:
        return landed(self.position, step, self.rule, log)


def throws(position: Position, player: str, values: Sequence[int]) -> Iterator[Throw]:
    return (Throw(player, value, space) for value in values for space in position.components.spaces)


def throws_in_brief(values: Sequence[int]) -> tuple[str, ...]:
    return tuple(f"throws {value} -> SPACE" for value in values)


def why_not_in_hand(position: Position, step: Throw) -> str | None:
    left = unthrown(position, step.player)
    if not left:
        return f"{step.player} has thrown all six chips in this round"
    if step.value is None or step.value in left:
        return None
    return (
        f"{step.player} has already thrown the {step.value} in this round, "
        f"and can throw {listed(left, 'or')}"
    )


def knock_refusal(position: Position, knocks: Sequence[Knock]) -> Refusal | None:
    """Why these knocks cannot happen, or None if they can."""
    for index, knock in enumerate(knocks):
        chip, there = knock.chip, position.chips_on(knock.source)
        named = sum((k.chip, k.source) == (chip, knock.source) for k in knocks[: index + 1])
        if knock.source == OUT:
            return Refusal("knock", f"{chip} cannot be knocked from `out`, which is off the board")
        if chip not in there:
            return Refusal("knock", _absence(position, knock))
        if named > there.count(chip):
            return Refusal("knock", f"{chip} is knocked from {knock.source} more than once")
    return None


def _absence(position: Position, knock: Knock) -> str:
    chip, source = knock.chip, knock.source
    own = [str(other) for other in position.chips_on(source) if other.owner == chip.owner]
    if own:
        return f"{source} has {listed(own)}, but no chip written as {chip}"
    places = [space for space, chips in position.chips.items() if chip in chips]
    if places and chip.value:
        return f"{chip} is {'out' if places[0] == OUT else f'on {places[0]}'}, not on {source}"
    return f"{chip.owner} has no chip on {source} before this throw"


def landed(position: Position, step: Throw, rule: str, log: Log) -> Position:
    """The position after a legal throw."""
    chip, space = Chip(step.player, step.value), _space_of(position, step, log)
    what = f"the {step.value}" if step.value else "a face-down chip"
    text = f"{step.player} throws {what}, which {_ends(space)}."
    log.say(rule, text, player=step.player, value=step.value, space=space)
    chips = dict(position.chips)
    for knock in step.knocks:
        chips[knock.source] = arithmetic.without(chips[knock.source], [knock.chip])
        chips[knock.target] = (*chips.get(knock.target, ()), knock.chip)
        log.say(
            "knock",
            f"It knocks {knock.chip} from {knock.source}; that chip {_ends(knock.target)}.",
            player=knock.chip.owner,
            value=knock.chip.value,
            source=knock.source,
            space=knock.target,
        )
    chips[space] = (*chips.get(space, ()), chip)
    return replace(position, chips=chips)


def _ends(space: str) -> str:
    return {OUT: "is out", MISS: "ends on no space"}.get(space, f"ends on {space}")


def _space_of(position: Position, step: Throw, log: Log) -> str:
    if isinstance(step.landing, str):
        return step.landing
    space = space_at(position.table, step.landing)
    seen = {OUT: "is on or over the rim", MISS: "shows no space through its hole"}
    text = f"A chip at {step.landing} {seen.get(space, f'shows {space} through its hole')}."
    log.say("hole", text, point=str(step.landing), space=space)
    if position.table.stand_in:
        log.rest_on("hole", "table")
    return space
