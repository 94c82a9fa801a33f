"""Choosing the standings, and editing the tiles, until one idea is the only way to win.

The search finds an alternative solution. Edits are then judged by replaying only the idea and the
known alternatives, which is far cheaper, until none of those wins. Then the search runs again.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from puzzles.hanami import variants
from puzzles.hanami.compose.edits import Editor, without_tiles
from puzzles.hanami.compose.ideas import Idea
from puzzles.hanami.compose.standings import Outcome, Standings, close_standings, outcome_of
from rules.hanami.engine.contest import Contest
from rules.hanami.model import Position
from rules.hanami.tiles import Tile
from solver.hanami.answer import Solution
from solver.hanami.played_turn import PlayedTurn, turns_of
from solver.hanami.search import solutions

_STANDINGS = 80
_STANDINGS_WEIGHED = 10
_WIN_WEIGHT = 12


@dataclass
class Work:
    """Work done, counted rather than timed so that a seed always gives the same puzzle."""

    spent: int = 0

    OUTLINE = 1
    SKETCH = 1
    EDIT = 2
    TIGHTENING = 4
    DRAFT = 5
    STANDINGS = 30
    SEARCH = 80
    BACKFILL = 800


class Patience(NamedTuple):
    """How many other wins to take on before giving up an idea."""

    searches: int
    wins_a_search: int  # the other wins taken from each search
    most_other_wins: int  # that edits are to rule out at once
    most_at_first: int  # of those, before any search
    edits: int  # tried after each search


ONE_WIN = Patience(searches=8, wins_a_search=1, most_other_wins=3, most_at_first=3, edits=50)
SEVERAL_WINS = Patience(searches=5, wins_a_search=4, most_other_wins=4, most_at_first=1, edits=30)
FOR_A_DECOY = SEVERAL_WINS._replace(searches=4, most_at_first=2)


class _OtherWins(NamedTuple):
    turns: dict[Solution, PlayedTurn]  # the alternatives that win
    weight: int  # less for fewer of them, and for narrower wins


@dataclass
class Shaper:
    """Shapes one position. `suits` says whether the idea's turns have the themes wanted."""

    position: Position
    idea: Idea
    suits: Callable[[Sequence[PlayedTurn]], bool]
    random: Random
    work: Work
    patience: Patience
    decoys: bool  # then the tie spaces are nearly full
    left_out: Sequence[Tile]  # spare tiles of the hand, which no other win may use for now
    outcomes: dict[Solution, Outcome | None] = field(default_factory=dict)  # in `position`

    def __post_init__(self) -> None:
        self.replay: Callable[[Solution], Outcome | None] = partial(outcome_of, self.position)

    @property
    def keeps_hand(self) -> bool:
        """Whether its spare tiles are still to be chosen, or have been already."""
        return bool(self.left_out or self.position.collected)

    def shape(self) -> Position | None:
        """A position, with standings, that has the idea as its one solution."""
        whole = self._idea_in(self.position)
        if not whole or (alternatives := self._near_alternatives(whole)) is None:
            return None
        if not (whole.gains[0].ties or whole.gains[0].empties_a_type):
            return None
        self.work.spent += Work.STANDINGS
        close = close_standings(self.position, whole.gains[0], _STANDINGS, self.decoys, self.random)
        if self.position.collected:  # it was shaped before
            close = chain([Standings.of(self.position)], close)
        choices = list(filter(whole.wins, dict.fromkeys(close)))
        for searches in range(self.patience.searches):
            standings = self._best_standings(choices, alternatives)
            most = self.patience.most_other_wins if searches else self.patience.most_at_first
            if not standings or not self._rule_out(alternatives, standings, most):
                return None
            self.work.spent += Work.SEARCH
            position = standings.put_on(self.position)
            idea = self.idea.solution(position)
            others = (
                found
                for found in solutions(without_tiles(position, self.left_out))
                if found != idea
            )
            if not (new := list(islice(others, self.patience.wins_a_search))):
                return position
            if self.decoys and not set(new).isdisjoint(alternatives):
                return None  # replaying it misjudges it, as when it rests on a draw
            alternatives += new
        return None

    def _idea_in(self, position: Position) -> Outcome | None:
        return outcome_of(position, self.idea.solution(position))

    def _near_alternatives(self, whole: Outcome) -> list[Solution] | None:
        """The idea's variants that could win. None if one gains just what the idea does."""
        position, idea = self.position, self.idea
        actions = whole.turns[0].actions if idea.drawn_at else idea.actions
        rearranged: Iterable[Solution] = map(Solution, variants.rearranged(position, actions))
        if idea.drawn_at:
            rearranged = [idea.mirrored().solution(position)]
        alternatives = []
        # Edits seldom part the idea from such a twin, but a decoy is easily replaced.
        for variations, fatal in (
            (chain(map(Solution, variants.parts(actions)), rearranged), True),
            (
                map(
                    Solution,
                    variants.with_other_tiles(without_tiles(position, self.left_out), actions),
                ),
                False,
            ),
        ):
            for other in variations:
                outcome = self._outcome(other) if other != Solution(actions) else None
                if outcome and outcome.turns[0].contests:
                    if fatal and set(outcome.gains) <= set(whole.gains):
                        return None
                    alternatives.append(other)
        return alternatives

    def _outcome(self, other: Solution) -> Outcome | None:
        if other not in self.outcomes:
            self.work.spent += Work.SKETCH
            self.outcomes[other] = self.replay(other)
        return self.outcomes[other]

    def _best_standings(
        self, choices: list[Standings], alternatives: list[Solution]
    ) -> Standings | None:
        """The standings from which fewest alternatives win. Unsuitable ones leave `choices`."""
        results = filter(None, map(self._outcome, alternatives))
        alike = list({tuple(result.gains): result for result in results}.values())
        choices.sort(key=lambda standings: sum(result.wins(standings) for result in alike))
        for standings in choices[:_STANDINGS_WEIGHED]:
            turns = turns_of(standings.put_on(self.position), self.idea.solution(self.position))
            if turns and all(turn.wins for turn in turns) and self.suits(turns):
                return standings
            choices.remove(standings)
        return None

    def _rule_out(self, alternatives: list[Solution], standings: Standings, most: int) -> bool:
        """Edit the position until no alternative wins. Return whether that was reached."""
        other_wins = _other_wins(self._outcome, standings, alternatives, math.inf)
        editor = None
        for _ in range(self.patience.edits):
            if not other_wins or not 0 < len(other_wins.turns) <= most:
                break
            self.work.spent += Work.EDIT
            turns = list(other_wins.turns.values())
            editor = editor or Editor(
                self.position, self.idea.actions, turns, self.keeps_hand, self.random
            )
            edited = editor.any_edit()
            whole = edited and self._idea_in(edited)
            if edited and whole and whole.wins(standings):
                ordered = dict.fromkeys([*other_wins.turns, *alternatives])
                replay = cache(partial(outcome_of, edited))
                if lighter := _other_wins(replay, standings, ordered, other_wins.weight - 1):
                    self.position, other_wins, editor = edited, lighter, None
                    self.replay = replay
                    self.outcomes.clear()
        return other_wins is not None and not other_wins.turns


def _other_wins(
    outcome: Callable[[Solution], Outcome | None],
    standings: Standings,
    alternatives: Iterable[Solution],
    heaviest: float,
) -> _OtherWins | None:
    """The alternatives that win, or None once their weight passes `heaviest`."""
    turns, weight = {}, 0
    for other in alternatives:
        result = outcome(other)
        if result and result.wins(standings):
            turns[other] = result.turns[0]
            weight += _WIN_WEIGHT + sum(map(_margin, result.turns[0].contests))
            if weight > heaviest:
                return None
    return _OtherWins(turns, weight)


def _margin(result: Contest) -> int:
    second, first = sorted(result.totals.values())[-2:]
    return min(first - second, _WIN_WEIGHT // 2)
