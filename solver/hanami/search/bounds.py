"""Optimistic bounds on each park's result, before the move or the copy is chosen.

The move is split into a departure and an arrival that need not match, and a copy may count as
anything that could lie next to it. Both only add results, so no real one is lost.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.hanami.board import Space
from rules.hanami.engine.abilities import suits_dango
from rules.hanami.model import Ability
from rules.hanami.tiles import Kind
from solver.hanami.search.park_results import (
    ARRIVAL,
    DEPARTURE,
    Slot,
    SlotKind,
    Stock,
    Tallies,
    possible_tallies,
    seat_weight,
    tile_worth,
    worth,
)
from solver.hanami.search.partial_turn import COPY_TILE, MOVE_TILE, ParkView, PartialTurn


class Way(NamedTuple):
    """Some strengths, the slots that may change them, and the tiles for those."""

    strengths: int
    slots: tuple[Slot, ...]
    stock: Stock


def land_capacity(stock: Stock) -> int:
    """How many empty land spaces a stock can fill."""
    tiles = [tile for tile in stock if tile.kind is not Kind.BOAT and tile.kind is not Kind.COVER]
    fast = sum(tile.fast for tile in tiles)
    return fast + (len(tiles) > fast)


class Bounds:
    """The bounds for a partial turn in which no move or copy has been played."""

    def __init__(self, node: PartialTurn) -> None:
        hand = node.stock
        self.node = node = node.with_draws_in_hand() if node.draws else node
        self.stock = stock = node.stock
        self.capacity = land_capacity(stock)
        self.moves = MOVE_TILE in stock
        self.movable = node.movable() if self.moves else {}
        self.moved = {worth(placed) for placed in self.movable.values()}
        if self.moves and node.context.ability is Ability.DANGO and not node.actions:
            limits = node.context.position.ability_limits
            self.moved.update(tile_worth(tile) for tile in hand if suits_dango(tile, limits))
        self.copies = COPY_TILE in stock or any(
            placed.facing is not None for placed in self.movable.values()
        )

    def zone(self, park: Space) -> frozenset[Space]:
        """The spaces that count at a park, or that a copy put into one of its gaps could face."""
        view, neighbours = self.node.view(park), self.node.context.board.neighbours
        gaps = [space for space, slot in view.slots.items() if slot.kind is SlotKind.GAP]
        return view.relevant.union(*(neighbours[gap] for gap in gaps if self.copies))

    def tallies(self, park: Space) -> Tallies:
        """A superset of the tallies that a park can give if this turn closes it."""
        view, tokens = self.node.view(park), self.node.tokens(park)
        plain, *wider = (possible_tallies(*way, tokens) for way in self.ways(view, {}))
        return plain | wider[0] if wider else plain

    def ways(self, view: ParkView, weights: Mapping[Space, int]) -> Iterator[Way]:
        """How the strengths may change: without a move or a copy, and then with one, if any.

        A view of several parks needs the `weights` of the mover's tiles on the spaces next to them.
        """
        node, stock, own = self.node, self.stock, seat_weight(0)
        strengths, slots = view.strengths, dict(view.slots)
        detached: list[Slot] = []
        if self.moves or node.holding(Kind.COVER):
            for space in view.own_copies:
                weight = weights.get(space, own)
                strengths -= weight * self._detach_copy(space, weight, slots, detached)
        yield Way(strengths, tuple(sorted([*slots.values(), *detached])), stock)
        if self.moves or self.copies:
            widened = [self._widened(at, slot, weights.get(at, own)) for at, slot in slots.items()]
            fast = tuple(tile for tile in stock if tile.fast)
            spare = (ARRIVAL, DEPARTURE) if self.moves else (ARRIVAL,)
            yield Way(strengths, tuple(sorted(widened + detached)), fast + spare)

    def _detach_copy(
        self, space: Space, weight: int, slots: dict[Space, Slot], detached: list[Slot]
    ) -> int:
        """Give a copy that may be covered or moved its own slot. Return the worth that it had."""
        node = self.node
        placed = node.at(space)
        assert placed is not None and placed.facing is not None
        faced = node.context.board.ring[space][placed.facing]
        copied = self._worths(faced) if faced else {0}
        if space in slots:  # another copy faces it, and one cover or move would change both
            copied |= self._worths(space)
        gains = frozenset(weight * value for value in copied)
        detached.append(Slot(SlotKind.OWN, weight, 0, True, movable=True, copied=gains))
        if faced in slots:
            slots[faced] = slots[faced]._replace(weight=slots[faced].weight - weight)
        return worth(node.at(faced)) if faced else 0

    def _widened(self, space: Space, slot: Slot, copy_weight: int) -> Slot:
        """The slot, also allowing for a move from it, or a move or a copy into it."""
        if slot.kind is SlotKind.OWN:
            return slot._replace(movable=space in self.movable)
        if slot.kind is SlotKind.WATER:
            return slot
        arrivals = {slot.weight * value for value in self.moved}
        if self.copies and slot.kind is SlotKind.GAP:
            for faced in self.node.context.board.neighbours[space]:
                arrivals.update(copy_weight * value for value in self._worths(faced))
        return slot._replace(arrivals=frozenset(arrivals))

    def _worths(self, space: Space) -> set[int]:
        """The worth of each thing that may lie on a space by the end of the turn."""
        context, placed = self.node.context, self.node.at(space)
        found = {worth(placed)}
        if space in context.board.parks or (placed and placed.owner != context.mover):
            return found
        if placed:
            found.update(tile_worth(tile) for tile in self.stock if tile.kind is Kind.COVER)
            return found | {0} if space in self.movable else found
        return found | self.moved | {tile_worth(tile) for tile in self.stock}
