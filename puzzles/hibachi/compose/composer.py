"""Composing: try drafts for one theme and grade until the search accepts one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from puzzles.game import Candidate, Criteria
from puzzles.hibachi.compose.decoys import with_decoys
from puzzles.hibachi.compose.draft import Draft, Unfit
from puzzles.hibachi.compose.false_leads import add_false_leads, add_guarded_bowl
from puzzles.hibachi.compose.ideas import blank_draft, lay_out
from puzzles.hibachi.compose.look_alikes import is_sure_to_be_obvious, with_look_alikes
from puzzles.hibachi.compose.proof_game import ProofGame, proof_game_for
from puzzles.hibachi.compose.quotas import Brief, briefs
from puzzles.hibachi.compose.shaping import (
    PLANNED,
    position_of,
    show_high_chips,
    with_chips_hidden,
    with_least_money,
    with_one_of,
)
from puzzles.hibachi.compose.titles import dish_title, scene_title
from puzzles.hibachi.grade.difficulty import Judged, last_cards
from puzzles.hibachi.grade.gate import shortcoming, winning_throws
from puzzles.hibachi.grade.skills import wasted
from puzzles.hibachi.grade.themes import THEMES, themes_of
from puzzles.puzzle import Difficulty
from puzzles.recipe import Recipe
from rules.errors import NoVerdict
from rules.hibachi.box import HibachiBox
from rules.hibachi.components import CHIP_VALUES
from rules.hibachi.model import Position
from rules.hibachi.steps import Step
from solver.budget import Budget, CountedBudget
from solver.hibachi.answer import Solution
from solver.hibachi.search import Search

_MOST_OFFERED = 4  # candidates, each of which costs a proof
_MOST_SEARCHED = 700  # drafts
_AIMS = {Difficulty.EASY: 3, Difficulty.MEDIUM: 4, Difficulty.HARD: 4, Difficulty.EXPERT: 5}
_CHECKS = 250  # of a draft's budget: a search makes one as it starts, then every few milliseconds


def candidates(
    criteria: Criteria,
    index: int,
    random: Random,
    recipe: Recipe,
) -> Iterator[Candidate[Position, Step] | str]:
    """For each draft tried at this place in a run, a candidate or why it was rejected."""
    searched = offered = 0
    box = criteria.box if isinstance(criteria.box, HibachiBox) else HibachiBox()
    for brief in briefs(criteria, index, random, recipe):
        try:
            draft = blank_draft(brief, box, random)
            result = _attempt(brief, draft, recipe, CountedBudget(checks=count(_CHECKS, -1)))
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
            end = result.end
            title = scene_title(end, random) if recipe.varied else dish_title(end, index, random)
            yield Candidate(end, result.start, result.play, title)
        if offered == _MOST_OFFERED or searched == _MOST_SEARCHED:
            return


def _funded(brief: Brief, draft: Draft, budget: Budget) -> Position | None:
    """The draft as a position in which the planned throw wins, if some sum of money makes one."""
    outcomes = lay_out(brief, draft)
    if brief.stake:
        show_high_chips(draft)
        add_false_leads(draft)
        draft.money[draft.hero] = draft.purses[0]  # they all pay for the same chips
        position = position_of(draft, outcomes)
        if is_sure_to_be_obvious(position, draft.chip, brief.difficulty):
            raise Unfit("the obvious throw wins")
        return with_one_of(brief.stake.purses, position, draft, budget)
    add_guarded_bowl(draft)
    return with_least_money(position_of(draft, outcomes), draft, budget)


def _with_aims(
    position: Position, brief: Brief, draft: Draft, recipe: Recipe, budget: Budget
) -> tuple[Position, str] | None:
    if not recipe.decoys:
        return with_decoys(position, _AIMS[brief.difficulty], draft.random, budget)
    return with_look_alikes(position, draft.chip, brief.difficulty, draft.random, budget)


def _attempt(brief: Brief, draft: Draft, recipe: Recipe, budget: Budget) -> ProofGame | str:
    """The finished puzzle with its proof game, or why the draft makes none."""
    position = _funded(brief, draft, budget)
    if position is None:
        return "the planned throw does not win"
    if Search(position, budget).wins(draft.chip, wasted(position)):
        return "a miss wins"
    position = with_chips_hidden(position, draft, budget)
    if fault := _core_fault(Judged(position, Solution(draft.chip, PLANNED), budget), brief):
        return fault
    if not (aimed := _with_aims(position, brief, draft, recipe, budget)):
        return "too few decoys"
    position, aim = aimed
    solution = Solution(draft.chip, aim)
    if Judged(position, solution, budget).is_obvious and brief.difficulty is not Difficulty.EASY:
        return "the obvious throw wins"
    # Prices are whole hundreds, so any odd yen of the starting money stay in every purse.
    odd = position.components.money % min(CHIP_VALUES)
    position = replace(position, money={name: yen + odd for name, yen in position.money.items()})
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
