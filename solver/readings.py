"""Where a ruling turns on a reading that a file could choose otherwise."""

from dataclasses import dataclass, replace
from typing import Any

from rules.catalogue import Option
from rules.english import listed, victory
from rules.errors import BadInput, BadStep, NoVerdict
from rules.game import Game, P, S
from rules.record import Record
from rules.ruling import Ruling
from solver.budget import Budget
from solver.crosscheck import adjudicate, outcome
from solver.game import solver_for
from solver.matching import Matcher, shown
from solver.solving import Crosscheck


@dataclass(frozen=True)
class OtherReading:
    option: Option
    value: str
    change: str  # what would be different

    def __str__(self) -> str:
        meaning = self.option.values[self.value]
        return f"With `{self.option.name}: {self.value}` ({meaning}), {self.change}."

    def to_json(self) -> dict[str, str]:
        option = self.option
        return {"option": option.name, "value": self.value, "rule": option.rule, "text": str(self)}


def other_readings(record: Record[P, S], ruling: Ruling[P]) -> list[OtherReading]:
    """Each value of an option under which the procedural engine would rule differently."""
    game = record.game
    found = []
    for name, in_force in game.options(record.position).items():
        option = game.catalogue.options[name]
        for value in option.values:
            if value == in_force:
                continue
            try:
                other = game.adjudicate(game.with_option(record.position, name, value), record.play)
            except BadStep as bad:
                change = f"the record would not be enough: {bad}"
            else:
                comparable = game.with_option(other.position, name, in_force)
                other = replace(other, position=comparable)
                change = verdict_change(ruling, other) or _position_change(game, ruling, other)
            if change:
                found.append(OtherReading(option, value, change))
    return found


def verdict_change(actual: Ruling[P], other: Ruling[P]) -> str:
    """How `other` differs in legality or winners, as a clause, or nothing."""
    if other.illegal and (not actual.illegal or other.illegal.step < actual.illegal.step):
        return f"step {other.illegal.step} would be illegal: {other.illegal.reason}"
    if actual.illegal and (not other.illegal or other.illegal.step > actual.illegal.step):
        return f"step {actual.illegal.step} would be legal"
    if (other.over, other.winners) != (actual.over, actual.winners):
        return victory(other.winners, would=True) if other.over else "the game would go on"
    return ""


def _position_change(game: Game[P, Any], actual: Ruling[P], other: Ruling[P]) -> str:
    matcher = Matcher(game.ordered_keys, partial=False)
    changes = [
        f"{found.path.removeprefix('position.')} would be {shown(found.actual)}, "
        f"not {shown(found.expected)}"
        for found in matcher.differences(outcome(game, actual), outcome(game, other))
    ]
    return "; ".join(changes[:3]) + ("; and more" if len(changes) > 3 else "")


def reading_example(game: Game[P, S], rule: str, budget: Budget | None = None) -> str:
    """A file, found by Z3, on which a rule's readings differ. Comments give each outcome."""
    budget = budget or Budget()
    option = game.catalogue.rules[rule].option
    if option is None:
        others = listed(option.rule for option in game.catalogue.options.values())
        raise BadInput(f"`{rule}` has no option, so no example; {game.name} has one for {others}")
    position, play = solver_for(game.name).reading_example(option.name, budget)
    record = Record(game, position, play)
    lines = []
    for value, meaning in option.values.items():
        variant = replace(record, position=game.with_option(position, option.name, value))
        result = adjudicate(variant, budget=budget)
        if result.crosscheck is not Crosscheck.AGREE:
            raise NoVerdict(f"the engines did not agree on the example: {result.doubts[0]}")
        lines += ["", f"With `{option.name}: {value}` ({meaning}):"]
        lines += [f"  {event.text}" for event in result.ruling.events]
        illegal = result.ruling.illegal
        lines.append(
            f"  Step {illegal.step} is illegal: {illegal.reason}." if illegal else "  Legal."
        )
    readings = other_readings(record, game.adjudicate(position, play))
    differing = [str(reading) for reading in readings if reading.option == option]
    if not differing:
        raise NoVerdict("the procedural engine rules Z3's example alike under every reading")
    title = f"The readings of {option.name} differ here"
    comments = "".join(f"# {line}".rstrip() + "\n" for line in [*lines[1:], "", *differing])
    return f"{record.to_yaml(title=title, rules=[rule])}\n{comments}"
