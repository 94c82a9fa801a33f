"""Plans: openings after which every tile drawn has a completion, but none serves them all.

One completion serves them all just if it needs no drawn tile. So an opening is a plan if the hand
alone cannot win after it, and each tile can. Then every completion places the tile drawn, which
rules out a move or a copy if that tile is not fast. Each tile, the least helpful first, is put to
all the openings that are left at once, target by target.
"""

from collections.abc import Iterable, Iterator
from functools import partial

from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.model import Ability
from rules.hanami.steps import Action
from rules.hanami.tiles import Tile
from solver.hanami.answer import Solution, canonical, identity
from solver.hanami.search.ability_uses import Uses
from solver.hanami.search.bounds import land_capacity
from solver.hanami.search.candidates import Hunt, Start
from solver.hanami.search.partial_turn import Scene, Setting, spaces_of
from solver.hanami.search.replay import sure_draws, wins
from solver.hanami.search.special_tiles import Line, Lines, Turn, can_win, zone_of
from solver.hanami.search.targets import SWAPS, Target

_FIRST_BATCH = 4

Opening = tuple[Action | None, Space]
Openings = dict[Action | None, set[Space]]  # for an ability or none, where the draw tile goes
Completions = dict[Opening, Turn]


class Plans:
    """For a hand with a draw tile, and a pile of more than one kind of tile."""

    def __init__(self, setting: Setting, pile: tuple[Tile, ...], draw: Tile) -> None:
        self.setting, self.pile, self.draw = setting, pile, draw
        self.root = Scene.root(setting)
        self.tiles = sorted(set(pile), key=self._promise)
        self._found: dict[Tile, Completions] = {tile: {} for tile in self.tiles}
        self._lost_to: dict[Tile, set[Space]] = {}  # by the first tile that defeats a bare opening
        self._fruitful: dict[Target, None] = {}  # targets that have won, and so are tried first

    def of_size(self, size: int) -> Iterator[Solution]:
        """To be called for each size in turn."""
        if size == 1:
            yield from self._listed(self._bare())
        elif size == 2 and self.setting.ability:
            # A few at a time at first, as a cut list may not need the rest.
            candidates, count = self._sorted(self._aided()), _FIRST_BATCH
            while candidates:
                batch, candidates, count = candidates[:count], candidates[count:], count * 8
                yield from self._listed(self._tested(_openings(batch)))

    def completion(self, use: Action | None, space: Space, tile: Tile | None) -> Turn | None:
        """A way to win after one legal opening, with the hand alone or with a drawn tile too."""
        if use is not None:
            use = next(own for own in Uses(self.root).every if canonical(own) == canonical(use))
        root = Scene.root(self.setting, sure_draws(self.pile, tile) if tile else ())
        return self._complete(root, {use: {space}}).get((use, space))

    def _promise(self, tile: Tile) -> tuple[bool, bool, bool, int, Tile]:
        """Least for the tiles that fill no further gap, and most for the costly move and copy."""
        stock = self.root.stock
        fills = land_capacity((*stock, tile)) > land_capacity(stock)
        return not tile.strength, fills, tile.fast, tile.strength, tile

    def _bare(self) -> Openings:
        left: Openings = {None: set(self.setting.empty_land)}
        self._complete(self.root, left)
        for tile in self.tiles:
            self._found[tile] = self._complete(self._drawing(tile), left)
            self._lost_to[tile], left = left.get(None, set()), _openings(self._found[tile])
        return left

    def _aided(self) -> Openings:
        """An ability has to beat the very tile that defeats the same opening without it."""
        uses = [use for use in Uses(self.root).every if self._keeps_draw(use)]
        left: Openings = {use: {use.source} for use in uses if isinstance(use, steps.Bicycle)}
        for tile, lost in self._lost_to.items():
            wanted: Openings = {use: set(lost) for use in uses if lost}
            found = self._complete(self._drawing(tile), wanted, far=False)
            self._found[tile] |= found
            for use, space in found:
                left.setdefault(use, set()).add(space)
        return left

    def _tested(self, left: Openings) -> Openings:
        """Those that every tile wins, and the hand alone does not."""
        for tile in self.tiles:
            found = self._found[tile]
            untried = _openings(opening for opening in _each(left) if opening not in found)
            found |= self._complete(self._drawing(tile), untried)
            left = _openings(opening for opening in _each(left) if opening in found)
        self._complete(self.root, left)
        return left

    def _drawing(self, tile: Tile) -> Scene:
        root = Scene.root(self.setting, sure_draws(self.pile, tile))
        root.must_use_drawn = root.stock.count(self.draw) == 1
        return root

    def _keeps_draw(self, use: Action) -> bool:
        """`dango draw` does just what the bare draw tile does, so its ability is never needed."""
        if isinstance(use, steps.Dango | steps.Taiyaki) and use.tile == self.draw:
            return isinstance(use, steps.Taiyaki) and self.root.stock.count(self.draw) > 1
        return True

    def _written(self, opening: Opening) -> Turn:
        use, space = opening
        return *filter(None, [use]), steps.Place(self.draw, space)

    def _sorted(self, openings: Openings) -> list[Opening]:
        return sorted(_each(openings), key=lambda opening: identity(self._written(opening)))

    def _listed(self, openings: Openings) -> Iterator[Solution]:
        for opening in self._sorted(openings):
            actions = self._written(opening)
            then = {
                t: self._trimmed(actions, t, self._found[t][opening]) for t in sorted(self.tiles)
            }
            yield Solution(actions, then)

    def _trimmed(self, opening: Turn, tile: Tile, completion: Turn) -> Turn:
        self.setting.budget.check()
        for index in range(len(completion)):
            shorter = completion[:index] + completion[index + 1 :]
            if wins(self.setting.position, opening + shorter, sure_draws(self.pile, tile)):
                return self._trimmed(opening, tile, shorter)
        return completion

    def _complete(self, root: Scene, wanted: Openings, far: bool = True) -> Completions:
        """A completion for each wanted opening that has one. Those are struck out of `wanted`.

        Without `far`, the openings are known to lose unless their ability is near.
        """
        found: Completions = {}
        if not wanted:
            return found
        hunt = Hunt(root, [use for use in wanted if use])
        for target in self._targets(hunt, wanted):
            for uses, start in self._starts(hunt, target, wanted, far):
                spaces = set().union(*(wanted.get(use, ()) for use in uses))
                for space, turn in self._completions(start, spaces):
                    self._fruitful[target] = None
                    for use in uses:
                        if space in wanted.get(use, ()):
                            found[use, space] = turn
                            wanted[use].remove(space)
                            if not wanted[use]:
                                del wanted[use]
            if not wanted:
                break
        return found

    def _targets(self, hunt: Hunt, wanted: Openings) -> Iterator[Target]:
        first = self._fruitful.copy()
        yield from (target for target in first if len(target.gaps) <= hunt.capacity)
        for size in range(hunt.capacity + 1):
            spaces = set().union(*wanted.values())
            # A target that takes every tile needs the draw tile in one of its gaps.
            keep = None if size < hunt.capacity else partial(_meets, spaces)
            yield from (target for target in hunt.targets(size, keep) if target not in first)

    def _starts(
        self, hunt: Hunt, target: Target, wanted: Openings, far: bool
    ) -> Iterator[tuple[Iterable[Action | None], Start]]:
        """Each scene to try, with the abilities that lead to it."""
        plain = Start((), hunt.root, target)
        if None in wanted:
            if hunt.may_win_unaided(target):
                yield [None], plain
            return
        for start in hunt.near_starts(target):
            yield start.uses, start
        for alike in hunt.far_dangos(target):
            asked = [use for use in alike if use in wanted]
            if asked and can_win(hunt.uses.scene(asked[0]), target):
                for use in asked:
                    yield [use], Start((use,), hunt.uses.scene(use), target)
        if not (far and wanted and hunt.may_win_unaided(target) and can_win(hunt.root, target)):
            return
        if self.setting.ability in (*SWAPS, Ability.TAKOYAKI):
            yield [use for use in wanted if _changes_nothing(use, target)], plain
            return
        zone = zone_of(hunt.root, target)
        for use in [use for use in wanted if use and zone.isdisjoint(spaces_of(use))]:
            yield [use], Start((use,), hunt.uses.scene(use), target)

    def _completions(self, start: Start, spaces: set[Space]) -> Iterator[tuple[Space, Turn]]:
        scene, target = start.scene, start.target
        lucky = scene.lucky()
        missing = {space for space in target.needed if not scene.at(space)}
        spare = land_capacity(lucky.stock) - len(missing)
        if spare <= 0:
            spaces = spaces & missing
        if spare < 0 or not spaces or (len(spaces) > 1 and not can_win(lucky, target)):
            return
        zone, far_may_win = zone_of(scene, target), True
        for space in sorted(spaces):
            if scene.at(space) or space == target.kept_empty or not (far_may_win or space in zone):
                continue
            drawn: Scene = scene.after(steps.Place(self.draw, space))
            may_win = False
            for line in Lines(target).of(drawn):
                may_win = True
                if turn := _shortest(line):
                    yield space, turn[len(drawn.actions) :]
                    break
            if not may_win and space not in zone:
                far_may_win = False


def _meets(spaces: set[Space], target: Target) -> bool:
    return not spaces.isdisjoint(target.gaps)


def _shortest(line: Line) -> Turn | None:
    sizes = range(line.fewest, line.most + 1)
    return next((turn for size in sizes for turn in line.turns(size)), None)


def _changes_nothing(use: Action | None, target: Target) -> bool:
    """Whether a swap of tokens is all the same to a target."""
    if isinstance(use, steps.Takoyaki):
        return use.give == use.take
    assert isinstance(use, steps.SwapTokens)
    ends = use.first_park, use.second_park
    return use.first == use.second or not any(park in target.parks for park in ends)


def _each(openings: Openings) -> Iterator[Opening]:
    return ((use, space) for use, spaces in openings.items() for space in spaces)


def _openings(each: Iterable[Opening]) -> Openings:
    found: Openings = {}
    for use, space in each:
        found.setdefault(use, set()).add(space)
    return found
