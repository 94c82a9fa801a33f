"""Editing a game until one idea is the only way to win it.

The search names the rival solutions. Edits are then judged by replaying just those and the idea,
which costs a small part of a search, until none of them wins; then the search looks again.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from puzzles.hanami.draft import Draft
from puzzles.hanami.edits import Editor
from puzzles.hanami.ideas import Idea
from puzzles.hanami.lines import lines_of, spaces_of
from rules.hanami.board import Space
from rules.hanami.model import Position
from solver.hanami.answer import Solution
from solver.hanami.search import first_solutions

_RIVALS_A_SEARCH = 4
_SEARCHES = 8
_EDITS_WITHOUT_GAIN = 90


@dataclass
class Effort:
    """Work done, counted rather than timed so that a seed always gives the same puzzle."""

    spent: int = 0

    SKETCH = 1
    EDIT = 2
    SEARCH = 120
    PLAY_OUT = 150


def shape(
    draft: Draft, idea: Idea, most_parks: int, random: Random, effort: Effort
) -> tuple[Draft, Solution] | None:
    """A draft with a unique solution, which is nearly always the idea."""
    actions = idea.actions
    parts = [actions[:index] + actions[index + 1 :] for index in range(len(actions))]
    rivals = [Solution(part) for part in parts if part]
    for _ in range(_SEARCHES):
        edited = _rule_out(draft, idea, rivals, most_parks, random, effort)
        if edited is None:
            return None
        draft = edited
        effort.spent += Effort.SEARCH
        found, complete = first_solutions(draft.position, _RIVALS_A_SEARCH)
        if complete and len(found) == 1:
            return draft, found[0]
        rivals += [other for other in found if other != idea.solution(draft.position)]
    return None


def _wins(position: Position, solution: Solution) -> bool:
    if solution.then and set(solution.then) != set(position.piles[position.to_move]):
        return False
    lines = lines_of(position, solution)
    return len(lines) == len(solution.then or [()]) and all(line.wins for line in lines)


def _flaws(
    draft: Draft, idea: Idea, rivals: Sequence[Solution], most: int
) -> list[Solution] | None:
    """The rivals that win, or None if the idea does not, or more than `most` do."""
    position = draft.position
    if not _wins(position, idea.solution(position)):
        return None
    winning = []
    for rival in rivals:
        if _wins(position, rival):
            winning.append(rival)
            if len(winning) > most:
                return None
    return winning


def _rule_out(
    draft: Draft,
    idea: Idea,
    rivals: list[Solution],
    most_parks: int,
    random: Random,
    effort: Effort,
) -> Draft | None:
    flaws = _flaws(draft, idea, rivals, len(rivals))
    stale = 0
    while flaws:
        editor = Editor(draft, random)
        parks, others = _where_to_edit(draft.position, [idea.solution(draft.position), *flaws])
        while True:
            stale += 1
            effort.spent += Effort.EDIT
            if stale > _EDITS_WITHOUT_GAIN:
                return None
            guess = editor.any_edit(parks, others)
            # Now and then a change that gains nothing is taken, to get across a plateau.
            most = len(flaws) - (random.random() > 0.2)
            if not guess or _flaws(guess, idea, flaws, most) is None:
                continue
            edited = guess.replayed()
            if edited and len(edited.reached.tokens) <= most_parks:
                if (fewer := _flaws(edited, idea, rivals, most)) is not None:
                    break
        stale = 0 if len(fewer) < len(flaws) else stale
        draft, flaws = edited, fewer
    return None if flaws is None else draft


def _where_to_edit(position: Position, turns: list[Solution]) -> tuple[list[Space], list[Space]]:
    """The parks that the turns resolve, and the other tiles that they move or copy."""
    lines = [lines_of(position, turn)[0] for turn in turns]
    faced = [t.faced_space for line in lines for result in line.contests for t in result.touching]
    changed = [space for line in lines for action in line.actions for space in spaces_of(action)]
    others = [space for space in (*faced, *changed) if space and space in position.tiles]
    return [park for line in lines for park in line.parks], others
