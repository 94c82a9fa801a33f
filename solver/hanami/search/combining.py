"""The targets of a crowded board, from the results of its independent groups of parks.

Whether results add up to a win depends only on their counts of tokens and on what they use up. So
that is settled once for each count, and only then are groups with such results put together.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, combinations, product

from solver.hanami.search.ability_uses import Uses
from solver.hanami.search.goal import Goal
from solver.hanami.search.groups import NORMAL, Cost, Group, Results, groups
from solver.hanami.search.park_results import ARRIVAL, DEPARTURE
from solver.hanami.search.targets import Target, Unions

Table = dict[int, set[Cost]]  # by tally
Totals = frozenset[tuple[int, Cost]]


class Combinations:
    def __init__(self, uses: Uses, unions: Unions) -> None:
        self.unions, self.budget = unions, uses.context.budget
        self.goals: list[Goal] = uses.goals
        self.stock = Counter((*uses.bounds.stock, NORMAL, ARRIVAL, DEPARTURE))
        alike: dict[tuple[int, Results], list[Group]] = {}
        for group in groups(uses, unions):
            alike.setdefault((len(group.target.gaps), group.results), []).append(group)
        # Groups of one size with the same results are one kind. The largest come first.
        self.kinds = [
            (size, _table(results), members)
            for (size, results), members in sorted(alike.items(), key=lambda item: -item[0][0])
        ]
        self.by_size = {
            size: _table(frozenset().union(*(each for of, each in alike if of == size)))
            for size in {size for size, _ in alike}
        }
        self._added = cache(self._add_costs)
        self._useful = cache(self._useful_tallies)
        self._may_win = cache(self._tally_may_win)
        self._can_finish = cache(self._total_can_finish)
        self._then = cache(self._totals_with)

    def targets(self, size: int) -> dict[Target, int]:
        """The targets with `size` gaps that may win, each with its fewest actions."""
        found = {}
        for kinds, totals in self._choices(frozenset({(0, Cost())}), size, 0) if size else ():
            fewest = min(self._actions(*total) for total in totals)
            choices = (combinations(self.kinds[kind][2], n) for kind, n in Counter(kinds).items())
            for chosen in product(*choices):
                members = list(chain.from_iterable(chosen))
                if all(a.spaces.isdisjoint(b.spaces) for a, b in combinations(members, 2)):
                    gaps = frozenset().union(*(group.target.gaps for group in members))
                    target = self.unions.target(gaps)
                    # If it closes a further park, that joins some of these groups into another.
                    if len(target.parks) == sum(len(group.target.parks) for group in members):
                        found[target] = fewest
        return found

    def _choices(
        self, totals: Totals, gaps: int, first: int
    ) -> Iterator[tuple[tuple[int, ...], Totals]]:
        """Each list of kinds, from `first` on, that may win with so many more gaps."""
        if not gaps:
            yield (), totals
            return
        for kind in range(first, len(self.kinds)):
            if (left := gaps - self.kinds[kind][0]) >= 0 and (
                more := self._then(totals, kind, left)
            ):
                for kinds, last in self._choices(more, left, kind):
                    yield (kind, *kinds), last

    def _totals_with(self, totals: Totals, kind: int, left: int) -> Totals:
        """The totals with a result of one more group, that may still win with `left` gaps."""
        self.budget.check()
        size, table, _ = self.kinds[kind]
        return frozenset(
            total for start in totals for total in self._steps(*start, table, size, left)
        )

    def _steps(
        self, tally: int, cost: Cost, table: Table, size: int, left: int
    ) -> Iterator[tuple[int, Cost]]:
        for more in self._useful(tally, size, left) & table.keys():
            for further in table[more]:
                both = self._added(cost, further)
                if both is not None and self._can_finish(tally + more, both, left):
                    yield tally + more, both

    def _total_can_finish(self, tally: int, cost: Cost, gaps: int) -> bool:
        """Whether any groups with so many gaps make it a win, even the same group twice."""
        sizes = (size for size in self.by_size if size <= gaps)
        steps = (self._steps(tally, cost, self.by_size[size], size, gaps - size) for size in sizes)
        return not gaps or any(chain.from_iterable(steps))

    def _useful_tallies(self, tally: int, size: int, left: int) -> set[int]:
        self.budget.check()
        return {more for more in self.by_size[size] if self._may_win(tally + more, left)}

    def _tally_may_win(self, tally: int, gaps: int) -> bool:
        """The same, whatever the results cost."""
        if not gaps:
            return any(goal.wins(tally) for goal in self.goals)
        return any(self._useful(tally, size, gaps - size) for size in self.by_size if size <= gaps)

    def _add_costs(self, one: Cost, other: Cost) -> Cost | None:
        """What both use up, or None if one turn cannot pay for it."""
        tiles, swap = sorted(one.tiles + other.tiles), sorted(one.swap + other.swap)
        if NORMAL in tiles and (ARRIVAL in tiles or DEPARTURE in tiles):
            return None
        if swap[2:] or (swap[1:] and swap[0] != swap[1][::-1]) or Counter(tiles) - self.stock:
            return None
        return Cost(tuple(tiles), tuple(swap))

    def _actions(self, tally: int, cost: Cost) -> int:
        uses_ability = bool(cost.swap) or not self.goals[0].wins(tally)
        return len(cost.tiles) - (ARRIVAL in cost.tiles and DEPARTURE in cost.tiles) + uses_ability


def _table(results: Results) -> Table:
    table: Table = {}
    for tally, cost in results:
        table.setdefault(tally, set()).add(cost)
    return table
