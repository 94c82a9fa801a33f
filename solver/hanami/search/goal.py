"""Which awards end the game with the mover as its only winner."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from rules.hanami.engine.scoring import score
from rules.hanami.model import TIE_SPACES, Position
from rules.hanami.steps import Takoyaki
from rules.hanami.tiles import TOKENS
from solver.budget import Budget
from solver.hanami.search.outlook import COUNT_MASK, Outlook, resolved, taken

_REMEMBERED = 200_000


def seats(position: Position) -> list[str]:
    """The players, with the mover first."""
    return sorted(position.players, key=lambda player: player != position.to_move)


@lru_cache(maxsize=1 << 14)
def most(outlook: Outlook) -> tuple[int, ...]:
    """The most ties that a park can give, and then the most tokens of each type."""
    by_type = (max(resolved(tally, token) for tally in outlook) for token in range(len(TOKENS)))
    return max(tally & COUNT_MASK for tally in outlook), *by_type


class Goal:
    """For a turn that places a tile, so never a stalemate."""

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
        self._wins: dict[int, bool] = {}
        self._reachable: dict[tuple[Outlook, ...], bool] = {}

    def wins(self, tally: int) -> bool:
        known = self._wins.get(tally)
        if known is None:
            known = self._wins[tally] = self._ends(tally) and self.leads(tally)
        return known

    def leads(self, tally: int) -> bool:
        """Whether the mover would be the only winner if the game ended with these awards."""
        collected = {
            player: {token: held[token] + taken(tally, seat, i) for i, token in enumerate(TOKENS)}
            for seat, (player, held) in enumerate(self.held.items())
        }
        return score(collected).winners == (self.mover,)

    def reachable(self, outlooks: Iterable[Outlook]) -> bool:
        """Whether some choice of one tally for each park wins."""
        key = tuple(sorted(outlooks, key=hash))
        known = self._reachable.get(key)
        if known is None:
            if len(self._reachable) > _REMEMBERED:
                self._reachable.clear()
            known = self._reachable[key] = all(key) and self._some_sum_wins(key)
        return known

    def _ends(self, tally: int) -> bool:
        return tally & COUNT_MASK >= self.ties_needed or any(
            resolved(tally, token) == count for token, count in self.supply
        )

    def _some_sum_wins(self, outlooks: tuple[Outlook, ...]) -> bool:
        peaks = [most(outlook) for outlook in outlooks]
        may_run_out = any(
            sum(peak[1 + token] for peak in peaks) >= count for token, count in self.supply
        )
        spare = sum(peak[0] for peak in peaks) - (0 if may_run_out else self.ties_needed)
        if spare < 0:
            return False
        # The ties that the first parks must give, if the others are to make up the number.
        floors = [ties - spare for ties in accumulate(peak[0] for peak in peaks)]
        seen: list[set[int]] = [set() for _ in outlooks]
        stack = [(0, 0)]
        while stack:
            depth, total = stack.pop()
            if depth == len(outlooks):
                if self.wins(total):
                    return True
                continue
            self.budget.check()
            for tally in outlooks[depth]:
                tally += total
                if tally & COUNT_MASK >= floors[depth] and tally not in seen[depth]:
                    seen[depth].add(tally)
                    stack.append((depth + 1, tally))
        return False
