"""`find_rules`."""

import textwrap
from dataclasses import dataclass
from typing import Any

from gyoji.result import Result
from rules import lookup
from rules.box_text import rule_with_box
from rules.boxes import Boxes, box_for, load_boxes
from rules.catalogue import Rule
from rules.errors import BadInput
from rules.game import game_named
from solver.budget import Budget
from solver.wording import rule_lines

_WIDTH = 88


@dataclass(frozen=True)
class RuleList(Result):
    rules: list[Rule]  # the best match first
    example: str | None  # a file on which the first rule's readings differ

    def to_json(self) -> dict[str, Any]:
        if self.example:
            return {"rule": self.rules[0].to_json(), "example": self.example}
        return {"rules": [rule.to_json() for rule in self.rules]}

    def text_lines(self) -> list[str]:
        blocks = ("\n".join(map(_wrapped, rule_lines(rule))) for rule in self.rules)
        return (self.example or "\n\n".join(blocks)).splitlines()


def _wrapped(line: str) -> str:
    indent = " " * (len(line) - len(line.lstrip(" -")))
    return textwrap.fill(line, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def find_rules(
    query: str = "",
    game: str | None = None,
    *,
    example: bool = False,
    box: Boxes = None,
    budget: Budget | None = None,
) -> RuleList:
    """The rules that match an id or a question, or all of them, with what a box says of each."""
    boxes, text = load_boxes(box), None
    found = [rule_with_box(r, box_for(r.game, boxes)) for r in lookup.find_rules(query, game)]
    if example:
        from solver.readings import reading_example

        if not query:
            raise BadInput("--example needs a rule, as in `gyoji rules hanami move --example`")
        text = reading_example(game_named(found[0].game), found[0].id, budget)
    return RuleList(found, text)
