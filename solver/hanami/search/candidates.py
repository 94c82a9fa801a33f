"""The targets that a hand may win with, and for each the abilities that may help."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.model import Ability
from rules.hanami.steps import Action
from rules.hanami.tiles import Kind
from solver.hanami.search.ability_uses import Swap, Uses
from solver.hanami.search.goal import peak
from solver.hanami.search.park_results import Outlook
from solver.hanami.search.partial_turn import MOVE_TILE, Scene, spaces_of
from solver.hanami.search.special_tiles import Alike, Line, Lines, if_first_wins, zone_of
from solver.hanami.search.targets import SWAPS, Target, Unions, rank

_FEW_PARKS = 4


class Start(NamedTuple):
    """A scene after an ability. Whatever wins from it wins after any of `uses`."""

    uses: Alike
    scene: Scene
    target: Target


class Hunt:
    """`root` is the scene before any action. `only` limits the uses of the ability."""

    def __init__(self, root: Scene, only: list[Action] | None = None) -> None:
        self.root, self.setting = root, root.setting
        self.uses = Uses(root, only)
        self.capacity = self.uses.capacity

    @cached_property
    def _unions(self) -> Unions:
        closable = (park for park, gaps in self.setting.gaps.items() if len(gaps) <= self.capacity)
        peaks = {park: peak(outlook) for park in closable if (outlook := self.uses.outlook(park))}
        return Unions(self.setting, self.capacity, peaks, self.uses.goals)

    def targets(self, size: int, keep: Callable[[Target], bool] | None = None) -> list[Target]:
        """Those with so many gaps that may win, by some ability or none. Sizes come in turn."""
        if size > self.capacity:
            return []
        hopeful = filter(self._is_hopeful, filter(keep, self._unions.of_size(size)))
        return sorted(hopeful, key=lambda target: rank(self.setting, target.gaps))

    def may_win_unaided(self, target: Target) -> bool:
        hope = self.uses.hope
        return len(target.gaps) <= hope.capacity and self.root.goal.reachable(
            map(hope.outlook, target.parks)
        )

    def plain_lines(self, target: Target) -> Iterator[Line]:
        """With no ability."""
        if self.may_win_unaided(target):
            yield from Lines(target).of(self.root)

    def near_lines(self, target: Target) -> Iterator[Line]:
        """With an ability that can change the awards."""
        for start in self.near_starts(target):
            for line in Lines(start.target).of(start.scene):
                yield line._replace(steps=(start.uses, *line.steps[1:]))
        for alike in self.far_dangos(target):
            yield from if_first_wins(self._after_far(use, target) for use in alike)

    def far_lines(self, target: Target) -> Iterator[Line]:
        """With a far swap or slide of tiles. It is needed only to make a later action legal."""
        if self.setting.ability in (Ability.GREEN_TEA, Ability.BICYCLE):
            zone = zone_of(self.root, target)
            for use in self.uses.every:
                if zone.isdisjoint(spaces_of(use)):
                    yield from self._after_far(use, target)

    def near_starts(self, target: Target) -> Iterator[Start]:
        uses = self.uses
        if self.setting.ability in SWAPS:
            yield from self._swap_starts(target)
            return
        for trade in uses.trades:
            scene = uses.scene(trade)
            if scene.goal.reachable(map(uses.hope.outlook, target.parks)):
                yield Start((trade,), scene, target)
        for use in dict.fromkeys(use for park in target.parks for use in uses.near(park)):
            if len(target.gaps.difference(spaces_of(use))) <= uses.hope.capacity:
                for aim in uses.targets_after(use, target):
                    if self.root.goal.reachable(self._outlook(park, use) for park in aim.parks):
                        yield Start((use,), uses.scene(use), aim)

    def far_dangos(self, target: Target) -> Iterator[list[Action]]:
        """For each tile that dango may put on a far space, to move it or to draw, those uses."""
        hope = self.uses.hope
        if self.setting.ability is not Ability.DANGO or not self.may_win_unaided(target):
            return
        zone = zone_of(self.root, target)
        for tile, uses in self.uses.dangos.items():
            moves = not tile.fast and MOVE_TILE in hope.stock and self.setting.same_turn
            if moves or (tile.kind is Kind.DRAW and self.root.sure):
                yield [use for use in uses if use.space not in zone]

    def _after_far(self, use: Action, target: Target) -> Iterator[Line]:
        draws = isinstance(use, steps.Dango) and use.tile.kind is Kind.DRAW
        return Lines(target, () if draws else spaces_of(use)).of(self.uses.scene(use))

    def _is_hopeful(self, target: Target) -> bool:
        self.setting.budget.check()
        if self.uses.ability in SWAPS and len(target.parks) > _FEW_PARKS:
            return True  # a swap at every park at once is a costly bound, and seldom says no
        outlooks = tuple(map(self.uses.outlook, target.parks))
        return any(goal.reachable(outlooks) for goal in self.uses.goals)

    def _outlook(self, park: Space, use: Action) -> Outlook:
        found = self.uses.near(park).get(use)
        return self.uses.hope.outlook(park) if found is None else found

    def _swap_starts(self, target: Target) -> Iterator[Start]:
        uses, parks = self.uses, target.parks

        def may_win(*swaps: Swap) -> bool:
            changed = {swap.park: uses.outlook_swapped(swap) for swap in swaps}
            return self.root.goal.reachable(changed.get(p, uses.hope.outlook(p)) for p in parks)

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
                    yield Start(alike, uses.scene(alike[0]), target)
