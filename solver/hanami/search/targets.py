"""The first stage: which parks a turn closes.

A turn *closes* a park if it fills all the park's gaps, so every turn has one target: the union of
the gaps of the parks that it closes. Unions are built smallest first, up to what the hand can fill.
One is dropped when no union that contains it can give the mover enough tokens, or can end the game
by its ties or by the last tokens of a type.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import NamedTuple

from rules.hanami.board import Space
from rules.hanami.model import Ability
from rules.hanami.tiles import TOKENS
from solver.hanami.search.goal import Goal, ParkMaxima
from solver.hanami.search.partial_turn import Context

SWAPS = (Ability.TORII, Ability.FRUIT_SANDWICH)
_SHARES = 60  # a whole number for each gap of a park, however many of the six it has

Gaps = frozenset[Space]


class Target(NamedTuple):
    """The parks that a turn closes, and the spaces that it must fill for that."""

    gaps: Gaps
    needed: tuple[Space, ...]  # the gaps, and any space that a bicycle leaves and must be refilled
    parks: tuple[Space, ...]  # those to be resolved
    kept_empty: Space | None = None  # a space that a bicycle leaves, to keep some parks open


def closed_gaps(context: Context, filled: Iterable[Space]) -> Gaps:
    """The gaps of all the parks that tiles on these spaces close."""
    spaces = frozenset(filled)
    near = (park for space in spaces for park in context.board.neighbours[space])
    closed = (gaps for park in near if (gaps := context.gaps.get(park)) and gaps <= spaces)
    return frozenset().union(*closed)


def rank(context: Context, gaps: Gaps) -> tuple[int, ...]:
    """A target's place in the listing: smallest first, and then row by row."""
    return len(gaps), *sorted(map(context.board.order.__getitem__, gaps))


class Quota:
    """An amount that the closed parks must add up to."""

    def __init__(self, context: Context, amounts: Mapping[Space, int], needed: int) -> None:
        self.needed = needed * _SHARES
        self.shares: Counter[Space] = Counter()  # each park's amount, spread evenly over its gaps
        for park, amount in amounts.items():
            gaps = context.gaps[park]
            self.needed -= 0 if gaps else amount * _SHARES
            for space in gaps:
                self.shares[space] += amount * _SHARES // len(gaps)
        self.best = [0, *accumulate(sorted(self.shares.values(), reverse=True))]

    def allows(self, union: Gaps, more: int) -> bool:
        """Whether the amount may be reached by `union` and `more` further gaps."""
        best = self.best[min(more, len(self.best) - 1)]
        return sum(map(self.shares.__getitem__, union)) + best >= self.needed


class Unions:
    """Builds targets by size, as unions of parks' gaps.

    `maxima` has the parks that can be closed, and `goals` each way to score the game.
    """

    def __init__(
        self, context: Context, capacity: int, maxima: Mapping[Space, ParkMaxima], goals: list[Goal]
    ) -> None:
        self.context, self.capacity = context, capacity
        self.parks: dict[Gaps, list[Space]] = {}
        for park in maxima:
            self.parks.setdefault(context.gaps[park], []).append(park)
        self.by_space: dict[Space, list[Gaps]] = {}
        for gaps in self.parks:
            for space in gaps:
                self.by_space.setdefault(space, []).append(gaps)
        ties = context.goal.ties_needed
        taken = min(goal.fewest_taken for goal in goals)
        tokens = ties + min(goal.fewest_awards for goal in goals)
        self.ties = Quota(context, {park: most.ties for park, most in maxima.items()}, ties)
        self.taken = Quota(context, {park: most.taken for park, most in maxima.items()}, taken)
        self.tokens = Quota(context, {park: most.tokens for park, most in maxima.items()}, tokens)
        self.last_tokens = self._last_tokens()
        self.levels: list[set[Gaps]] = [set() for _ in range(capacity + 1)]
        self.levels[0].add(frozenset())

    def of_size(self, size: int) -> list[Target]:
        """The targets with `size` gaps that meet the quotas. Call it for each size from 0."""
        if size:
            for union in self.levels[size - 1]:
                self._extend(union)
            self.levels[size - 1] = set()
        return [self.target(union) for union in self.levels[size] if self._may_win(union, 0)]

    def target(self, union: Gaps) -> Target:
        self.context.budget.check()
        place = self.context.board.order.__getitem__
        inside = {gaps for space in union for gaps in self.by_space[space] if gaps <= union}
        parks = [park for gaps in (*inside, frozenset()) for park in self.parks.get(gaps, ())]
        return Target(union, tuple(sorted(union, key=place)), tuple(sorted(parks, key=place)))

    def _extend(self, union: Gaps) -> None:
        self.context.budget.check()
        for gaps in self.parks:
            wider = union | gaps
            if len(union) < len(wider) <= self.capacity:
                level = self.levels[len(wider)]
                if wider not in level and self._may_win(wider, self.capacity - len(wider)):
                    level.add(wider)

    def _may_win(self, union: Gaps, more: int) -> bool:
        ends = (self.tokens.allows(union, more) and self.ties.allows(union, more)) or any(
            len(gaps - union) <= more for gaps in self.last_tokens
        )
        return ends and self.taken.allows(union, more)

    def _last_tokens(self) -> set[Gaps]:
        """The least unions that let a type run out. A swap can fetch one token from elsewhere."""
        context, found = self.context, set()
        for token in () if context.position.partial else TOKENS:
            holders = [
                gaps
                for park, gaps in context.gaps.items()
                if token in context.position.tokens[park]
            ]
            found.add(frozenset().union(*holders))
            if context.ability in SWAPS:
                open_holders = [gaps for gaps in holders if gaps]
                if len(open_holders) <= 6 * self.capacity + 1:
                    for index in range(len(open_holders)):
                        others = open_holders[:index] + open_holders[index + 1 :]
                        found.add(frozenset().union(*others))
        return {gaps for gaps in found if len(gaps) <= self.capacity}


def parks_that_may_end(
    context: Context, capacity: int, parks: list[Space], goals: list[Goal]
) -> list[Space]:
    """The parks of the targets that hold enough tokens for a win, whoever is the strongest."""
    sizes = {park: len(context.position.tokens[park]) for park in parks}
    maxima = {park: ParkMaxima(size, size, size, (), []) for park, size in sizes.items()}
    unions, kept = Unions(context, capacity, maxima, goals), set[Space]()
    needed = context.goal.ties_needed + min(goal.fewest_awards for goal in goals)
    for target in (target for size in range(capacity + 1) for target in unions.of_size(size)):
        tokens = sum(map(sizes.__getitem__, target.parks))
        if tokens >= needed or any(gaps <= target.gaps for gaps in unions.last_tokens):
            kept.update(target.parks)
        if len(kept) == len(parks):
            break
    return [park for park in parks if park in kept]
