"""A Hanami solution or plan as a value. It holds no rule logic, so both engines can use it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rules.hanami.model import Position
from rules.hanami.notation import read_actions
from rules.hanami.steps import Action, Dango, GreenTea, Pass, Place, SwapTokens
from rules.hanami.tiles import Tile
from rules.hanami.vocabulary import read_tile
from rules.reading.node import Node
from rules.reading.words import fold

_NOTHING = "nothing more"


def canonical(action: Action) -> Action:
    """The action in its one spelling: a swap's ends in order, and no drawn tile named."""
    match action:
        case SwapTokens(ability, first, first_park, second, second_park):
            if second_park < first_park:
                return SwapTokens(ability, second, second_park, first, first_park)
        case GreenTea(first, second) if second < first:
            return GreenTea(second, first)
        case Place() | Dango() if action.drawing is not None:
            return replace(action, drawing=None)
    return action


def identity(actions: Iterable[Action]) -> tuple[str, ...]:
    """A key that is equal for turns with the same actions in any order. A pass is no action."""
    return tuple(sorted(str(canonical(a)) for a in actions if not isinstance(a, Pass)))


@dataclass(frozen=True, eq=False)
class Solution:
    """A winning turn, in a legal order.

    In a plan, `actions` is the opening, and `then` has a completion for each tile that can be
    drawn. Two are equal if they have the same actions in any order, so plans with the same opening
    are one. They sort by fewest actions, then solutions before plans, then by their text.
    """

    actions: tuple[Action, ...]
    then: Mapping[Tile, tuple[Action, ...]] | None = None

    @property
    def is_plan(self) -> bool:
        return self.then is not None

    @cached_property
    def identity(self) -> tuple[str, ...]:
        return identity(self.actions)

    @property
    def size(self) -> int:
        """The number of actions, or for a plan the number in its opening."""
        return len(self.identity)

    @property
    def sort_key(self) -> tuple[int, bool, tuple[str, ...]]:
        return self.size, self.is_plan, self.identity

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solution) and self.sort_key == other.sort_key

    def __hash__(self) -> int:
        return hash(self.sort_key)

    def __lt__(self, other: "Solution") -> bool:
        return self.sort_key < other.sort_key

    def __str__(self) -> str:
        branches = (f"if {tile}: {', '.join(rest) or _NOTHING}" for tile, rest in self._branches())
        return "; ".join([", ".join(map(str, self.actions)), *branches])

    def to_json(self) -> dict[str, Any]:
        actions = {"actions": [str(action) for action in self.actions]}
        return {**actions, "then": dict(self._branches())} if self.is_plan else actions

    def to_file(self) -> Any:
        return self.to_json() if self.is_plan else str(self)

    def _branches(self) -> list[tuple[str, list[str]]]:
        then = self.then or {}
        return sorted((str(tile), list(map(str, rest))) for tile, rest in then.items())


def read_answer(node: Node, position: Position) -> Solution:
    """Read a claim: text as `str` gives it, a list of actions, or `actions` and `then`.

    A plan's opening may stand alone, and then it reads as a turn of those actions.
    """
    then: dict[Tile, tuple[Action, ...]] | None = None
    if node.is_mapping:
        fields = node.fields(("actions", "then"))
        actions = read_actions(fields["actions"], position)
        if not fields["then"].is_empty:
            then = fields["then"].table(
                lambda name: read_tile(name, position.tile_set),
                lambda rest: _completion(rest.text() if rest.is_text else rest, position),
            )
    elif node.is_text:
        opening, *branches = re.split(r"(?i);\s*if\s+([^:;]+):", node.text())
        actions = read_actions(opening, position)
        then = {
            read_tile(name, position.tile_set): _completion(rest, position)
            for name, rest in zip(branches[::2], branches[1::2], strict=True)
        } or None
    else:
        actions = read_actions(node, position)
    if not actions:
        raise node.refusal("a solution needs its actions, or `pass`")
    return Solution(actions, then)


def _completion(written: str | Node, position: Position) -> tuple[Action, ...]:
    if isinstance(written, str) and fold(written) == _NOTHING:
        return ()
    return read_actions(written, position)
