"""Hibachi's part of an export. Its hands are always explicit."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.catalogue import Basis, Ground
from rules.hibachi.model import Position
from rules.hibachi.steps import Step
from rules.hibachi.views.export import export_award, export_question
from solver.export.game import GameExporter
from solver.hibachi.answer import Solution
from solver.solving import Solved


class HibachiExporter:
    award = staticmethod(export_award)
    question = staticmethod(export_question)

    def with_hands_listed(self, position: Position, play: Sequence[Step]) -> Iterator[Position]:
        yield position

    def solution(self, solution: Solution) -> dict[str, Any]:
        return solution.to_file()

    def rests_on(self, position: Position, solved: Solved[Solution]) -> Iterator[Basis]:
        for basis in solved.extras["rests_on"]:
            yield Basis(basis["rule"], Ground(basis["ground"]), basis["text"])


EXPORTER: GameExporter[Position, Step, Solution] = HibachiExporter()
