"""Editing a game until one idea is the only way to win it.

The search names the rival solutions. Edits are then judged by replaying just those and the idea,
which costs a small part of a search, until none of them wins; then the search looks again.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from puzzles.hanami.draft import Draft
from puzzles.hanami.edits import Editor
from puzzles.hanami.ideas import Idea
from puzzles.hanami.lines import Line, lines_of
from rules.hanami.engine.contest import Contest
from rules.hanami.model import Position
from solver.hanami.answer import Solution
from solver.hanami.search import first_solutions

_RIVALS_A_SEARCH = 4
_SEARCHES = 8
_EDITS = 120
_FLAW = 12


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
    if not _could_be_needed(draft.position, idea, rivals):
        return None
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


def _could_be_needed(position: Position, idea: Idea, parts: list[Solution]) -> bool:
    """Edits can make one action matter. They seldom can for two, or for a whole park."""
    whole = _winning_line(position, idea.solution(position))
    winning = [line for part in parts if (line := _winning_line(position, part))]
    return (
        bool(whole)
        and len(winning) <= 1
        and all(line.parks == whole.parks for line in winning if whole)
    )


def _winning_line(position: Position, solution: Solution) -> Line | None:
    if solution.then and set(solution.then) != set(position.piles[position.to_move]):
        return None
    lines = lines_of(position, solution)
    wins = len(lines) == len(solution.then or [()]) and all(line.wins for line in lines)
    return lines[0] if wins else None


class _Flaws(NamedTuple):
    lines: dict[Solution, Line]  # the rivals that win
    weight: int  # less for fewer of them, and for narrower wins


def _flaws(draft: Draft, rivals: Iterable[Solution], heaviest: float = math.inf) -> _Flaws | None:
    lines, weight = {}, 0
    for rival in rivals:
        if line := _winning_line(draft.position, rival):
            lines[rival] = line
            weight += _FLAW + sum(map(_margin, line.contests))
            if weight > heaviest:
                return None
    return _Flaws(lines, weight)


def _margin(result: Contest) -> int:
    second, first = sorted(result.totals.values())[-2:]
    return min(first - second, _FLAW // 2)


def _rule_out(
    draft: Draft,
    idea: Idea,
    rivals: list[Solution],
    most_parks: int,
    random: Random,
    effort: Effort,
) -> Draft | None:
    def judged(edited: Draft | None, against: Iterable[Solution], most: float) -> _Flaws | None:
        if edited is None or len(edited.reached.tokens) > most_parks:
            return None
        holds = _winning_line(edited.position, idea.solution(edited.position))
        return _flaws(edited, against, most) if holds else None

    flaws = judged(draft, rivals, math.inf)
    editor = None
    for _ in range(_EDITS):
        if not flaws or not flaws.lines:
            break
        effort.spent += Effort.EDIT
        editor = editor or Editor(draft, idea.actions, list(flaws.lines.values()), random)
        guess = editor.any_edit()
        if guess and judged(guess, flaws.lines, flaws.weight - 1):
            edited = guess.replayed()
            if edited and (lighter := judged(edited, rivals, flaws.weight - 1)):
                draft, flaws, editor = edited, lighter, None
    return draft if flaws and not flaws.lines else None
