"""Hibachi's part of an export. Its hands are always explicit."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.catalogue import Basis, Ground
from rules.hibachi.model import Position
from rules.hibachi.steps import Step, Throw
from rules.hibachi.table import Point
from rules.hibachi.views.export import export_question
from solver.export.game import GameExporter
from solver.hibachi.answer import Solution
from solver.solving import Solved

_RULES_DECIDING = {
    "awards.action": ("action", "chef-order"),
    "awards.price": ("sale",),
    "awards.sale": ("sale", "seller-leaves"),
    "awards.purchase": ("purchase", "chef-order"),
    "awards.cook": ("cook",),
    "position.head_chef": ("reset", "head-chef"),
    **dict.fromkeys(("over", "winners"), ("third-recipe",)),
}


class HibachiExporter(GameExporter[Position, Step, Solution]):
    counts = frozenset({"market", "cooked", "chilies"})
    rules_deciding = _RULES_DECIDING
    question = staticmethod(export_question)

    def special_rules(self, position: Position, play: Sequence[Step] | None) -> Iterator[str]:
        throws = [step for step in play or () if isinstance(step, Throw)]
        aims = position.aims.values() if play is None else ()
        if any(t.knocks for t in throws) or any(o.knocks for aim in aims for o in aim.outcomes):
            yield "knock"
        if any(isinstance(throw.landing, Point) for throw in throws):
            yield "hole"

    def solution(self, solution: Solution) -> dict[str, Any]:
        return solution.to_file()

    def rests_on(self, position: Position, solved: Solved[Solution]) -> Iterator[Basis]:
        for basis in solved.extras["rests_on"]:
            yield Basis(basis["rule"], Ground(basis["ground"]), basis["text"])


EXPORTER = HibachiExporter()
