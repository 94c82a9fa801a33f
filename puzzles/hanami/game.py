"""Hanami's composer, as the rest of gyoji sees it."""

from puzzles.game import Composer
from puzzles.hanami.compose import composer
from puzzles.hanami.explain import solution as explanation
from puzzles.hanami.explain import tries
from puzzles.hanami.grade.difficulty import grade
from puzzles.hanami.grade.gate import fingerprints, gate
from puzzles.hanami.grade.reachability import proof_game_faults
from puzzles.hanami.grade.themes import THEMES, themes_of
from puzzles.puzzle import Study
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from solver.budget import Budget
from solver.hanami.answer import Solution


class HanamiComposer:
    themes = THEMES
    candidates = staticmethod(composer.candidates)
    gate = staticmethod(gate)
    fingerprints = staticmethod(fingerprints)
    proof_game_faults = staticmethod(proof_game_faults)
    try_fault = staticmethod(tries.try_fault)
    near_misses = staticmethod(tries.near_misses)
    contrast = staticmethod(explanation.contrast)

    def study(self, position: Position, solution: Solution, budget: Budget) -> Study[Solution]:
        themes = themes_of(position, solution, budget)
        tempting = tries.tries_for(position, solution, budget)
        return Study(
            difficulty=grade(position, solution),
            themes=themes,
            tries=tempting,
            hints=explanation.hints(position, solution, themes),
            explanation=explanation.reasoning(
                position, solution, themes, [t.move for t in tempting]
            ),
            question=explanation.QUESTION,
        )


COMPOSER: Composer[Position, Turn, Solution] = HanamiComposer()
