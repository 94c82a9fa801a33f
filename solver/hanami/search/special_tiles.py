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
from rules.hanami.model import Placed
from rules.hanami.steps import Action
from rules.hanami.tiles import Kind
from solver.hanami.search.bounds import Hope, land_capacity
from solver.hanami.search.filling import Filling, is_promising, wins_as_it_stands
from solver.hanami.search.park_results import worth
from solver.hanami.search.partial_turn import COPY_TILE, MOVE_TILE, Scene, spaces_of
from solver.hanami.search.targets import Target, closed_gaps

Turn = tuple[Action, ...]
Alike = tuple[Action, ...]  # actions of which any one will do


class Line(NamedTuple):
    """The start of some winning turns: one action from each of `steps`, and then a filling."""

    target: Target
    steps: tuple[Alike, ...]
    filling: Filling | None  # None if the steps are the whole turn
    scene: Scene

    @property
    def fewest(self) -> int:
        return len(self.steps) + (self.filling.gaps if self.filling else 0)

    @property
    def most(self) -> int:
        return len(self.steps) + (len(self.filling.stock) if self.filling else 0)

    def turns(self, size: int) -> Iterator[Turn]:
        """Those of one size, less any whose stray tiles close a park outside the target."""
        count, setting = size - len(self.steps), self.scene.setting
        whole: list[Turn] = [] if count else [()]
        for tail in self.filling.ways(count) if self.filling else whole:
            for head in product(*self.steps):
                setting.budget.check()
                turn = (*head, *tail)
                filled = {space for action in turn for space in spaces_of(action)}
                stray = (filled & setting.gap_spaces) - self.target.gaps
                if filled and (not stray or closed_gaps(setting, filled) == self.target.gaps):
                    yield turn


def if_first_wins(tries: Iterable[Iterator[Line]]) -> Iterator[Line]:
    """The lines of tries that are all alike: if one has none, so have the rest."""
    for lines in tries:
        first = next(lines, None)
        if first is None:
            return
        yield first
        yield from lines


def can_win(scene: Scene, target: Target) -> bool:
    """False only if no turn can win, even if drawing took no space."""
    return any(True for _ in Lines(target).of(scene.lucky() if scene.sure else scene, idle=False))


def zone_of(scene: Scene, target: Target) -> set[Space]:
    """The spaces that are not far, while a copy may yet be aimed."""
    return set(target.needed).union(*map(Hope(scene).zone, target.parks))


class Lines:
    """`unused` has the spaces of a far ability, one of which a later action has to use."""

    def __init__(self, target: Target, unused: tuple[Space, ...] = ()) -> None:
        self.target, self.unused = target, unused

    def of(self, scene: Scene, idle: bool = True) -> Iterator[Line]:
        target = self.target
        scene.setting.budget.check()
        if wins_as_it_stands(scene, target):
            if scene.fresh or not idle:
                yield Line(target, _steps(scene), None, scene)
                return
            if placements := tuple(self._harmless_placements(scene)):
                yield Line(target, (*_steps(scene), placements), None, scene)
        if scene.sure and scene.holding(Kind.DRAW) and can_win(scene, target):
            yield from self._draws(scene)
        missing = [space for space in target.needed if not scene.at(space)]
        spare = land_capacity(scene.stock) - len(missing)
        if spare < 0:
            return
        if MOVE_TILE in scene.stock:
            yield from self._moves(scene, missing, spare > 0)
        if self.unused:
            return
        yield from self._fillings(scene)
        if COPY_TILE in scene.stock:
            for space in missing:
                for aims in _aims(scene, space):
                    copies = (steps.Place(COPY_TILE, space, faced) for faced in aims)
                    yield from self._any_of(scene, copies)

    def _uses_ability(self, spaces: Iterable[Space]) -> bool:
        return not self.unused or any(space in self.unused for space in spaces)

    def _harmless_placements(self, scene: Scene) -> Iterator[Action]:
        state = State(scene.setting.position)
        for action in scene.actions:
            state.apply(action)
        legal = choices.placements(state)
        if not scene.actions and scene.setting.ability in (
            steps.Taiyaki.ability,
            steps.Dango.ability,
        ):
            choices.add_ability_uses(legal, state)
        sight = self._sight(scene)
        for action in legal:
            scene.setting.budget.check()
            spaces = spaces_of(action)
            if not self._uses_ability(spaces) or self.target.kept_empty in spaces:
                continue
            if sight.isdisjoint(spaces) or wins_as_it_stands(scene.after(action), self.target):
                yield action

    def _sight(self, scene: Scene) -> set[Space]:
        target = self.target
        return set(target.needed).union(*(scene.view(park).sight for park in target.parks))

    def _draws(self, scene: Scene) -> Iterator[Line]:
        draw = scene.holding(Kind.DRAW)
        assert draw is not None
        near = zone_of(scene, self.target).union(self.unused)

        def from_space(space: Space) -> Iterator[Line]:
            lines = Lines(self.target) if space in self.unused else self
            return lines.of(scene.after(steps.Place(draw, space)))

        for space in sorted(near):
            if scene.is_empty_land(space) and space != self.target.kept_empty:
                yield from from_space(space)
        yield from if_first_wins(map(from_space, self._far_land(scene, near)))

    def _far_land(self, scene: Scene, near: set[Space]) -> Iterator[Space]:
        kept_empty = self.target.kept_empty
        return (space for space in scene.empty_land() if space not in near and space != kept_empty)

    def _moves(self, scene: Scene, missing: list[Space], may_stray: bool) -> Iterator[Line]:
        sight = self._sight(scene)
        near = missing
        if may_stray:
            near = sorted(filter(scene.is_empty_land, sight - {self.target.kept_empty}))
        for source, placed in scene.movable().items():
            for space in near:
                if self._uses_ability((source, space)):
                    for move in _aimed(scene, source, placed, space):
                        yield from self._fillings(scene.after(move))
            if may_stray and source in sight:
                far = self._far_land(scene, sight)
                if self.unused:
                    far = (space for space in self.unused if scene.is_empty_land(space))
                moves = (move for space in far for move in _aimed(scene, source, placed, space))
                yield from self._any_of(scene, moves)

    def _any_of(self, scene: Scene, actions: Iterator[Action]) -> Iterator[Line]:
        """The lines after actions that all have the same effect on the target."""
        first = next(actions, None)
        if first and (lines := list(self._fillings(scene.after(first)))):
            alike, index = tuple(chain([first], actions)), len(scene.actions)
            for line in lines:
                yield line._replace(steps=(*line.steps[:index], alike, *line.steps[index + 1 :]))

    def _fillings(self, scene: Scene, covered: Space = "") -> Iterator[Line]:
        """`covered` is the last copy covered, so that several are covered in one order only."""
        target = self.target
        if is_promising(scene, target) and (filling := Filling(scene, target)).can_win():
            yield Line(target, _steps(scene), filling, scene)
        if cover := scene.holding(Kind.COVER):
            copies = {space for park in target.parks for space in scene.view(park).own_copies}
            for space in sorted(copies):
                if space > covered and scene.may_target(space):
                    yield from self._fillings(scene.after(steps.Place(cover, space)), space)


def _steps(scene: Scene) -> tuple[Alike, ...]:
    return tuple((action,) for action in scene.actions)


def _aims(scene: Scene, space: Space) -> Iterable[list[Space]]:
    """The ways to aim a copy. Spaces that cannot change are alike if they are worth the same."""
    setting, groups = scene.setting, dict[int | Space, list[Space]]()
    for faced in setting.board.neighbours[space]:
        placed = scene.at(faced)
        if placed:
            fixed = placed.owner != setting.mover or not scene.holding(Kind.COVER)
        else:
            fixed = faced in setting.board.parks
        groups.setdefault(worth(placed) if fixed else faced, []).append(faced)
    return groups.values()


def _aimed(scene: Scene, source: Space, placed: Placed, space: Space) -> list[Action]:
    if placed.facing is None or not scene.setting.re_aim:
        return [steps.Move(source, space)]
    return [steps.Move(source, space, faced) for faced in scene.setting.board.neighbours[space]]
