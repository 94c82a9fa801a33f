"""The mover's turns that do not win, best first.

There can be millions of turns, but an action matters only if it changes the turn's own awards, or
touches a space on which some winning reply depends. So a turn is extended by just those actions.
Every other longer turn has the same awards and allows the same replies, and is no better.

A queue holds each turn at the best rank that it, or a longer turn, may still have. A turn that
comes to the front is weighed a little further, so most cost one replay of a known reply. One that
is at the front with its risk exact is the next best.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from rules.hanami.board import Space
from rules.hanami.model import Position
from rules.hanami.steps import Action
from solver.hanami.analysis.candidates import Candidate, Candidates, Merit
from solver.hanami.analysis.risk import Rival, Weighing

MOST_TURNS = 30_000  # past this, turns are still ranked, but no more are built


@dataclass(slots=True, eq=False)
class Entry:
    turn: Candidate
    number: int  # in the order of building, which settles ties
    weighing: Weighing | None  # None if the turn ends the game
    prospects: set[Space] | None  # where it is still to be extended for the sake of its awards


class Ranking:
    """Without `may_pass`, the mover's hand is only a part of the real one."""

    def __init__(self, position: Position, rival: Rival, may_pass: bool = True) -> None:
        self.rival, self.mover = rival, position.to_move
        self.candidates = Candidates(position, may_pass)
        self.complete = True  # no turn was left out for the sake of `MOST_TURNS`
        self._queue: list[tuple[float, Merit, int, Entry]] = []
        self._numbers = count()
        self._add(self.candidates.empty())

    def best(self, only_safe: bool = False) -> Iterator[Entry]:
        """Each turn in order, but for those that have a part that is as good."""
        listed: list[frozenset[Action]] = []
        while self._queue and not (only_safe and self._queue[0][0]):
            self.rival.budget.check()
            entry = heappop(self._queue)[-1]
            turn, weighing = entry.turn, entry.weighing
            if entry.prospects is not None:
                self._extend(turn, entry.prospects)
                entry.prospects = None
                self._enqueue(entry)
            elif any(part.issubset(turn.actions) for part in listed):
                continue
            elif weighing and weighing.unknown:
                if reaches := weighing.advance():
                    self._extend(turn, set().union(*(each.given(turn.fills) for each in reaches)))
                self._enqueue(entry)
            elif turn.is_turn:
                listed.append(frozenset(turn.actions))
                yield entry
            else:
                self._extend(turn, None)

    def _extend(self, turn: Candidate, spaces: Collection[Space] | None) -> None:
        if turn.is_turn and turn.can_go_on and len(self.candidates.built) > MOST_TURNS:
            self.complete = False
            return
        for longer in self.candidates.extended(turn, spaces):
            self._add(longer)

    def _add(self, turn: Candidate) -> None:
        if turn.is_turn and turn.after.winners() == (self.mover,):
            return
        weighing = None if turn.after.over else Weighing(self.rival, turn.after)
        entry = Entry(turn, next(self._numbers), weighing, None)
        if not turn.can_go_on:
            self._enqueue(entry)
            return
        entry.prospects, most = self.candidates.prospects(turn)
        hope = turn.merit._replace(minus_taken=-most, given=0)
        heappush(self._queue, (0, hope, entry.number, entry))

    def _enqueue(self, entry: Entry) -> None:
        """A shared victory comes just before a risk of 1, and a loss just after."""
        hands = len(self.rival.hands.each)
        if entry.weighing:
            rank: float = entry.weighing.winning.bit_count()
        else:
            rank = hands + (-0.5 if self.mover in entry.turn.after.winners() else 0.5)
        heappush(self._queue, (rank, entry.turn.merit, entry.number, entry))
