"""Hibachi's puzzles, as generating, verifying and annotating see them."""

from collections.abc import Mapping, Sequence

from puzzles.game import Composer
from puzzles.hibachi.compose.composer import candidates
from puzzles.hibachi.explain import tries
from puzzles.hibachi.explain.figures import figures_of
from puzzles.hibachi.explain.solution import Lesson
from puzzles.hibachi.grade import gate, reachability
from puzzles.hibachi.grade.difficulty import Judged
from puzzles.hibachi.grade.themes import CHILI_THEMES, THEMES, themes_of
from puzzles.puzzle import Puzzle, Study, Try
from puzzles.recipe import Recipe
from rules.hibachi.components import Edition
from rules.hibachi.model import Position
from rules.hibachi.steps import Step
from solver.budget import Budget
from solver.hibachi.answer import Solution
from solver.hibachi.search import Search


class HibachiComposer:
    candidates = staticmethod(candidates)
    theme_editions: Mapping[str, str] = dict.fromkeys(CHILI_THEMES, Edition.RETAIL.value)
    _studied: Judged | None = None  # the gate follows the study, and asks the same questions

    @property
    def themes(self) -> Mapping[str, str]:
        return {name: theme.description for name, theme in THEMES.items()}

    def study(self, position: Position, solution: Solution, budget: Budget) -> Study[Solution]:
        judged = self._studied = Judged(position, solution, budget)
        themes = themes_of(judged)
        question = "Which chip and aim are sure to win in this round?"
        if judged.has_several_lines:
            question += " Give the winning line for each way in which the throw can end."
        lesson = Lesson(judged)
        return Study(
            difficulty=judged.difficulty,
            themes=themes,
            tries=tries.tries(judged.search, solution, lesson.meals),
            hints=lesson.hints,
            explanation=lesson.explanation,
            question=question,
            lines=lesson.lines,
            idea=lesson.idea,
            figures=figures_of(judged),
        )

    def gate(self, puzzle: Puzzle[Solution], recipe: Recipe) -> str | None:
        return gate.shortcoming(self._judged(puzzle)) or (None if puzzle.tries else "it has no try")

    def fingerprints(self, puzzle: Puzzle[Solution], recipe: Recipe) -> Sequence[str]:
        return gate.fingerprints(self._judged(puzzle), puzzle.themes)

    def _judged(self, puzzle: Puzzle[Solution]) -> Judged:
        position, last = puzzle.record.position, self._studied
        if last and last.position is position and last.solution == puzzle.solution:
            return last
        return Judged(position, puzzle.solution, Budget())

    def proof_game_faults(
        self, start: Position, reached: Position, position: Position
    ) -> Sequence[str]:
        return [*reachability.set_up_faults(start), *reachability.end_faults(reached, position)]

    def try_fault(self, position: Position, move: Solution, budget: Budget) -> str | None:
        return tries.try_fault(Search(position, budget), move)

    def near_misses(self, position: Position, budget: Budget) -> Sequence[Try[Solution]]:
        return tries.tries(Search(position, budget), None)

    def contrast(self, position: Position, solutions: Sequence[Solution]) -> Sequence[str]:
        return list(tries.contrast(Search(position), solutions))


COMPOSER: Composer[Position, Step, Solution] = HibachiComposer()
