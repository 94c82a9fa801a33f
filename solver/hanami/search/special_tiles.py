"""The second stage, after the ability: a draw of a known tile, the move or a copy, covered copies.

These change what the other tiles can do, so they come first, in that order. No turn is lost: a
plain placement never makes one of them legal, as only a tile placed by dango can then be moved.

A space is *far* if no award of the target depends on it. All far spaces are alike, so one is tried
for all. A move between two far spaces, or a copy outside the gaps, changes no award, so it belongs
only in a turn that would otherwise place nothing.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import choices
from rules.hanami.engine.state import State
from rules.hanami.model import Ability, Placed
from rules.hanami.steps import Action
from rules.hanami.tiles import Kind
from solver.hanami.search.bounds import Bounds, land_capacity
from solver.hanami.search.filling import Filling, may_win_by_filling, wins_as_it_stands
from solver.hanami.search.park_results import worth
from solver.hanami.search.partial_turn import COPY_TILE, MOVE_TILE, PartialTurn, tile_spaces
from solver.hanami.search.targets import Target, closed_gaps

Turn = tuple[Action, ...]
Alike = tuple[Action, ...]  # actions of which any one will do


class Branch(NamedTuple):
    """A family of winning turns: one action from each of `steps`, and then a filling."""

    target: Target
    steps: tuple[Alike, ...]
    filling: Filling | None  # None if the steps are the whole turn
    node: PartialTurn

    @property
    def fewest(self) -> int:
        return len(self.steps) + (self.filling.gaps if self.filling else 0)

    @property
    def most(self) -> int:
        return len(self.steps) + (len(self.filling.stock) if self.filling else 0)

    def turns(self, size: int) -> Iterator[Turn]:
        """Its turns of `size` actions, less any that also close a park outside the target."""
        count, context = size - len(self.steps), self.node.context
        whole: list[Turn] = [] if count else [()]
        for tail in self.filling.ways(count) if self.filling else whole:
            for head in product(*self.steps):
                context.budget.check()
                turn = (*head, *tail)
                filled = {space for action in turn for space in tile_spaces(action)}
                stray = (filled & context.gap_spaces) - self.target.gaps
                if filled and (not stray or closed_gaps(context, filled) == self.target.gaps):
                    yield turn


def if_first_wins(tries: Iterable[Iterator[Branch]]) -> Iterator[Branch]:
    """The branches of equivalent tries. It stops at a try that has none, as the rest have none."""
    for branches in tries:
        first = next(branches, None)
        if first is None:
            return
        yield first
        yield from branches


def can_win(node: PartialTurn, target: Target) -> bool:
    """An optimistic test: False only if no turn wins, even with the drawn tiles in hand."""
    start = node.with_draws_in_hand() if node.draws else node
    return any(Branches(target).of(start, idle=False))


def zone_of(node: PartialTurn, target: Target) -> set[Space]:
    """The spaces that are near a target, counting those that a copy could still face."""
    return set(target.needed).union(*map(Bounds(node).zone, target.parks))


class Branches:
    """Finds the branches that win with one target.

    `unused` has the spaces of a far ability, one of which a later action has to use.
    """

    def __init__(self, target: Target, unused: tuple[Space, ...] = ()) -> None:
        self.target, self.unused = target, unused

    def of(self, node: PartialTurn, idle: bool = True) -> Iterator[Branch]:
        """The branches from a node. With `idle`, a win that places nothing gets a spare tile."""
        target = self.target
        node.context.budget.check()
        if wins_as_it_stands(node, target):
            if node.fresh or not idle:
                yield Branch(target, _steps(node), None, node)
                return
            if placements := tuple(self._harmless_placements(node)):
                yield Branch(target, (*_steps(node), placements), None, node)
        if node.draws and node.holding(Kind.DRAW) and can_win(node, target):
            yield from self._draws(node)
        missing = [space for space in target.needed if not node.at(space)]
        spare = land_capacity(node.stock) - len(missing)
        if spare < 0:
            return
        if MOVE_TILE in node.stock:
            yield from self._moves(node, missing, spare > 0)
        if self.unused:
            return
        yield from self._fillings(node)
        if COPY_TILE in node.stock:
            for space in missing:
                for aims in aims_from(node, space):
                    copies = (steps.Place(COPY_TILE, space, faced) for faced in aims)
                    yield from self._any_of(node, copies)

    def _uses_ability(self, spaces: Iterable[Space]) -> bool:
        return not self.unused or any(space in self.unused for space in spaces)

    def _harmless_placements(self, node: PartialTurn) -> Iterator[Action]:
        state = State(node.context.position)
        for action in node.actions:
            state.apply(action)
        legal = choices.placements(state)
        if not node.actions and node.context.ability in (Ability.TAIYAKI, Ability.DANGO):
            choices.add_ability_uses(legal, state)
        relevant = self._relevant(node)
        for action in legal:
            node.context.budget.check()
            spaces = tile_spaces(action)
            if not self._uses_ability(spaces) or self.target.kept_empty in spaces:
                continue
            if relevant.isdisjoint(spaces) or wins_as_it_stands(node.after(action), self.target):
                yield action

    def _relevant(self, node: PartialTurn) -> set[Space]:
        target = self.target
        return set(target.needed).union(*(node.view(park).relevant for park in target.parks))

    def _draws(self, node: PartialTurn) -> Iterator[Branch]:
        draw = node.holding(Kind.DRAW)
        assert draw is not None
        near = zone_of(node, self.target).union(self.unused)

        def from_space(space: Space) -> Iterator[Branch]:
            branches = Branches(self.target) if space in self.unused else self
            return branches.of(node.after(steps.Place(draw, space)))

        for space in sorted(near):
            if node.is_empty_land(space) and space != self.target.kept_empty:
                yield from from_space(space)
        yield from if_first_wins(map(from_space, self._far_land(node, near)))

    def _far_land(self, node: PartialTurn, near: set[Space]) -> Iterator[Space]:
        kept_empty = self.target.kept_empty
        return (space for space in node.empty_land() if space not in near and space != kept_empty)

    def _moves(self, node: PartialTurn, missing: list[Space], may_stray: bool) -> Iterator[Branch]:
        relevant = self._relevant(node)
        near = missing
        if may_stray:
            near = sorted(filter(node.is_empty_land, relevant - {self.target.kept_empty}))
        for source, placed in node.movable().items():
            for space in near:
                if self._uses_ability((source, space)):
                    for move in _aimed(node, source, placed, space):
                        yield from self._fillings(node.after(move))
            if may_stray and source in relevant:
                far = self._far_land(node, relevant)
                if self.unused:
                    far = (space for space in self.unused if node.is_empty_land(space))
                moves = (move for space in far for move in _aimed(node, source, placed, space))
                yield from self._any_of(node, moves)

    def _any_of(self, node: PartialTurn, actions: Iterator[Action]) -> Iterator[Branch]:
        """The branches after actions that all have the same effect on the target."""
        first = next(actions, None)
        if first and (branches := list(self._fillings(node.after(first)))):
            alike, index = tuple(chain([first], actions)), len(node.actions)
            for branch in branches:
                before, after = branch.steps[:index], branch.steps[index + 1 :]
                yield branch._replace(steps=(*before, alike, *after))

    def _fillings(self, node: PartialTurn, covered: Space = "") -> Iterator[Branch]:
        """The branches that end with a filling, after covering any of the mover's copies.

        `covered` is the last copy covered, so that several are covered in one order only.
        """
        target = self.target
        if may_win_by_filling(node, target) and (filling := Filling(node, target)).can_win():
            yield Branch(target, _steps(node), filling, node)
        if cover := node.holding(Kind.COVER):
            copies = {space for park in target.parks for space in node.view(park).own_copies}
            for space in sorted(copies):
                if space > covered and node.may_target(space):
                    yield from self._fillings(node.after(steps.Place(cover, space)), space)


def _steps(node: PartialTurn) -> tuple[Alike, ...]:
    return tuple((action,) for action in node.actions)


def aims_from(node: PartialTurn, space: Space) -> Iterable[list[Space]]:
    """The spaces that a copy can face, with those of the same fixed worth grouped together."""
    context, groups = node.context, dict[int | Space, list[Space]]()
    for faced in context.board.neighbours[space]:
        placed = node.at(faced)
        if placed:
            fixed = placed.owner != context.mover or not node.holding(Kind.COVER)
        else:
            fixed = faced in context.board.parks
        groups.setdefault(worth(placed) if fixed else faced, []).append(faced)
    return groups.values()


def _aimed(node: PartialTurn, source: Space, placed: Placed, space: Space) -> list[Action]:
    if placed.facing is None or not node.context.re_aim:
        return [steps.Move(source, space)]
    return [steps.Move(source, space, faced) for faced in node.context.board.neighbours[space]]
