"""The uses of the mover's ability, sorted by what they can do for a target.

A use is *near* if it touches a space on which the target's awards can depend, or swaps one of its
tokens. Any other use is *far*: it leaves the awards as they are, so it can only win where no
ability wins too. Swaps that fetch the same type from different parks outside a target are alike.
"""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine.abilities import suits_dango
from rules.hanami.model import Ability
from rules.hanami.steps import Action
from rules.hanami.tiles import TOKENS, Tile, Token
from solver.hanami.search.bounds import Bounds
from solver.hanami.search.goal import Goal
from solver.hanami.search.park_results import Tallies
from solver.hanami.search.partial_turn import PartialTurn, tile_spaces
from solver.hanami.search.replay import ability_uses
from solver.hanami.search.targets import SWAPS, Target

STAYS_OPEN: Tallies = frozenset({0})


class Swap(NamedTuple):
    """A token of a target's park, and the type that replaces it."""

    park: Space
    out: Token
    into: Token


class Uses:
    """The ability's legal uses, and cached bounds on each park after them.

    `only` limits the uses that are looked at, which makes every bound tighter.
    """

    def __init__(self, root: PartialTurn, only: list[Action] | None = None) -> None:
        self.root, self.context, self.only = root, root.context, only
        self.ability = None if only == [] else self.context.ability
        self.bounds = Bounds(root)
        self.after = cache(root.after)
        self.tallies = cache(self._tallies)
        self.tallies_unaided = cache(self.bounds.tallies)
        self.tallies_swapped = cache(self._tallies_swapped)
        self.near = cache(self._near)
        self.swaps_at = cache(self._swaps_at)
        self._bounds_after = cache(lambda use: Bounds(self.after(use)))

    @cached_property
    def every(self) -> list[Action]:
        if self.only is not None:
            return self.only
        # Uses are looked up by value, so a swap must be spelt as `swap_with` spells it.
        return [
            self.swap_with(Swap(use.first_park, use.first, use.second), use.second_park)
            if isinstance(use, steps.SwapTokens)
            else use
            for use in ability_uses(self.context.position)
        ]

    @cached_property
    def trades(self) -> list[Action]:
        if self.ability is not Ability.TAKOYAKI:
            return []
        return [
            use for use in self.every if isinstance(use, steps.Takoyaki) and use.give != use.take
        ]

    @cached_property
    def dangos(self) -> dict[Tile, list[steps.Dango]]:
        found: dict[Tile, list[steps.Dango]] = {}
        for use in self.every:
            if isinstance(use, steps.Dango):
                found.setdefault(use.tile, []).append(use)
        return found

    @cached_property
    def goals(self) -> list[Goal]:
        """The goal as it stands, and after each takoyaki trade."""
        return [self.root.goal, *(self.after(trade).goal for trade in self.trades)]

    @cached_property
    def capacity(self) -> int:
        """How many empty land spaces a turn can fill."""
        capacity = self.bounds.capacity
        if self.ability is Ability.DANGO:
            slow = [tile for tile in (*self.root.stock, *self.root.draws) if not tile.fast]
            limits = self.root.context.position.ability_limits
            return capacity + (len(slow) > 1 and any(suits_dango(tile, limits) for tile in slow))
        return capacity + (self.ability is Ability.BICYCLE)

    def _tallies(self, park: Space) -> Tallies:
        """Every tally that a closed park may give, after any use or none."""
        swapped = map(self.tallies_swapped, self.swaps_at(park))
        found = self.tallies_unaided(park).union(*self.near(park).values(), *swapped)
        if self.ability is Ability.BICYCLE:
            around = self.context.board.land_around[park]
            if any(tile_spaces(use)[0] in around for use in self.near(park)):
                return found | STAYS_OPEN
        return found

    def _near(self, park: Space) -> dict[Action, Tallies]:
        """The uses that change a tile that matters to a park, with its tallies after each."""
        self.context.budget.check()
        zone = sorted(self.bounds.zone(park))
        uses = dict.fromkeys(use for space in zone for use in self._by_space.get(space, ()))
        return {use: self._bounds_after(use).tallies(park) for use in uses}

    def _swaps_at(self, park: Space) -> list[Swap]:
        held = self.root.tokens(park) if self.ability in SWAPS else ()
        swaps = (Swap(park, out, into) for out in held for into in TOKENS if into not in held)
        return list(filter(self.sources, swaps))

    def _tallies_swapped(self, swap: Swap) -> Tallies:
        return self._bounds_after(self.swap_with(swap, self.sources(swap)[0])).tallies(swap.park)

    def sources(self, swap: Swap) -> list[Space]:
        """The parks from which a swap can fetch its token."""
        if self.only is None:
            return self._holders[swap.into, swap.out]
        return self._sources.get(swap, [])

    def swap_with(self, swap: Swap, source: Space) -> Action:
        assert self.context.ability is not None
        order = self.context.board.order
        first, second = sorted(
            [(swap.out, swap.park), (swap.into, source)], key=lambda end: order[end[1]]
        )
        return steps.SwapTokens(self.context.ability, *first, *second)

    def targets_after(self, use: Action, target: Target) -> Iterator[Target]:
        """The target after a use. If a bicycle reopens its parks: with them closed, and open."""
        if isinstance(use, steps.Bicycle):
            around = self.context.board.neighbours[use.source]
            closed = tuple(park for park in target.parks if park not in around)
            if closed != target.parks:
                yield target._replace(needed=(*target.needed, use.source))
                yield target._replace(parks=closed, kept_empty=use.source)
                return
        yield target

    @cached_property
    def _by_space(self) -> dict[Space, list[Action]]:
        found: dict[Space, list[Action]] = {}
        for use in () if self.ability in (None, *SWAPS) else self.every:
            for space in tile_spaces(use):
                found.setdefault(space, []).append(use)
        return found

    @cached_property
    def _sources(self) -> dict[Swap, list[Space]]:
        found: dict[Swap, list[Space]] = {}
        for use in self.every:
            assert isinstance(use, steps.SwapTokens)
            for swap, source in (
                (Swap(use.first_park, use.first, use.second), use.second_park),
                (Swap(use.second_park, use.second, use.first), use.first_park),
            ):
                found.setdefault(swap, []).append(source)
        return found

    @cached_property
    def _holders(self) -> dict[tuple[Token, Token], list[Space]]:
        """For two types, the parks that hold the first and not the second."""
        tokens = self.context.position.tokens
        return {
            (has, lacks): [
                p for p in self.context.gaps if has in tokens[p] and lacks not in tokens[p]
            ]
            for has in TOKENS
            for lacks in TOKENS
        }
