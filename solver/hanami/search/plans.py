"""Plans: openings after which every tile drawn has a completion, but no one completion fits all.

A completion fits all draws exactly if it needs no drawn tile. So an opening is a plan if the hand
alone cannot win after it, and the hand with each drawn tile can. Every completion then places the
drawn tile, which rules out a move or a copy if that tile is not fast. The tiles are tried least
helpful first, each against all the remaining openings at once, target by target.
"""

from collections.abc import Iterable, Iterator

from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.model import Ability
from rules.hanami.steps import Action
from rules.hanami.tiles import Tile
from solver.hanami.answer import Solution, canonical, identity
from solver.hanami.search.ability_uses import Uses
from solver.hanami.search.bounds import land_capacity
from solver.hanami.search.candidates import Candidates, Start
from solver.hanami.search.partial_turn import Context, PartialTurn, tile_spaces
from solver.hanami.search.replay import sure_draws, wins
from solver.hanami.search.special_tiles import Branch, Branches, Turn, can_win, zone_of
from solver.hanami.search.targets import SWAPS, Target

_FIRST_BATCH = 4

Opening = tuple[Action | None, Space]
Openings = dict[Action | None, set[Space]]  # for an ability or none, where the draw tile goes
Completions = dict[Opening, Turn]


class Plans:
    """The search for plans, given a draw tile in hand and a pile of several kinds of tile."""

    def __init__(self, context: Context, pile: tuple[Tile, ...], draw: Tile) -> None:
        self.context, self.pile, self.draw = context, pile, draw
        self.root = PartialTurn.root(context)
        self.tiles = sorted(set(pile), key=self._helpfulness)
        self._found: dict[Tile, Completions] = {tile: {} for tile in self.tiles}
        self._lost_to: dict[Tile, set[Space]] = {}  # by the first tile that defeats a bare opening
        self._winning_targets: dict[Target, None] = {}  # these are tried first

    def of_size(self, size: int) -> Iterator[Solution]:
        """The plans whose opening has `size` actions. Call it for each size in turn."""
        if size == 1:
            yield from self._as_solutions(self._without_ability())
        elif size == 2 and self.context.ability:
            # A few at a time at first, as a cut list may not need the rest.
            waiting, count = self._sorted(self._with_ability()), _FIRST_BATCH
            while waiting:
                batch, waiting, count = waiting[:count], waiting[count:], count * 8
                yield from self._as_solutions(self._plans_among(_openings(batch)))

    def completion(self, use: Action | None, space: Space, tile: Tile | None) -> Turn | None:
        """A way to win after one legal opening, with the hand alone or with a drawn tile too."""
        if use is not None:
            use = next(own for own in Uses(self.root).every if canonical(own) == canonical(use))
        root = PartialTurn.root(self.context, sure_draws(self.pile, tile) if tile else ())
        return self._complete(root, {use: {space}}).get((use, space))

    def _helpfulness(self, tile: Tile) -> tuple[bool, bool, bool, int, Tile]:
        """A sort key: tiles that fill no further gap first, the costly move and copy last."""
        stock = self.root.stock
        fills = land_capacity((*stock, tile)) > land_capacity(stock)
        return not tile.strength, fills, tile.fast, tile.strength, tile

    def _without_ability(self) -> Openings:
        """The openings with no ability that are plans."""
        left: Openings = {None: set(self.context.empty_land)}
        self._complete(self.root, left)
        for tile in self.tiles:
            self._found[tile] = self._complete(self._drawing(tile), left)
            self._lost_to[tile], left = left.get(None, set()), _openings(self._found[tile])
        return left

    def _with_ability(self) -> Openings:
        """The openings whose ability beats the tile that defeats the same opening without it."""
        uses = [use for use in Uses(self.root).every if self._keeps_draw(use)]
        left: Openings = {use: {use.source} for use in uses if isinstance(use, steps.Bicycle)}
        for tile, lost in self._lost_to.items():
            wanted: Openings = {use: set(lost) for use in uses if lost}
            found = self._complete(self._drawing(tile), wanted, far=False)
            self._found[tile] |= found
            for use, space in found:
                left.setdefault(use, set()).add(space)
        return left

    def _plans_among(self, left: Openings) -> Openings:
        """The openings that win with every drawn tile, but not with the hand alone."""
        for tile in self.tiles:
            found = self._found[tile]
            untried = _openings(opening for opening in _each(left) if opening not in found)
            found |= self._complete(self._drawing(tile), untried)
            left = _openings(opening for opening in _each(left) if opening in found)
        self._complete(self.root, left)
        return left

    def _drawing(self, tile: Tile) -> PartialTurn:
        root = PartialTurn.root(self.context, sure_draws(self.pile, tile))
        root.must_use_drawn = root.stock.count(self.draw) == 1
        return root

    def _keeps_draw(self, use: Action) -> bool:
        """Whether the draw tile can follow a use. `dango draw` adds nothing to a plain draw."""
        if isinstance(use, steps.Dango | steps.Taiyaki) and use.tile == self.draw:
            return isinstance(use, steps.Taiyaki) and self.root.stock.count(self.draw) > 1
        return True

    def _actions_of(self, opening: Opening) -> Turn:
        use, space = opening
        return *filter(None, [use]), steps.Place(self.draw, space)

    def _sorted(self, openings: Openings) -> list[Opening]:
        return sorted(_each(openings), key=lambda opening: identity(self._actions_of(opening)))

    def _as_solutions(self, openings: Openings) -> Iterator[Solution]:
        for opening in self._sorted(openings):
            actions = self._actions_of(opening)
            then = {
                t: self._trimmed(actions, t, self._found[t][opening]) for t in sorted(self.tiles)
            }
            yield Solution(actions, then)

    def _trimmed(self, opening: Turn, tile: Tile, completion: Turn) -> Turn:
        """The completion, less any action that the win does not need."""
        self.context.budget.check()
        for index in range(len(completion)):
            shorter = completion[:index] + completion[index + 1 :]
            if wins(self.context.position, opening + shorter, sure_draws(self.pile, tile)):
                return self._trimmed(opening, tile, shorter)
        return completion

    def _complete(self, root: PartialTurn, wanted: Openings, far: bool = True) -> Completions:
        """A completion for each wanted opening that has one. Those are struck out of `wanted`.

        Without `far`, the openings are known to lose unless their ability is near.
        """
        found: Completions = {}
        if not wanted:
            return found
        candidates = Candidates(root, [use for use in wanted if use])
        for target in self._targets(candidates, wanted):
            for uses, start in self._starts(candidates, target, wanted, far):
                spaces = set().union(*(wanted.get(use, ()) for use in uses))
                for space, turn in self._completions(start, spaces):
                    self._winning_targets[target] = None
                    for use in uses:
                        if space in wanted.get(use, ()):
                            found[use, space] = turn
                            wanted[use].remove(space)
                            if not wanted[use]:
                                del wanted[use]
            if not wanted:
                break
        return found

    def _targets(self, candidates: Candidates, wanted: Openings) -> Iterator[Target]:
        first = self._winning_targets.copy()
        yield from (target for target in first if len(target.gaps) <= candidates.capacity)
        for size in range(candidates.capacity + 1):
            # A target that takes every tile needs the draw tile in one of its gaps.
            meeting = None if size < candidates.capacity else set().union(*wanted.values())
            targets = candidates.targets(size, meeting)
            yield from (target for target in targets if target not in first)

    def _starts(
        self, candidates: Candidates, target: Target, wanted: Openings, far: bool
    ) -> Iterator[tuple[Iterable[Action | None], Start]]:
        """Each partial turn to try, with the uses of the ability that lead to it."""
        plain = Start((), candidates.root, target)
        if None in wanted:
            if candidates.may_win_without_ability(target):
                yield [None], plain
            return
        for start in candidates.near_starts(target):
            yield start.uses, start
        for alike in candidates.far_dangos(target):
            asked = [use for use in alike if use in wanted]
            if asked and can_win(candidates.uses.after(asked[0]), target):
                for use in asked:
                    yield [use], Start((use,), candidates.uses.after(use), target)
        if not (far and wanted and candidates.may_win_without_ability(target)):
            return
        if not can_win(candidates.root, target):
            return
        if self.context.ability in (*SWAPS, Ability.TAKOYAKI):
            yield [use for use in wanted if _changes_nothing(use, target)], plain
            return
        zone = zone_of(candidates.root, target)
        for use in [use for use in wanted if use and zone.isdisjoint(tile_spaces(use))]:
            yield [use], Start((use,), candidates.uses.after(use), target)

    def _completions(self, start: Start, spaces: set[Space]) -> Iterator[tuple[Space, Turn]]:
        node, target = start.node, start.target
        in_hand = node.with_draws_in_hand()
        missing = {space for space in target.needed if not node.at(space)}
        spare = land_capacity(in_hand.stock) - len(missing)
        if spare <= 0:
            spaces = spaces & missing
        if spare < 0 or not spaces or (len(spaces) > 1 and not can_win(in_hand, target)):
            return
        zone, far_may_win = zone_of(node, target), True
        for space in sorted(spaces):
            if node.at(space) or space == target.kept_empty or not (far_may_win or space in zone):
                continue
            drawn: PartialTurn = node.after(steps.Place(self.draw, space))
            may_win = False
            for branch in Branches(target).of(drawn):
                may_win = True
                if turn := _shortest(branch):
                    yield space, turn[len(drawn.actions) :]
                    break
            if not may_win and space not in zone:
                far_may_win = False


def _shortest(branch: Branch) -> Turn | None:
    sizes = range(branch.fewest, branch.most + 1)
    return next((turn for size in sizes for turn in branch.turns(size)), None)


def _changes_nothing(use: Action | None, target: Target) -> bool:
    """Whether a swap or trade of tokens leaves a target's result as it is."""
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
