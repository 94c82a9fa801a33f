"""Hanami's composer, as the rest of gyoji sees it."""

from collections.abc import Iterator, Sequence
from random import Random

from puzzles.game import Candidate, Composer, Wish
from puzzles.hanami.compose import composer
from puzzles.hanami.explain import solution as explanation
from puzzles.hanami.explain import tries
from puzzles.hanami.grade import gate, reachability
from puzzles.hanami.grade.difficulty import grade
from puzzles.hanami.grade.themes import THEMES, themes_of
from puzzles.puzzle import Puzzle, Study, Try
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from solver.budget import Budget
from solver.hanami.answer import Solution


class HanamiComposer:
    themes = THEMES

    def candidates(
        self, wish: Wish, index: int, random: Random
    ) -> Iterator[Candidate[Position, Turn] | str]:
        return composer.candidates(wish, index, random)

    def study(self, position: Position, solution: Solution, budget: Budget) -> Study[Solution]:
        themes = themes_of(position, solution, budget)
        tempting = tries.tries_for(position, solution, budget)
        return Study(
            difficulty=grade(position, solution),
            themes=themes,
            tries=tempting,
            hints=explanation.hints(position, solution, themes),
            reasoning=explanation.reasoning(position, solution, themes, [t.move for t in tempting]),
            question=explanation.QUESTION,
        )

    def gate(self, puzzle: Puzzle[Solution]) -> str | None:
        return gate.gate(puzzle)

    def fingerprints(self, puzzle: Puzzle[Solution]) -> Sequence[str]:
        return gate.fingerprints(puzzle)

    def proof_game_faults(
        self, start: Position, reached: Position, position: Position
    ) -> Sequence[str]:
        return [*reachability.set_up_faults(start), *reachability.arrival_faults(reached, position)]

    def try_fault(self, position: Position, move: Solution, budget: Budget) -> str | None:
        return tries.try_fault(position, move, budget)

    def near_misses(self, position: Position, budget: Budget) -> Sequence[Try[Solution]]:
        return tries.near_misses(position, budget)

    def contrast(self, position: Position, solutions: Sequence[Solution]) -> Sequence[str]:
        return list(explanation.contrast(position, solutions))


COMPOSER: Composer[Position, Turn, Solution] = HanamiComposer()
