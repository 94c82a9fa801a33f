"""The first stage: which parks a turn closes.

A turn *closes* a park if it fills all the park's gaps, so every turn has one target: the union of
the gaps of the parks that it closes. Unions are built smallest first, up to what the hand can fill.
One is dropped when no union that contains it can hold enough ties or the last tokens of a type.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.hanami.board import Space
from rules.hanami.model import Ability
from rules.hanami.tiles import TOKENS
from solver.hanami.search.scene import Setting

SWAPS = (Ability.TORII, Ability.FRUIT_SANDWICH)
_SHARES = 60  # a whole number for each gap of a park, however many of the six it has

Gaps = frozenset[Space]


class Target(NamedTuple):
    gaps: Gaps
    needed: tuple[Space, ...]  # the gaps, and any space that a bicycle leaves and must be refilled
    parks: tuple[Space, ...]  # those to be resolved
    kept_empty: Space | None = None  # a space that a bicycle leaves, to keep some parks open


def closed_gaps(setting: Setting, filled: Iterable[Space]) -> Gaps:
    """The target of a turn that puts tiles on these spaces."""
    spaces = frozenset(filled)
    near = (park for space in spaces for park in setting.board.neighbours[space])
    closed = (gaps for park in near if (gaps := setting.gaps.get(park)) and gaps <= spaces)
    return frozenset().union(*closed)


def rank(setting: Setting, gaps: Gaps) -> tuple[int, ...]:
    """A target's place in the listing: smallest first, and then row by row."""
    return len(gaps), *sorted(map(setting.board.order.__getitem__, gaps))


class Unions:
    """`ties` has the most ties that each park can give, for the parks that can be closed."""

    def __init__(self, setting: Setting, capacity: int, ties: Mapping[Space, int]) -> None:
        self.setting, self.capacity = setting, capacity
        self.parks: dict[Gaps, list[Space]] = {}
        self.shares: dict[Space, int] = {}  # each park's ties, spread evenly over its gaps
        self.by_space: dict[Space, list[Gaps]] = {}
        for park, count in ties.items():
            gaps = setting.gaps[park]
            for space in gaps:
                self.shares[space] = self.shares.get(space, 0) + count * _SHARES // len(gaps)
                if gaps not in self.parks:
                    self.by_space.setdefault(space, []).append(gaps)
            self.parks.setdefault(gaps, []).append(park)
        self.ties = {gaps: sum(map(ties.__getitem__, parks)) for gaps, parks in self.parks.items()}
        self.ties_needed = setting.goal.ties_needed - self.ties.get(frozenset(), 0)
        self.best = sorted(self.shares.values(), reverse=True)[:capacity]
        self.last_tokens = self._last_tokens()
        self.levels: list[set[Gaps]] = [set() for _ in range(capacity + 1)]
        self.levels[0].add(frozenset())

    def of_size(self, size: int) -> list[Target]:
        """To be called for each size in turn, from 0."""
        found = []
        for union in self.levels[size]:
            self.setting.budget.check()
            if size < self.capacity:
                self._extend(union)
            inside = {gaps for space in union for gaps in self.by_space[space] if gaps <= union}
            enough = sum(map(self.ties.__getitem__, inside)) >= self.ties_needed
            if enough or any(gaps <= union for gaps in self.last_tokens):
                found.append(self._target(union, inside))
        self.levels[size] = set()
        return found

    def _target(self, union: Gaps, inside: set[Gaps]) -> Target:
        place = self.setting.board.order.__getitem__
        parks = [park for gaps in (*inside, frozenset()) for park in self.parks.get(gaps, ())]
        return Target(union, tuple(sorted(union, key=place)), tuple(sorted(parks, key=place)))

    def _extend(self, union: Gaps) -> None:
        for gaps in self.parks:
            wider = union | gaps
            if len(union) < len(wider) <= self.capacity:
                level = self.levels[len(wider)]
                if wider not in level and self._may_end(wider):
                    level.add(wider)

    def _may_end(self, union: Gaps) -> bool:
        more = sum(self.best[: self.capacity - len(union)])
        if sum(map(self.shares.__getitem__, union)) + more >= self.ties_needed * _SHARES:
            return True
        return any(len(gaps | union) <= self.capacity for gaps in self.last_tokens)

    def _last_tokens(self) -> set[Gaps]:
        """The least unions that let a type run out. A swap can fetch one token from elsewhere."""
        setting, found = self.setting, set()
        for token in () if setting.position.partial else TOKENS:
            holders = [
                gaps
                for park, gaps in setting.gaps.items()
                if token in setting.position.tokens[park]
            ]
            found.add(frozenset().union(*holders))
            if setting.ability in SWAPS:
                open_holders = [gaps for gaps in holders if gaps]
                if len(open_holders) <= 6 * self.capacity + 1:
                    for index in range(len(open_holders)):
                        others = open_holders[:index] + open_holders[index + 1 :]
                        found.add(frozenset().union(*others))
        return {gaps for gaps in found if len(gaps) <= self.capacity}
