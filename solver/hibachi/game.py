"""Hibachi's solvers, as the rest of gyoji sees them."""

from collections.abc import Sequence

from rules.hibachi.box import HibachiBox
from rules.hibachi.model import Position
from rules.hibachi.steps import Step
from rules.ruling import Ruling
from solver.alternatives import GameDefaults
from solver.analysing import Analyst
from solver.budget import Budget
from solver.game import GameSolver
from solver.hibachi import defaults
from solver.hibachi.answer import Solution, extra_readers, read_answer, same_answer
from solver.proof import Proof
from solver.solving import Crosscheck, Engine, Solved


class HibachiSolver:
    defaults: GameDefaults = defaults
    read_answer = staticmethod(read_answer)
    extra_readers = staticmethod(extra_readers)
    same_answer = staticmethod(same_answer)

    def rule(self, position: Position, play: Sequence[Step], budget: Budget) -> Ruling[Position]:
        from solver.hibachi.smt.ruling import rule

        return rule(position, play, budget)

    def solve(
        self, position: Position, engine: Engine, limit: int | None, budget: Budget
    ) -> Solved[Solution]:
        from solver.hibachi.solve import solve

        return solve(position, engine, limit, budget)

    def explained(
        self, position: Position, solved: Solved[Solution], engine: Engine, budget: Budget
    ) -> Solved[Solution]:
        if solved.crosscheck is not Crosscheck.AGREE:
            return solved
        from solver.hibachi.replay import replayed

        return replayed(position, solved, budget)

    def refute(self, position: Position, claimed: Solution, budget: Budget) -> str | None:
        from solver.hibachi.solve import refute

        return refute(position, claimed, budget)

    def analyst(self) -> Analyst[Position, Step]:
        from solver.hibachi import analysis

        return analysis

    def in_hindsight(self, position: Position, later: Sequence[Step], budget: Budget) -> Position:
        return position

    def proofs(self, full: bool, box: HibachiBox | None = None) -> Sequence[Proof]:
        from solver.hibachi import chili_equivalence, equivalence
        from solver.hibachi.smt import properties

        components = (box or HibachiBox()).components
        equal = [*equivalence.proofs(full), *chili_equivalence.proofs(full, components)]
        return [*equal, *properties.proofs(full, components)]

    def reading_example(self, option: str, budget: Budget) -> tuple[Position, tuple[Step, ...]]:
        from solver.hibachi.smt.readings import example

        return example(option, budget)


SOLVER: GameSolver[Position, Step, Solution] = HibachiSolver()
