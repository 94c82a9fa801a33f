"""A turn under way, kept as its changes to the position, so that no step copies the board."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rules.errors import BadInput
from rules.hanami import steps
from rules.hanami.board import Direction, Space, Terrain
from rules.hanami.engine.placing import can_be_moved
from rules.hanami.model import Placed, Position
from rules.hanami.steps import Action
from rules.hanami.tiles import Kind, Tile, Token
from solver.budget import Budget
from solver.hanami.search.goal import Goal, seats
from solver.hanami.search.park_results import Slot, SlotKind, Stock, seat_weight, without, worth

# No file can change these. The search relies on them: a turn has at most one move or copy.
_FAST = {Kind.MOVE: False, Kind.COPY: False, Kind.DRAW: True, Kind.COVER: True, Kind.BOAT: True}
MOVE_TILE = Tile(Kind.MOVE)
COPY_TILE = Tile(Kind.COPY)

_MOST_VIEW_CACHES = 20_000


class Context:
    """What stays the same all through a turn."""

    def __init__(self, position: Position, budget: Budget) -> None:
        for tile in position.tile_set.tiles:
            if tile.fast != _FAST.get(tile.kind, tile.fast):
                how_often = "always" if _FAST[tile.kind] else "never"
                raise BadInput(f"the rules make a {tile.kind} tile {how_often} fast")
        order = position.board.order
        tokens = {
            park: position.tokens[park] for park in sorted(position.tokens, key=order.__getitem__)
        }
        tiles = {at: position.tiles[at] for at in sorted(position.tiles, key=order.__getitem__)}
        # Row by row, so that the order of a file's lines does not show in the answer.
        self.position = replace(position, tokens=tokens, tiles=tiles)
        self.budget = budget
        self.board = position.board
        self.mover = position.to_move
        self.ability = position.abilities.get(self.mover)
        self.weights = {player: seat_weight(seat) for seat, player in enumerate(seats(position))}
        self.same_turn = position.options.same_turn_target == "allowed"
        self.re_aim = position.options.moved_copy == "re-aim"
        self.goal = Goal(position, budget)
        self.empty_land = [space for space in self.board.land if space not in tiles]
        self.own = [space for space, placed in tiles.items() if placed.owner == self.mover]
        self.gaps = {
            park: frozenset(space for space in self.board.land_around[park] if space not in tiles)
            for park in tokens
        }
        self.gap_spaces = frozenset().union(*self.gaps.values())
        self._views: dict[Hashable, dict[Space, ParkView]] = {}

    def views_after(self, changes: Hashable) -> "dict[Space, ParkView]":
        """The cache of park views for all partial turns that make these changes to the tiles."""
        if len(self._views) > _MOST_VIEW_CACHES:
            self._views.clear()
        return self._views.setdefault(changes, {})


class ParkView(NamedTuple):
    """A park's strengths in a partial turn, and the slots that may still change them."""

    strengths: int
    slots: dict[Space, Slot]
    shape: tuple[Slot, ...]  # the slots, in an order that similar parks share
    relevant: frozenset[Space]  # every space on which its awards depend
    own_copies: tuple[Space, ...]  # the mover's, next to it


@dataclass(slots=True, eq=False)
class PartialTurn:
    """A node of the search: the actions so far, and what they changed."""

    context: Context
    stock: Stock
    draws: tuple[Tile, ...]  # what the next draws are known to bring
    goal: Goal
    must_use_drawn: bool = False  # so a drawn tile that is not fast shuts out the hand's
    actions: tuple[Action, ...] = ()
    cells: dict[Space, Placed | None] = field(default_factory=dict)
    swapped: dict[Space, tuple[Token, ...]] = field(default_factory=dict)
    fresh: tuple[Space, ...] = ()  # where the tiles placed in this turn lie
    parent: "PartialTurn | None" = None
    changed: tuple[Space, ...] = ()  # since the parent
    views: dict[Space, ParkView] = field(default_factory=dict)

    @classmethod
    def root(cls, context: Context, draws: tuple[Tile, ...] = ()) -> "PartialTurn":
        """The turn before any action."""
        hand = context.position.hands[context.mover]
        return cls(context, tuple(sorted(filter(None, hand))), draws, context.goal)

    def at(self, space: Space) -> Placed | None:
        cells = self.cells
        return cells[space] if space in cells else self.context.position.tiles.get(space)

    def tokens(self, park: Space) -> tuple[Token, ...]:
        return self.swapped.get(park) or self.context.position.tokens[park]

    def holding(self, kind: Kind) -> Tile | None:
        return next((tile for tile in self.stock if tile.kind is kind), None)

    def empty_land(self) -> Iterator[Space]:
        yield from (space for space, placed in self.cells.items() if placed is None)
        yield from (space for space in self.context.empty_land if space not in self.cells)

    def is_empty_land(self, space: Space) -> bool:
        return self.context.board.terrain[space] is Terrain.LAND and not self.at(space)

    def may_target(self, space: Space) -> bool:
        return self.context.same_turn or space not in self.fresh

    def movable(self) -> dict[Space, Placed]:
        return {
            space: placed
            for space in (*self.context.own, *self.cells)
            if (placed := self.at(space))
            and placed.owner == self.context.mover
            and can_be_moved(placed)
            and self.may_target(space)
        }

    def with_draws_in_hand(self) -> "PartialTurn":
        """The same turn, with every tile that its draw tiles can bring already in hand."""
        stock, draw_tiles = self.stock, sum(tile.kind is Kind.DRAW for tile in self.stock)
        for tile in self.draws:
            if draw_tiles:
                stock = self._with_drawn(stock, tile)
                draw_tiles -= tile.kind is not Kind.DRAW
        child = self._child(self.actions)
        child.stock, child.draws, child.views = stock, (), self.views
        return child

    def after(self, action: Action) -> "PartialTurn":
        """The partial turn after one more action, which is trusted to be legal."""
        node = self._child((*self.actions, action))
        node._apply(action)
        node.views = self.context.views_after((*node.cells.items(), node.fresh))
        return node

    def view(self, park: Space) -> ParkView:
        view = self.views.get(park)
        if view is None:
            view = self.parent.view(park) if self.parent else None
            if view is None or not view.relevant.isdisjoint(self.changed):
                view = self._build_view(park)
            self.views[park] = view
        return view

    def _child(self, actions: tuple[Action, ...]) -> "PartialTurn":
        shared = self.context, self.stock, self.draws, self.goal, self.must_use_drawn
        return PartialTurn(*shared, actions, self.cells.copy(), self.swapped, self.fresh, self)

    def _with_drawn(self, stock: Stock, drawn: Tile) -> Stock:
        kept = without(stock, drawn) if self.must_use_drawn and not drawn.fast else stock
        return tuple(sorted((*kept, drawn)))

    def _apply(self, action: Action) -> None:
        mover, position = self.context.mover, self.context.position
        match action:
            case steps.Place(tile, space, facing):
                self.stock = without(self.stock, tile)
                self._put(space, Placed(mover, tile, self._direction(space, facing)))
            case steps.Move():
                self._move(action)
            case steps.Dango(tile, space) | steps.Taiyaki(tile, space):
                index = self.stock.index(tile)
                self.stock = self.stock[:index] + self.stock[index + 1 :]
                self._put(space, Placed(mover, tile, as_boat=isinstance(action, steps.Taiyaki)))
            case steps.SwapTokens(_, first, first_park, second, second_park):
                ends = (first_park, first, second), (second_park, second, first)
                self.swapped = {
                    park: tuple(into if token == out else token for token in self.tokens(park))
                    for park, out, into in ends
                }
            case steps.Takoyaki():
                self.goal = Goal(position, self.context.budget, action)
            case steps.TurnDown(_, space):
                self._set(space, position.tiles[space]._replace(face_down=True))
            case steps.GreenTea(first_space, second_space):
                self._set(first_space, position.tiles[second_space])
                self._set(second_space, position.tiles[first_space])
            case steps.Bicycle(source, target):
                self._set(target, position.tiles[source])
                self._set(source, None)

    def _move(self, move: steps.Move) -> None:
        moved = self.at(move.source)
        assert moved is not None
        if move.facing is not None:
            moved = moved._replace(facing=self._direction(move.target, move.facing))
        self.stock = without(self.stock, MOVE_TILE)
        self._set(move.target, moved)
        self._put(move.source, Placed(moved.owner, MOVE_TILE))

    def _put(self, space: Space, placed: Placed) -> None:
        self._set(space, placed)
        self.fresh += (space,)
        if placed.tile.kind is Kind.DRAW and not placed.as_boat and self.draws:
            self.stock, self.draws = self._with_drawn(self.stock, self.draws[0]), self.draws[1:]

    def _set(self, space: Space, placed: Placed | None) -> None:
        self.cells[space] = placed
        self.changed += (space,)

    def _direction(self, space: Space, facing: steps.Facing | None) -> Direction | None:
        if isinstance(facing, str):
            return Direction(self.context.board.ring[space].index(facing))
        return facing

    def _build_view(self, park: Space) -> ParkView:
        context = self.context
        board, mover = context.board, context.mover
        around = board.neighbours[park]
        weights: dict[Space, int] = {}
        own_copies = []
        for space in around:
            placed = self.at(space)
            counted: Space | None = space
            if placed and placed.facing is not None and not placed.face_down:
                counted = board.ring[space][placed.facing]
                if placed.owner == mover:
                    own_copies.append(space)
            if counted and counted not in board.parks:
                weight = context.weights[placed.owner if placed else mover]
                weights[counted] = weights.get(counted, 0) + weight
        strengths, slots = 0, {}
        for space, weight in weights.items():
            placed = self.at(space)
            if placed is None:
                land = SlotKind.GAP if space in around else SlotKind.LAND
                kind = land if board.terrain[space] is Terrain.LAND else SlotKind.WATER
                slots[space] = Slot(kind, weight, 0, context.same_turn)
                continue
            value = worth(placed)
            strengths += weight * value
            if placed.owner == mover and self.may_target(space):
                slots[space] = Slot(SlotKind.OWN, weight, value, True)
        shape = tuple(sorted(slots.values()))
        return ParkView(strengths, slots, shape, frozenset((*around, *weights)), tuple(own_copies))


def tile_spaces(action: Action) -> tuple[Space, ...]:
    """The spaces whose tiles an action changes. A swap of tokens has none."""
    return () if isinstance(action, steps.SwapTokens) else steps.spaces_of(action)
