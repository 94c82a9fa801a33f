"""Composing: try drafts for one theme and grade until the search accepts one."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

from puzzles.game import Candidate, Criteria
from puzzles.hibachi.compose.decoys import with_decoys
from puzzles.hibachi.compose.draft import Draft, Unfit
from puzzles.hibachi.compose.ideas import blank_draft, lay_out
from puzzles.hibachi.compose.proof_game import ProofGame, proof_game_for
from puzzles.hibachi.compose.quotas import Brief, briefs
from puzzles.hibachi.compose.shaping import (
    PLANNED,
    position_of,
    with_chips_hidden,
    with_least_money,
)
from puzzles.hibachi.grade.difficulty import Judged, last_cards
from puzzles.hibachi.grade.gate import shortcoming, winning_throws
from puzzles.hibachi.grade.themes import THEMES, themes_of
from puzzles.puzzle import Difficulty
from puzzles.recipe import Recipe
from rules.errors import NoVerdict
from rules.hibachi.components import MISS
from rules.hibachi.model import Position
from rules.hibachi.steps import Step
from solver.budget import Budget, CountedBudget
from solver.hibachi.answer import Solution
from solver.hibachi.search import Search

_MOST_OFFERED = 4  # candidates, each of which costs a proof
_MOST_SEARCHED = 700  # drafts
_STYLES = (
    *("Sizzling", "Seared", "Flaming", "Smoky", "Glazed", "Peppered", "Crisp", "Gingered"),
    *("Sesame", "Charred", "Garlic", "Miso", "Teriyaki"),
)
_AIMS = {Difficulty.EASY: 3, Difficulty.MEDIUM: 4, Difficulty.HARD: 4, Difficulty.EXPERT: 5}
_CHECKS = 250  # of a draft's budget: a search makes one as it starts, then every few milliseconds


def candidates(
    criteria: Criteria, index: int, random: Random, recipe: Recipe
) -> Iterator[Candidate[Position, Step] | str]:
    """For each draft tried at this place in a run, a candidate or why it was rejected."""
    searched = offered = 0
    for brief in briefs(criteria, index, random):
        try:
            result = _attempt(
                brief, blank_draft(brief, random), CountedBudget(checks=count(_CHECKS, -1))
            )
        except Unfit as unfit:
            yield str(unfit)
            continue
        except NoVerdict:
            result = "too slow to search"
        searched += 1
        if isinstance(result, str):
            yield result
        else:
            offered += 1
            yield Candidate(
                result.end, result.start, result.play, _title(result.end, index, random)
            )
        if offered == _MOST_OFFERED or searched == _MOST_SEARCHED:
            return


def _title(position: Position, index: int, random: Random) -> str:
    """A dish from the menu, which tells nothing of the answer."""
    first, second = random.sample(random.choice(position.menu), 2)
    return f"{_STYLES[index % len(_STYLES)]} {first} with {second}"


def _attempt(brief: Brief, draft: Draft, budget: Budget) -> ProofGame | str:
    """The finished puzzle with its proof game, or why the draft makes none."""
    position = with_least_money(position_of(draft, lay_out(brief, draft)), draft, budget)
    if position is None:
        return "the planned throw does not win"
    if Search(position, budget).wins(draft.chip, MISS):  # Assumes a miss is worthless.
        return "a miss wins"
    position = with_chips_hidden(position, draft, budget)
    if fault := _core_fault(Judged(position, Solution(draft.chip, PLANNED), budget), brief):
        return fault
    position, aim = with_decoys(position, _AIMS[brief.difficulty], draft.random, budget)
    solution = Solution(draft.chip, aim)
    if Judged(position, solution, budget).is_obvious and brief.difficulty is not Difficulty.EASY:
        return "the obvious throw wins"
    history = proof_game_for(position, draft.random, whole_deck=draft.draws)
    if history is None:
        return "no proof game was found"
    # The decks are now thinner and the aims more, and either could have changed the answer.
    judged = Judged(history.end, solution, budget)
    if fault := _core_fault(judged, brief) or shortcoming(judged):
        return fault
    return history if themes_of(judged) else "it has no theme"


def _core_fault(judged: Judged, brief: Brief) -> str | None:
    """The first fault that shows even without the decoys. The cheapest tests come first."""
    if list(islice(winning_throws(judged.search, judged.position), 2)) != [judged.solution]:
        return "not unique"
    is_easy = brief.difficulty is Difficulty.EASY
    if judged.by_skills is not (Difficulty.MEDIUM if is_easy else brief.difficulty):
        return "not the planned grade"
    if judged.has_several_lines and is_easy and not judged.is_obvious:
        return "not the planned grade"
    if not is_easy and not judged.has_several_lines:
        return "every outcome wins by the same line"
    if not is_easy and judged.is_obvious and _only_last_cards(judged):
        return "the obvious throw wins"
    if brief.insists and not THEMES[brief.theme].is_needed(judged):
        return "the planned theme is not needed"
    if any(THEMES[name].is_needed(judged) for name in THEMES if name not in brief.allowed):
        return "a theme would be too common"
    return None


def _only_last_cards(judged: Judged) -> bool:
    """Whether every outcome lands on a card that would win, so no aim can look better."""
    wanted = last_cards(judged.position, judged.hero)
    return all(outcome.landing in wanted for outcome in judged.outcomes)
