"""Hanami's solvers, as the rest of gyoji sees them."""

from collections.abc import Callable, Mapping, Sequence

from rules.hanami.box import HanamiBox
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from rules.reading.node import Node
from rules.ruling import Ruling
from solver.alternatives import GameDefaults
from solver.analysing import Analyst
from solver.budget import Budget
from solver.game import GameSolver
from solver.hanami import defaults
from solver.hanami.answer import Solution
from solver.proof import Proof
from solver.solving import Engine, Solved


class HanamiSolver:
    defaults: GameDefaults = defaults

    def rule(self, position: Position, play: Sequence[Turn], budget: Budget) -> Ruling[Position]:
        from solver.hanami.smt.ruling import rule

        return rule(position, play, budget)

    def solve(
        self, position: Position, engine: Engine, limit: int | None, budget: Budget
    ) -> Solved[Solution]:
        from solver.hanami.solve import solve

        return solve(position, engine, limit, budget)

    def explained(
        self, position: Position, solved: Solved[Solution], engine: Engine, budget: Budget
    ) -> Solved[Solution]:
        from solver.hanami.report import explained

        return explained(position, solved, engine, budget)

    def read_answer(self, node: Node, position: Position) -> Solution:
        from solver.hanami.answer import read_answer

        return read_answer(node, position)

    def extra_readers(self, position: Position) -> Mapping[str, Callable[[Node], object]]:
        return {}

    def same_answer(self, position: Position, claimed: Solution, solution: Solution) -> bool:
        from solver.hanami.solve import same_answer

        return same_answer(position, claimed, solution)

    def refute(self, position: Position, claimed: Solution, budget: Budget) -> str | None:
        from solver.hanami.solve import refute

        return refute(position, claimed, budget)

    def analyst(self) -> Analyst[Position, Turn]:
        from solver.hanami.analysis.analyst import HanamiAnalyst

        return HanamiAnalyst()

    def in_hindsight(self, position: Position, later: Sequence[Turn], budget: Budget) -> Position:
        from solver.hanami.analysis.hindsight import with_hand_filled_in

        return with_hand_filled_in(position, later, budget)

    def proofs(self, full: bool, box: HanamiBox | None = None) -> Sequence[Proof]:
        from solver.hanami import equivalence
        from solver.hanami.smt import properties

        box = box or HanamiBox()
        return [*equivalence.proofs(full, box), *properties.proofs(full, box)]

    def reading_example(self, option: str, budget: Budget) -> tuple[Position, tuple[Turn, ...]]:
        from solver.hanami.smt.readings import example

        return example(option, budget)


SOLVER: GameSolver[Position, Turn, Solution] = HanamiSolver()
