"""The targets that a hand may win with, and for each the abilities that may help."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.model import Ability
from rules.hanami.steps import Action
from rules.hanami.tiles import Kind
from solver.hanami.search.ability_uses import Swap, Uses
from solver.hanami.search.combining import Combinations
from solver.hanami.search.goal import park_maxima
from solver.hanami.search.park_results import Tallies
from solver.hanami.search.partial_turn import MOVE_TILE, PartialTurn, tile_spaces
from solver.hanami.search.special_tiles import Alike, Branch, Branches, if_first_wins, zone_of
from solver.hanami.search.targets import SWAPS, Target, Unions, parks_that_may_end, rank

MANY_PARKS = 48  # more than any real board has; with fewer, groups cost more than they save
_FEW_PARKS = 4
_MANY_TILES = 12  # as when any unseen tile may be held; then each park's bound is costly
_LEAVE_TILES = {None, *SWAPS, Ability.TAKOYAKI}

# A far use of these makes no later action legal, but for dango's, which `far_dangos` lists.
_NO_FAR_BRANCHES = {None, *SWAPS, Ability.TAKOYAKI, Ability.TAIYAKI, Ability.DANGO}
_NO_FAR_BRANCHES |= {Ability.AKKOROKAMUI, Ability.RAINY_DAY}


class Start(NamedTuple):
    """A partial turn after an ability. Whatever wins from it wins after any of `uses`."""

    uses: Alike
    node: PartialTurn
    target: Target


class Candidates:
    """The targets and branches that may win from `root`, the turn before any action.

    `only` limits the uses of the ability.
    """

    def __init__(self, root: PartialTurn, only: list[Action] | None = None) -> None:
        self.root, self.context = root, root.context
        self.uses = Uses(root, only)
        self.capacity = self.uses.capacity
        self._fewest: dict[Target, int] = {}

    @cached_property
    def _unions(self) -> Unions:
        closable = [park for park, gaps in self.context.gaps.items() if len(gaps) <= self.capacity]
        if len(self.uses.bounds.stock) >= _MANY_TILES:
            closable = parks_that_may_end(self.context, self.capacity, closable, self.uses.goals)
        by_park = {park: self.uses.tallies(park) for park in closable}
        maxima = {park: park_maxima(tallies) for park, tallies in by_park.items() if tallies}
        return Unions(self.context, self.capacity, maxima, self.uses.goals)

    @cached_property
    def _groups(self) -> Combinations | None:
        """On a crowded board, a quicker way to the targets, where the ability moves no tile."""
        gaps = self.context.gaps.values()
        if len(gaps) < MANY_PARKS or self.uses.ability not in _LEAVE_TILES or not all(gaps):
            return None
        return Combinations(self.uses, self._unions)

    def targets(self, size: int, meeting: set[Space] | None = None) -> list[Target]:
        """The targets with `size` gaps that may win. Call it for each size in turn.

        With `meeting`, only those that have a gap among these spaces.
        """
        if size > self.capacity:
            return []
        if self._groups:
            self._fewest |= (found := self._groups.targets(size))
            targets = list(found)
        else:
            targets = self._unions.of_size(size)
        if meeting is not None:
            targets = [target for target in targets if not meeting.isdisjoint(target.gaps)]
        possible = targets if self._groups else filter(self._may_win, targets)
        return sorted(possible, key=lambda target: rank(self.context, target.gaps))

    def fewest_actions(self, target: Target) -> int:
        """A lower bound on the actions of a turn that wins with one of the `targets`."""
        return self._fewest.get(target, 0)

    def may_win_without_ability(self, target: Target) -> bool:
        by_park = map(self.uses.tallies_unaided, target.parks)
        return len(target.gaps) <= self.uses.bounds.capacity and self.root.goal.reachable(by_park)

    def plain_branches(self, target: Target) -> Iterator[Branch]:
        """The branches that use no ability."""
        if self.may_win_without_ability(target):
            yield from Branches(target).of(self.root)

    def near_branches(self, target: Target) -> Iterator[Branch]:
        """The branches whose ability can change the target's awards."""
        for start in self.near_starts(target):
            for branch in Branches(start.target).of(start.node):
                yield branch._replace(steps=(start.uses, *branch.steps[1:]))
        for alike in self.far_dangos(target):
            yield from if_first_wins(self._after_far(use, target) for use in alike)

    def far_branches(self, target: Target) -> Iterator[Branch]:
        """The branches whose far ability, such as green tea, only makes a later action legal."""
        if self.context.ability not in _NO_FAR_BRANCHES:
            zone = zone_of(self.root, target)
            for use in self.uses.every:
                if zone.isdisjoint(tile_spaces(use)):
                    yield from self._after_far(use, target)

    def near_starts(self, target: Target) -> Iterator[Start]:
        """The near uses of the ability after which the target may win."""
        uses = self.uses
        if self.context.ability in SWAPS:
            yield from self._swap_starts(target)
            return
        for trade in uses.trades:
            node = uses.after(trade)
            if node.goal.reachable(map(uses.tallies_unaided, target.parks)):
                yield Start((trade,), node, target)
        for use in dict.fromkeys(use for park in target.parks for use in uses.near(park)):
            if len(target.gaps.difference(tile_spaces(use))) <= uses.bounds.capacity:
                for aim in uses.targets_after(use, target):
                    by_park = (self._tallies_after(park, use) for park in aim.parks)
                    if self.root.goal.reachable(by_park):
                        yield Start((use,), uses.after(use), aim)

    def far_dangos(self, target: Target) -> Iterator[list[Action]]:
        """The far uses of dango that allow a later move or a draw, grouped by tile."""
        bounds = self.uses.bounds
        if self.context.ability is not Ability.DANGO or not self.may_win_without_ability(target):
            return
        zone = zone_of(self.root, target)
        for tile, uses in self.uses.dangos.items():
            moves = not tile.fast and MOVE_TILE in bounds.stock and self.context.same_turn
            if moves or (tile.kind is Kind.DRAW and self.root.draws):
                yield [use for use in uses if use.space not in zone]

    def _after_far(self, use: Action, target: Target) -> Iterator[Branch]:
        draws = isinstance(use, steps.Dango) and use.tile.kind is Kind.DRAW
        return Branches(target, () if draws else tile_spaces(use)).of(self.uses.after(use))

    def _may_win(self, target: Target) -> bool:
        self.context.budget.check()
        if self.uses.ability in SWAPS and len(target.parks) > _FEW_PARKS:
            return True  # a swap at every park at once is a costly bound, and seldom says no
        by_park = tuple(map(self.uses.tallies, target.parks))
        return any(goal.reachable(by_park) for goal in self.uses.goals)

    def _tallies_after(self, park: Space, use: Action) -> Tallies:
        found = self.uses.near(park).get(use)
        return self.uses.tallies_unaided(park) if found is None else found

    def _swap_starts(self, target: Target) -> Iterator[Start]:
        uses, parks = self.uses, target.parks

        def may_win(*swaps: Swap) -> bool:
            changed = {swap.park: uses.tallies_swapped(swap) for swap in swaps}
            return self.root.goal.reachable(changed.get(p, uses.tallies_unaided(p)) for p in parks)

        for index, park in enumerate(parks):
            for swap in uses.swaps_at(park):
                groups: list[list[Space]] = []
                if may_win(swap):
                    groups.append([source for source in uses.sources(swap) if source not in parks])
                for other in parks[index + 1 :]:
                    back = Swap(other, swap.into, swap.out)
                    if other in uses.sources(swap) and may_win(swap, back):
                        groups.append([other])
                for sources in filter(None, groups):
                    alike = tuple(uses.swap_with(swap, source) for source in sources)
                    yield Start(alike, uses.after(alike[0]), target)
