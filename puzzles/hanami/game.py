"""Hanami's composer, as the rest of gyoji sees it."""

from collections.abc import Mapping
from types import MappingProxyType

from puzzles.game import Composer
from puzzles.hanami.compose import composer
from puzzles.hanami.explain import tries
from puzzles.hanami.explain.contrast import contrast
from puzzles.hanami.explain.hints import hints
from puzzles.hanami.explain.idea import idea_of
from puzzles.hanami.explain.solution import QUESTION, explanation, figures
from puzzles.hanami.grade.difficulty import grade
from puzzles.hanami.grade.gate import fingerprints, gate
from puzzles.hanami.grade.reachability import proof_game_faults
from puzzles.hanami.grade.themes import THEMES, themes_of
from puzzles.puzzle import Study
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.played_turn import turns_of


class HanamiComposer:
    themes = THEMES
    theme_editions: Mapping[str, str] = MappingProxyType({})
    candidates = staticmethod(composer.candidates)
    gate = staticmethod(gate)
    fingerprints = staticmethod(fingerprints)
    proof_game_faults = staticmethod(proof_game_faults)
    try_fault = staticmethod(tries.try_fault)
    near_misses = staticmethod(tries.near_misses)
    contrast = staticmethod(contrast)

    def study(self, position: Position, solution: Solution, budget: Budget) -> Study[Solution]:
        turns = turns_of(position, solution)
        idea = idea_of(turns)
        return Study(
            difficulty=grade(position, solution),
            themes=themes_of(position, solution, budget),
            tries=tries.tries_for(position, solution, budget),
            hints=hints(turns, idea),
            explanation=explanation(turns),
            question=QUESTION,
            idea=idea,
            figures=figures(turns[0]),
        )


COMPOSER: Composer[Position, Turn, Solution] = HanamiComposer()
