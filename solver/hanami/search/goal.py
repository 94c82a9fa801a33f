"""Which awards end the game with the mover as its only winner."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import accumulate, combinations_with_replacement
from typing import NamedTuple

from rules.hanami.engine.contest import leader
from rules.hanami.engine.scoring import score
from rules.hanami.model import TIE_SPACES, Position
from rules.hanami.steps import Takoyaki
from rules.hanami.tiles import TOKENS
from solver.budget import Budget
from solver.hanami.search.park_results import (
    COUNT_MASK,
    TYPE_MASKS,
    Tallies,
    award,
    resolved,
    taken,
)

_TYPES = range(len(TOKENS))
_REMEMBERED = 200_000
_MANY_PARKS = 12  # with fewer, the exact `fewest_awards` costs more than it saves
_AWARDS_TRIED = 4


def seats(position: Position) -> list[str]:
    """The players, with the mover first."""
    return sorted(position.players, key=lambda player: player != position.to_move)


class ParkMaxima(NamedTuple):
    """The most that a park can give of each thing, taken separately."""

    ties: int
    taken: int  # by the mover
    tokens: int
    by_type: tuple[int, ...]
    ranked: list[int]  # all of them, with the mover's best last


@lru_cache(maxsize=1 << 14)
def park_maxima(tallies: Tallies) -> ParkMaxima:
    """The most that any of a park's tallies gives of each thing."""
    own = {tally: sum(taken(tally, 0, token) for token in _TYPES) for tally in tallies}
    return ParkMaxima(
        max(tally & COUNT_MASK for tally in tallies),
        max(own.values()),
        max(sum(resolved(tally, token) for token in _TYPES) for tally in tallies),
        tuple(max(resolved(tally, token) for tally in tallies) for token in _TYPES),
        sorted(own, key=own.__getitem__),
    )


class Goal:
    """Judges tallies against the standings. The turn places a tile, so it is no stalemate."""

    def __init__(self, position: Position, budget: Budget, trade: Takoyaki | None = None) -> None:
        self.budget = budget
        self.mover = position.to_move
        self.held = {
            player: {token: position.count(player, token) for token in TOKENS}
            for player in seats(position)
        }
        if trade:
            self.held[self.mover][trade.give] -= 1
            self.held[self.mover][trade.take] += 1
        self.ties_needed = TIE_SPACES - len(position.ties)
        left = Counter(token for tokens in position.tokens.values() for token in tokens)
        # Each type that can run out, and how many of it the parks hold.
        self.supply = [] if position.partial else [(i, left[t]) for i, t in enumerate(TOKENS)]
        self.many_parks = len(position.tokens) >= _MANY_PARKS
        self.wins = cache(lambda tally: self._ends(tally) and self.leads(tally))
        self._majority = cache(self._majority_seat)
        self._reachable = lru_cache(_REMEMBERED)(self._some_sum_wins)

    @cached_property
    def fewest_taken(self) -> int:
        """A lower bound on the tokens that the mover must take, for a point or the most tokens."""
        own, *rivals = self.held.values()
        behind = [max(rival[token] for rival in rivals) - own[token] for token in TOKENS]
        behind.append(max(sum(rival.values()) for rival in rivals) - sum(own.values()))
        return max(0, min(behind) + 1)

    @cached_property
    def fewest_awards(self) -> int:
        """A lower bound on the tokens that must go to some player before the mover leads."""
        if not self.many_parks or self.fewest_taken >= _AWARDS_TRIED:
            return self.fewest_taken
        singles = [award(seat, token) for seat in range(len(self.held)) for token in _TYPES]
        least = combinations_with_replacement(singles[: len(TOKENS)], self.fewest_taken)
        tallies = set(map(sum, least))
        for count in range(self.fewest_taken, _AWARDS_TRIED):
            if any(map(self.leads, tallies)):
                return count
            tallies = {tally + single for tally in tallies for single in singles}
        return _AWARDS_TRIED

    def leads(self, tally: int) -> bool:
        """Whether the mover would be the only winner if the game ended with these awards."""
        points = [0] * len(self.held)
        for token in _TYPES:
            if (seat := self._majority(token, tally & TYPE_MASKS[token])) is not None:
                points[seat] += 1
        if points[0] != (best := max(points[1:])):
            return points[0] > best
        collected = {
            player: {token: held[token] + taken(tally, seat, i) for i, token in enumerate(TOKENS)}
            for seat, (player, held) in enumerate(self.held.items())
        }
        return score(collected).winners == (self.mover,)

    def reachable(self, by_park: Iterable[Tallies]) -> bool:
        """Whether some choice of one tally for each park wins."""
        return self._reachable(tuple(sorted(by_park, key=hash)))

    def _majority_seat(self, token: int, tally: int) -> int | None:
        """The seat that takes a type's point. Most games are decided by these alone."""
        counts = {
            player: held[TOKENS[token]] + taken(tally, seat, token)
            for seat, (player, held) in enumerate(self.held.items())
        }
        player = leader(counts)
        return None if player is None else list(counts).index(player)

    def _ends(self, tally: int) -> bool:
        return tally & COUNT_MASK >= self.ties_needed or any(
            resolved(tally, token) == count for token, count in self.supply
        )

    def _some_sum_wins(self, by_park: tuple[Tallies, ...]) -> bool:
        if not all(by_park):
            return False
        maxima = [park_maxima(tallies) for tallies in by_park]
        ties = own = tokens = 0
        for park in maxima:
            ties, own, tokens = ties + park.ties, own + park.taken, tokens + park.tokens
        may_run_out = any(
            sum(most.by_type[token] for most in maxima) >= count for token, count in self.supply
        )
        needed = 0 if may_run_out else self.ties_needed
        ceiling = min(ties, tokens - self.fewest_awards)
        if ceiling < needed or own < self.fewest_taken:
            return False
        # The ties that the first parks must give, if the others are to make up the number.
        floors = [first + needed - ties for first in accumulate(most.ties for most in maxima)]
        seen: list[set[int]] = [set() for _ in by_park]
        stack = [(0, 0)]
        while stack:
            depth, total = stack.pop()
            if depth == len(by_park):
                if self.wins(total):
                    return True
                continue
            self.budget.check()
            for tally in maxima[depth].ranked:
                tally += total
                if floors[depth] <= tally & COUNT_MASK <= ceiling and tally not in seen[depth]:
                    seen[depth].add(tally)
                    stack.append((depth + 1, tally))
        return False
