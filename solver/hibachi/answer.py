"""A Hibachi solution as a value, and reading a claimed one. It holds no rule logic."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rules.english import listed, quoted
from rules.errors import BadInput
from rules.hibachi.components import ACTIONS, CHIP_VALUES
from rules.hibachi.model import Position
from rules.hibachi.vocabulary import Vocabulary
from rules.reading.node import Node
from rules.reading.words import fold, one_of, whole_number

# `500 hard`, `500, aim hard`, `chip: 500, aim: hard` or `throw 500 -> hard`.
_ONE_LINE = re.compile(r"(?:(?:chip|throws?)\W*)?¥? ?(\d+)(?: ?yen\b|円|\b)[ ,;:]*(?:-> ?)?(.+)")
_BEFORE_AIM = re.compile(r"^(?:(?:with )?aim(?: at)?|at|to)[ :]+")


@dataclass(frozen=True)
class Solution:
    """A chip and an aim. Two are equal whatever their `strategy`."""

    chip: int
    aim: str
    strategy: tuple[str, ...] = field(default=(), compare=False)  # sentences for a reader

    def __str__(self) -> str:
        aim = self.aim.replace("-", " ") if self.aim in ACTIONS else self.aim
        return f"chip {self.chip}, aim {aim}"

    def to_json(self) -> dict[str, Any]:
        return {**self.to_file(), **({"strategy": list(self.strategy)} if self.strategy else {})}

    def to_file(self) -> dict[str, Any]:
        return {"chip": self.chip, "aim": self.aim}


def read_answer(node: Node, position: Position) -> Solution:
    """Read `{chip: 500, aim: hard}`, or the same in one line."""
    if node.is_text:
        return _from_line(node.text(), position)
    fields = node.fields(("chip", "aim", "strategy"))
    if fields["chip"].is_empty or fields["aim"].is_empty:
        raise node.refusal("a solution needs a `chip` and an `aim`, as in {chip: 500, aim: hard}")
    return Solution(
        fields["chip"].read(lambda chip: _chip(chip.text()), CHIP_VALUES[0]),
        fields["aim"].read(lambda aim: one_of("aim", aim.text(), position.aims_in_force), ""),
    )


def extra_readers(position: Position) -> Mapping[str, Callable[[Node], Any]]:
    space = Vocabulary(position.players, position.components).space
    return {
        "winning_landings": lambda node: node.table(
            lambda chip: str(_chip(chip)), lambda landings: landings.each(space, most=100)
        )
    }


def same_answer(position: Position, claimed: Solution, solution: Solution) -> bool:
    return claimed == solution


def _from_line(text: str, position: Position) -> Solution:
    match = _ONE_LINE.fullmatch(fold(text))
    if match is None:
        raise BadInput(f"expected a solution like {{chip: 500, aim: hard}}, not {quoted(text)}")
    aims, aim = position.aims_in_force, match[2]
    if aim not in map(fold, aims):
        aim = _BEFORE_AIM.sub("", aim)
    return Solution(_chip(match[1]), one_of("aim", aim, aims))


def _chip(text: str) -> int:
    value = whole_number(text, CHIP_VALUES[0], CHIP_VALUES[-1])
    if value not in CHIP_VALUES:
        raise BadInput(f"there is no {value} chip; expected {listed(CHIP_VALUES, 'or')}")
    return value
