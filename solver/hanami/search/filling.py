"""The third stage: plain tiles, boats and covers, on the spaces that count at the closed parks.

By now every copy is aimed, so each tile only adds a fixed amount to some totals, and order does not
matter. The spaces are decided one at a time. A branch is dropped when:

- no choice among the parks' possible tallies wins;
- the tiles so far already win, since any more would make a turn with a winning part;
- a tile that fills no gap has changed no award, since the turn without it would win as well.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rules.hanami.board import Space
from rules.hanami.steps import Place
from rules.hanami.tiles import Kind
from solver.hanami.search.park_results import (
    Filler,
    Slot,
    SlotKind,
    Stock,
    fillers,
    possible_tallies,
    tally,
)
from solver.hanami.search.partial_turn import PartialTurn
from solver.hanami.search.targets import Target

Strengths = tuple[int, ...]  # for each of the target's parks


class _Spot(NamedTuple):
    space: Space
    slot: Slot
    weights: tuple[int, ...]  # for each park
    settled: int  # the depth at which all the parks where it counts are decided


class _Put(NamedTuple):
    spot: _Spot
    filler: Filler


def plain_stock(node: PartialTurn) -> Stock:
    return tuple(tile for tile in node.stock if tile.strength)


def may_win_by_filling(node: PartialTurn, target: Target) -> bool:
    """Whether a `Filling` would pass its first bound. This is much cheaper than building one."""
    stock, by_park = plain_stock(node), []
    for park in target.parks:
        view = node.view(park)
        by_park.append(possible_tallies(view.strengths, view.shape, stock, node.tokens(park)))
    return node.goal.reachable(by_park)


def wins_as_it_stands(node: PartialTurn, target: Target) -> bool:
    awards = (tally(node.view(park).strengths, node.tokens(park)) for park in target.parks)
    return all(map(node.at, target.needed)) and node.goal.wins(sum(awards))


class Filling:
    """A depth-first search for the plain tiles that complete a partial turn and win."""

    def __init__(self, node: PartialTurn, target: Target) -> None:
        self.goal, self.budget = node.goal, node.context.budget
        self.placed = bool(node.fresh)
        self.stock = plain_stock(node)
        self.tokens = [node.tokens(park) for park in target.parks]
        views = [node.view(park) for park in target.parks]
        self.start = tuple(view.strengths for view in views)
        slots = self._open_slots(node, target)
        self.gaps = sum(slot.kind is SlotKind.GAP for slot in slots.values())

        # For each depth, the slots of each park that are not decided yet.
        ahead: list[tuple[Slot, ...]] = [()] * len(views)
        self.ahead = [ahead]
        self.spots: list[_Spot] = []
        ends = [0] * len(views)
        for depth, (space, slot) in reversed(list(enumerate(slots.items()))):
            ahead, weights = ahead.copy(), [0] * len(views)
            for index, view in enumerate(views):
                if here := view.slots.get(space):
                    ahead[index] = (here, *ahead[index])
                    weights[index] = here.weight
                    ends[index] = ends[index] or depth + 1
            settled = max(
                (end for end, weight in zip(ends, weights, strict=True) if weight), default=0
            )
            self.ahead.append(ahead)
            self.spots.append(_Spot(space, slot, tuple(weights), settled))
        self.ahead.reverse()
        self.spots.reverse()
        self._known: dict[tuple[int, Strengths, Stock], bool] = {}

    def can_win(self) -> bool:
        return self._can_win(0, self.start, self.stock)

    def ways(self, count: int) -> Iterator[tuple[Place, ...]]:
        """Each winning way to place exactly `count` tiles. Some with a winning part are skipped."""
        if self.gaps <= count <= len(self.stock):
            for puts in self._ways(0, self.start, self.stock, count, ()):
                yield tuple(Place(tile, at.space) for at, filler in puts for tile in filler.tiles)

    def _open_slots(self, node: PartialTurn, target: Target) -> dict[Space, Slot]:
        """The gaps, and then park by park the other spaces that the stock can change."""
        gap = Slot(SlotKind.GAP, 0, 0, node.context.same_turn)
        slots = {space: gap for space in target.needed if not node.at(space)}
        views = [node.view(park) for park in target.parks]
        # Covering one of these changes what counts where, so it belongs to an earlier stage.
        fixed = {target.kept_empty, *(space for view in views for space in view.own_copies)}
        covers = node.holding(Kind.COVER)
        for view in views:
            for space, slot in view.slots.items():
                usable = (
                    covers if slot.kind is SlotKind.OWN else fillers(slot.kind, False, self.stock)
                )
                if usable and space not in fixed:
                    slots.setdefault(space, slot)
        return slots

    def _wins(self, strengths: Strengths) -> bool:
        return self.goal.wins(sum(map(tally, strengths, self.tokens)))

    def _steps(
        self, spot: _Spot, strengths: Strengths, stock: Stock
    ) -> Iterator[tuple[Filler, Strengths]]:
        slot = spot.slot
        for filler in fillers(slot.kind, slot.coverable, stock):
            gain = filler.worth - slot.worth
            yield (
                filler,
                tuple([s + w * gain for s, w in zip(strengths, spot.weights, strict=True)]),
            )

    def _can_win(self, depth: int, strengths: Strengths, stock: Stock) -> bool:
        key = depth, strengths, stock
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = self._explore(depth, strengths, stock)
        return known

    def _explore(self, depth: int, strengths: Strengths, stock: Stock) -> bool:
        if depth >= self.gaps and self._wins(strengths):
            return True
        if depth == len(self.spots) or not stock:
            return False
        stocks = [stock] * len(strengths)
        by_park = map(possible_tallies, strengths, self.ahead[depth], stocks, self.tokens)
        if not self.goal.reachable(by_park):
            return False
        self.budget.check()
        if depth >= self.gaps and self._can_win(depth + 1, strengths, stock):
            return True
        steps = self._steps(self.spots[depth], strengths, stock)
        return any(self._can_win(depth + 1, after, filler.left) for filler, after in steps)

    def _ways(
        self, depth: int, strengths: Strengths, stock: Stock, count: int, puts: tuple[_Put, ...]
    ) -> Iterator[tuple[_Put, ...]]:
        if count < self.gaps - depth or count < 0 or self._has_idle_tile(depth, strengths, puts):
            return
        if depth >= self.gaps and (puts or self.placed) and self._wins(strengths):
            if not count:
                yield puts
            return
        if not 0 < count <= len(stock) or depth == len(self.spots):
            return
        if not self._can_win(depth, strengths, stock):
            return
        self.budget.check()
        spot = self.spots[depth]
        if depth >= self.gaps:
            yield from self._ways(depth + 1, strengths, stock, count, puts)
        for filler, after in self._steps(spot, strengths, stock):
            more = (*puts, _Put(spot, filler))
            yield from self._ways(depth + 1, after, filler.left, count - len(filler.tiles), more)

    def _has_idle_tile(self, depth: int, strengths: Strengths, puts: tuple[_Put, ...]) -> bool:
        if len(puts) < 2 and not self.placed:
            return False  # a lone tile may be there only because the turn must place one
        for spot, filler in puts[self.gaps :]:
            if spot.settled == depth:
                gain = filler.worth - spot.slot.worth
                parks = zip(strengths, spot.weights, self.tokens, strict=True)
                if all(tally(s - w * gain, held) == tally(s, held) for s, w, held in parks if w):
                    return True
        return False
