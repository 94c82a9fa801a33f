"""Choosing the standings, and editing the tiles, until one idea is the only way to win.

The search names the rival solutions. Changes are then judged by replaying just those and the idea,
which costs a small part of a search, until none of them wins; then the search looks again.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from puzzles.hanami.compose.edits import Editor
from puzzles.hanami.compose.ideas import Idea
from puzzles.hanami.compose.standings import Outcome, Standings, close_standings, outcome_of
from puzzles.hanami.explain import variants
from puzzles.hanami.explain.played_turn import Line, lines_of
from rules.hanami.engine.contest import Contest
from rules.hanami.model import Position
from solver.hanami.answer import Solution
from solver.hanami.search import solutions

_RIVALS_A_SEARCH = 1
_SEARCHES = 8
_STANDINGS = 80
_STANDINGS_WEIGHED = 10
_EDITS = 50
_MOST_FLAWS = 3
_FLAW = 12


@dataclass
class Effort:
    """Work done, counted rather than timed so that a seed always gives the same puzzle."""

    spent: int = 0

    SKETCH = 1
    EDIT = 2
    TIGHTENING = 4
    LAYOUT = 5
    STANDINGS = 30
    SEARCH = 80
    PAST = 800


class _Flaws(NamedTuple):
    lines: dict[Solution, Line]  # the rivals that win
    weight: int  # less for fewer of them, and for narrower wins


@dataclass
class Shaper:
    """`suits` says whether the idea has the themes wanted, given its lines."""

    position: Position
    idea: Idea
    suits: Callable[[Sequence[Line]], bool]
    random: Random
    effort: Effort
    outcomes: dict[Solution, Outcome | None] = field(default_factory=dict)  # in `position`

    def shape(self) -> tuple[Position, Solution] | None:
        """A position, with standings, that has the idea as its one solution."""
        whole = self._idea_in(self.position)
        rivals = self._near_rivals(whole) if whole else None
        if (
            not whole
            or rivals is None
            or not (whole.gains[0].ties or whole.gains[0].empties_a_type)
        ):
            return None
        self.effort.spent += Effort.STANDINGS
        close = close_standings(self.position, whole.gains[0], _STANDINGS, self.random)
        choices = list(filter(whole.wins, dict.fromkeys(close)))
        for _ in range(_SEARCHES):
            standings = self._best_standings(choices, rivals)
            if not standings or not self._rule_out(rivals, standings):
                return None
            self.effort.spent += Effort.SEARCH
            position = standings.put_on(self.position)
            idea = self.idea.solution(position)
            others = (found for found in solutions(position) if found != idea)
            if not (more := list(islice(others, _RIVALS_A_SEARCH))):
                return position, idea
            rivals += more
        return None

    def _idea_in(self, position: Position) -> Outcome | None:
        return outcome_of(position, self.idea.solution(position))

    def _near_rivals(self, whole: Outcome) -> list[Solution] | None:
        """The idea's relations that could win. None if one gains just what the idea does."""
        position, idea = self.position, self.idea
        actions = whole.lines[0].actions if idea.drawn_at else idea.actions
        rearranged: Iterable[Solution] = map(Solution, variants.rearranged(position, actions))
        if idea.drawn_at:
            rearranged = [idea.mirrored().solution(position)]
        rivals = []
        # Edits seldom part the idea from such a twin, but a decoy is easily replaced.
        for relations, fatal in (
            (chain(map(Solution, variants.parts(actions)), rearranged), True),
            (map(Solution, variants.with_other_tiles(position, actions)), False),
        ):
            for rival in relations:
                outcome = self._outcome(rival) if rival != Solution(actions) else None
                if outcome and outcome.lines[0].contests:
                    if fatal and set(outcome.gains) <= set(whole.gains):
                        return None
                    rivals.append(rival)
        return rivals

    def _outcome(self, rival: Solution) -> Outcome | None:
        if rival not in self.outcomes:
            self.effort.spent += Effort.SKETCH
            self.outcomes[rival] = outcome_of(self.position, rival)
        return self.outcomes[rival]

    def _best_standings(self, choices: list[Standings], rivals: list[Solution]) -> Standings | None:
        """Those from which the fewest rivals win. Any that spoil the themes leave `choices`."""
        results = filter(None, map(self._outcome, rivals))
        alike = list({tuple(result.gains): result for result in results}.values())
        choices.sort(key=lambda standings: sum(result.wins(standings) for result in alike))
        for standings in choices[:_STANDINGS_WEIGHED]:
            lines = lines_of(standings.put_on(self.position), self.idea.solution(self.position))
            if lines and all(line.wins for line in lines) and self.suits(lines):
                return standings
            choices.remove(standings)
        return None

    def _rule_out(self, rivals: list[Solution], standings: Standings) -> bool:
        """Edit the position until none of the rivals wins."""
        flaws = _flaws(self._outcome, standings, rivals, math.inf)
        editor = None
        for _ in range(_EDITS):
            if not flaws or not 0 < len(flaws.lines) <= _MOST_FLAWS:
                break
            self.effort.spent += Effort.EDIT
            lines = list(flaws.lines.values())
            editor = editor or Editor(self.position, self.idea.actions, lines, self.random)
            edited = editor.any_edit()
            whole = edited and self._idea_in(edited)
            if edited and whole and whole.wins(standings):
                ordered = dict.fromkeys([*flaws.lines, *rivals])
                if lighter := _flaws(
                    partial(outcome_of, edited), standings, ordered, flaws.weight - 1
                ):
                    self.position, flaws, editor = edited, lighter, None
                    self.outcomes.clear()
        return flaws is not None and not flaws.lines


def _flaws(
    outcome: Callable[[Solution], Outcome | None],
    standings: Standings,
    rivals: Iterable[Solution],
    heaviest: float,
) -> _Flaws | None:
    lines, weight = {}, 0
    for rival in rivals:
        result = outcome(rival)
        if result and result.wins(standings):
            lines[rival] = result.lines[0]
            weight += _FLAW + sum(map(_margin, result.lines[0].contests))
            if weight > heaviest:
                return None
    return _Flaws(lines, weight)


def _margin(result: Contest) -> int:
    second, first = sorted(result.totals.values())[-2:]
    return min(first - second, _FLAW // 2)
