"""Z3's own account of which hands win for the player to move, whose hand may be hidden.

One free turn is given every tile that the player could have. Z3 finds the sets of tiles that win
until it proves that there is no other. A claimed win saves it from finding that set, but only once
Z3 has played it. A hand that might still win by a draw, or by a pass, is solved on its own.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations

from rules.hanami.model import Position
from rules.hanami.steps import Pass
from rules.hanami.tiles import Kind, Tile
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.smt import free_turn, placing, solving, winning
from solver.hanami.smt.actions import encode_actions
from solver.hanami.smt.encoding import PINNED, unshown_tiles
from solver.hanami.smt.geometry import area_of
from solver.hanami.smt.hands import FULL_HAND
from solver.hanami.smt.plans import Plans
from solver.smt.session import Session
from solver.smt.terms import FALSE, TRUE, all_of, any_of, at_most
from solver.smt.wrapper import ONE_SHOT

Tiles = tuple[Tile, ...]  # sorted
Numbered = frozenset[tuple[Tile, int]]  # the first of a tile is 0, and a second one 1
Claim = tuple[Tiles, Solution]  # some tiles in hand, and a win with them


class Objection(Exception):
    """What Z3 finds to be wrong with a claim."""


def _numbered(tiles: Iterable[Tile]) -> Numbered:
    return frozenset((tile, nth) for tile, many in Counter(tiles).items() for nth in range(many))


def _plain(numbered: Numbered) -> Tiles:
    return tuple(sorted(tile for tile, _ in numbered))


def _named(tiles: Iterable[Tile]) -> str:
    return ", ".join(map(str, tiles)) or "no tile"


class WinningHands:
    """With a `sample` of hands, only those are taken to be possible."""

    def __init__(
        self, position: Position, budget: Budget, sample: Sequence[Tiles] | None = None
    ) -> None:
        self._position, self._budget, self._sample = position, budget, sample
        held = position.hands.get(position.to_move)
        self._pool = tuple(sorted(unshown_tiles(position).elements()))
        self._known = tuple(sorted(tile for tile in held or () if tile))
        self._hidden = min(FULL_HAND if held is None else held.count(None), len(self._pool))
        self._pile = None if held is None else position.piles.get(position.to_move)
        self._placing: list[Numbered] = []  # sets that win without a drawn tile
        self._drawing: list[Numbered] = []  # those that win by what they draw
        self._passing: set[Tiles] = set()

    def admit(self, tiles: Tiles, win: Solution) -> None:
        """Play a claimed win with just these tiles in hand. Raises `Objection` if it fails."""
        if not self._could_hold(tiles):
            raise Objection(f"no possible hand has {_named(tiles)}")
        position = self._dealt(tiles, self._pile_beside(tiles))
        if Pass() in win.actions and self._wins(position, win):
            self._passing.add(tiles)
        elif not win.is_plan and self._wins(self._dealt(tiles, ()), win):
            self._placing.append(_numbered(tiles))
        elif self._wins(position, win):
            self._drawing.append(_numbered(tiles))
        else:
            raise Objection(f"`{win}` does not win with {_named(tiles)} in hand")

    def count(self) -> tuple[int, int]:
        """How many of the possible hands win, and how many there are."""
        hands = self._hands()
        if not self._hidden:
            wins = any((self._placing, self._drawing, self._passing)) or self._solves(self._known)
            return wins * hands.total(), hands.total()
        self._placing += self._further_sets()
        return sum(ways for hand, ways in hands.items() if self._hand_wins(hand)), hands.total()

    def check_threats(self, threats: Sequence[Claim]) -> None:
        """Raises `Objection` unless these are all the smallest sets of tiles that win."""
        for tiles, win in threats:
            self.admit(tiles, win)
        listed = [*self._placing, *self._drawing]
        for one, other in combinations(listed, 2):
            if one <= other or other <= one:
                raise Objection(f"{_named(_plain(one | other))} is not a smallest set")
        self._placing += self._further_sets()
        parts = [*self._placing, *(each - {item} for each in self._drawing for item in each)]
        for tiles in [*map(_plain, parts), *self._hands()] if parts or self._may_be_stuck else ():
            is_new = not any(map(_numbered(tiles).issuperset, listed)) and self._could_hold(tiles)
            if is_new and not (self._passing and self._is_stuck(tiles)) and self._hand_wins(tiles):
                raise Objection(f"{_named(tiles)} also wins, and has no threat that is listed")

    def _could_hold(self, tiles: Tiles) -> bool:
        if self._sample is not None:
            return any(Counter(tiles) <= Counter(hand) for hand in self._sample)
        beyond = Counter(tiles) - Counter(self._known)
        return beyond.total() <= self._hidden and beyond <= Counter(self._pool)

    def _hands(self) -> Counter[Tiles]:
        if self._sample is not None:
            return Counter(self._sample)
        deals = combinations(self._pool, self._hidden)
        return Counter(tuple(sorted(self._known + deal)) for deal in deals)

    def _pile_beside(self, tiles: Tiles) -> Tiles:
        if self._pile is not None:
            return self._pile
        return tuple((Counter(self._pool) - (Counter(tiles) - Counter(self._known))).elements())

    def _dealt(self, tiles: Tiles, pile: Tiles) -> Position:
        player = self._position.to_move
        return replace(self._position, hands={player: tiles}, piles={player: pile})

    def _wins(self, position: Position, win: Solution) -> bool:
        if win.is_plan:
            return Plans(position, self._budget).forces(win)
        pinned = encode_actions(win.actions, position.tile_set, PINNED)
        won = winning.wins(winning.begin(position).then_all(pinned))
        return Session(self._budget, logic=None).holds(won)

    @cached_property
    def _stock(self) -> Tiles:
        """Every tile that could be placed in this turn."""
        held = self._known + (self._pool if self._hidden else ())
        return held + (self._pile_beside(held) if any(it.kind is Kind.DRAW for it in held) else ())

    @cached_property
    def _draws(self) -> list[Tile]:
        return [tile for tile in self._stock if tile.kind is Kind.DRAW]

    def _further_sets(self) -> Iterator[Numbered]:
        """Each set that wins and has no known set in it, up to what a hand and its draws hold."""
        position, stock = self._dealt(self._stock, ()), Counter(self._stock)
        turn = free_turn.with_any_actions(winning.begin(position), area_of(position).terrain)
        used = {
            (tile, nth): turn.state.hand.held[tile] < stock[tile] - nth
            for tile, nth in sorted(_numbered(self._stock))
        }
        known = _numbered(self._known)
        beyond = [flag for item, flag in used.items() if item not in known]
        draws = any_of(used[tile, 0] for tile in self._draws)
        session = Session(self._budget, ONE_SHOT)
        session.add(winning.wins(turn), turn.state.placed)
        session.add(at_most(self._hidden + len(self._draws), beyond))
        session.add(at_most(self._hidden, beyond) | draws)
        session.add(*(~all_of(used.get(item, FALSE) for item in each) for each in self._placing))
        while (values := session.find(used.values())) is not None:
            found = frozenset(item for item, flag in used.items() if values[flag])
            yield found
            session.add(~all_of(used[item] for item in found))

    def _hand_wins(self, tiles: Tiles) -> bool:
        """Whether tiles win. It needs `_further_sets`. Only a whole hand can win by a pass."""
        if self._is_stuck(tiles):
            return tiles in self._passing or self._solves(tiles)
        if not self._placing:
            return False
        held = _numbered(tiles)
        if any(map(held.issuperset, (*self._placing, *self._drawing))):
            return True
        if not any(tile.kind is Kind.DRAW for tile in tiles):
            return False
        pile = self._pile_beside(tiles)
        draws = [pile] if self._draws[1:] else [(tile,) for tile in pile]
        helps = (any(map(_numbered(tiles + more).issuperset, self._placing)) for more in draws)
        return bool(pile) and all(helps) and self._solves(tiles)

    def _solves(self, tiles: Tiles) -> bool:
        position = self._dealt(tiles, self._pile_beside(tiles))
        return solving.confirm(position, (), True, self._budget) is not None

    def _is_stuck(self, tiles: Tiles) -> bool:
        whole = len(tiles) == len(self._known) + self._hidden
        return whole and self._sure_to_fit.isdisjoint(tiles)

    @cached_property
    def _may_be_stuck(self) -> bool:
        others = [tile for tile in self._stock if tile not in self._sure_to_fit]
        return len(others) >= len(self._known) + self._hidden

    @cached_property
    def _sure_to_fit(self) -> set[Tile]:
        """The tiles that can be placed after any ability, and so rule out a pass."""
        return {
            tile
            for tile in set(self._stock)
            if tile.kind is not Kind.MOVE
            and placing.can_place(winning.begin(self._dealt((tile,), ())).state) is TRUE
        }
