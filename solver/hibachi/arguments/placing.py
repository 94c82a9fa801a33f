"""Looks for throws of the hero's that win wherever the rivals' chips then land.

The hero's throws are fixed first, and every chip that a rival has left is loose: see `forcing`. The
search then has only the action spaces and the bowls to go through. It plays them with care, so a
script, which trades by rote, may fail where the search wins. `scripts` offers a few to try.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from itertools import combinations, combinations_with_replacement
from operator import or_

from rules.hibachi.components import BOWLS, CHIP_VALUES
from solver.budget import Budget
from solver.hibachi.policy import Kind, Meal, Side
from solver.hibachi.script import Placed, Purchase, Sale, Script
from solver.hibachi.search import chip_bits
from solver.hibachi.search.bounds import lacks_of
from solver.hibachi.search.chip_bits import BIT, VALUES
from solver.hibachi.search.context import cards_of, size_of
from solver.hibachi.search.forcing import Search
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import (
    AT_BONUS_INGREDIENT,
    AT_BONUS_THROW,
    AT_HEAD_CHEF,
    AT_MISS,
    AT_RESERVE,
    At,
    Handicap,
)

Placing = frozenset[tuple[int, int]]  # the value and space of each throw that the hero has left

_LACKS_TRIED = 5
_LACKS_TOGETHER = 3
_ANY_PRICE = sum(CHIP_VALUES)


class Placer:
    """The hero's fixed throws for one position."""

    def __init__(self, game: Round, budget: Budget) -> None:
        self._game, self._hero, self._start = game, game.hero, game.start
        # The hero's aims are left out, so that no knock of theirs keeps a chip from being loose.
        position = replace(game.position, aims={}, hero=game.players[game.hero])
        self.search = Search(position, budget, Handicap(no_bonus_throw=True))
        sure = (aim[0] for aim in game.aims.values() if len(set(aim)) == 1 and not aim[0].knocks)
        self._sure = {game.index[outcome.landing] for outcome in sure}
        self._hand = Counter(game.position.hands[game.players[game.hero]])

    @property
    def applies(self) -> bool:
        """Whether the hero has a sure aim, and no rival can knock."""
        return bool(self._sure) and not any(it.knocks for it in self._game.rival_outcomes)

    def wins(self, placing: Placing) -> bool:
        """Whether these throws force the win. False says nothing of other play after the first."""
        game, start = self._game, self._start
        board = self._board(placing)
        state = start._replace(
            at=At.REVEAL,
            space=AT_BONUS_THROW,
            turn=len(game.throwers),
            board=board,
            unseen=start.unseen
            & ~sum(BIT[v] << chip_bits.place(0, self._hero) for v, _ in placing),
        )
        left = Counter(seat for seat in game.throwers if seat != self._hero)
        loose = chip_bits.face_down_cell(tuple(left[seat] for seat in game.seats))
        # Most placings lose to a plain reply, which is far quicker to search.
        for_chef = (
            state._replace(
                board=board + (n * chip_bits.FACE_DOWN << chip_bits.place(AT_HEAD_CHEF, s))
            )
            for s, n in left.items()
            if any(outcome.landing == game.spaces[AT_HEAD_CHEF] for outcome in game.rival_outcomes)
        )
        return all(map(self.search.is_won, (state, *for_chef, state._replace(loose=loose))))

    def placings(self, first: tuple[int, int] | None = None) -> Iterator[Placing]:
        """Throws that are worth trying, the likeliest first; with `first`, those that have it."""
        made: Placing = frozenset([first] if first else [])
        throws = self._game.throwers.count(self._hero) - len(made)
        unseen = VALUES[chip_bits.known(self._start.unseen, self._hero)]
        values = [value for value in unseen if not first or value != first[0]]
        money, seen = self._start.money[self._hero], set[Placing]()
        for bids, spares in self._landings(self._board(made), throws):
            share = money // max(1, len(bids))
            for most in (0, share, money, _ANY_PRICE):
                # The bids take the highest values up to `most`, or else the lowest.
                ranked = [it for it in values if it <= most] + [
                    it for it in values[::-1] if it > most
                ]
                rest = sorted(ranked[len(bids) :], reverse=True)
                placing = made | {*zip([*ranked[: len(bids)], *rest], bids + spares, strict=False)}
                if placing not in seen:
                    seen.add(placing)
                    yield placing

    def _board(self, placing: Placing) -> int:
        added = (BIT[value] << chip_bits.place(space, self._hero) for value, space in placing)
        return self._start.board + sum(added)

    def _chips(self, board: int, space: int) -> int:
        return chip_bits.chip_count(chip_bits.cell_at(board, space), self._hero)

    def _landings(self, board: int, throws: int) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
        """Where to throw: first for the cards of some meals, and then with the spare chips."""
        unmet = (
            Counter({at: n - self._chips(board, at) for at, n in lack}) for lack in self._lacks
        )
        reached = (+lack for lack in unmet if self._sure.issuperset(+lack))
        nearest = sorted(reached, key=Counter.total)[:_LACKS_TRIED]
        found: dict[tuple[tuple[int, ...], tuple[int, ...]], int] = {}
        for size in range(1, _LACKS_TOGETHER + 1):
            for lacks in combinations(nearest, size):
                bids = tuple(reduce(or_, lacks).elements())
                uses = list(dict.fromkeys((*self._spare_uses, *bids)))
                if len(bids) <= throws:
                    for spares in combinations_with_replacement(uses, throws - len(bids)):
                        oddness = sum(map(uses.index, set(spares))) + len(set(spares)) + size
                        found.setdefault((bids, spares), oddness)
        return sorted(found, key=found.__getitem__)

    @cached_property
    def _lacks(self) -> list[tuple[tuple[int, int], ...]]:
        """What each win with known recipes takes, from the one whose cards are least scarce."""
        stock = (*self._start.stock, *[len(CHIP_VALUES)] * (AT_MISS + 1 - BOWLS))
        known = {self._game.index[card] for meal in self._meals for card in cards_of(meal)}
        lacks = sorted(it for it in lacks_of(self._game) if {*dict(it)} <= {*known, AT_MISS})
        return sorted(lacks, key=lambda lack: -min((stock[at] - n for at, n in lack), default=9))

    @cached_property
    def _spare_uses(self) -> list[int]:
        """Head chef, bowls to sell in, the spaces that a rival could use, and a miss."""
        game, hand = self._game, self._hand
        kept = Counter(card for meal in self._meals for card in set(cards_of(meal)))
        to_sell = sorted(
            hand, key=lambda card: (hand[card] <= bool(kept[card]), kept[card] - hand[card])
        )
        sales = [game.index[card] for card in to_sell[:2]]
        uses = (AT_HEAD_CHEF, *sales, AT_BONUS_INGREDIENT, AT_RESERVE, AT_MISS)
        return [space for space in uses if space in self._sure] or [min(self._sure)]

    @cached_property
    def _meals(self) -> list[Meal]:
        game, hero = self._game, self._hero
        meals = game.meals(hero, (), game.position.menu)
        return [meal for meal in meals if size_of(meal) == game.to_cook[hero]]

    def scripts(self, placing: Placing) -> Iterator[Script]:
        """Ways to trade after winning throws: for all the meals bid for, and for each alone."""
        game, board = self._game, self._board(placing)
        earned = min(self._chips(board, AT_MISS), game.chilies.most_earned)
        free = game.chilies.as_wilds(self._hero, game.chilies.held[self._hero] + earned)
        free += bool(self._chips(board, AT_BONUS_INGREDIENT))

        def unbid(meal: Meal) -> int:
            lack = Counter(cards_of(meal)) - self._hand
            bowls = {game.index[card]: count for card, count in lack.items()}
            bids = {b: min(self._chips(board, b), self._start.stock[b]) for b in bowls}
            return (Counter(bowls) - Counter(bids)).total()

        near = sorted((meal for meal in self._meals if unbid(meal) <= free), key=unbid)
        bid_for = [meal for meal in near if not unbid(meal)]
        choices = (bid_for, *([meal] for meal in bid_for), near)
        for meals in dict.fromkeys(map(tuple, filter(None, choices))):
            yield self._script(placing, meals)

    def _script(self, placing: Placing, meals: Sequence[Meal]) -> Script:
        game, hand, board = self._game, self._hand, self._board(placing)
        name, need = game.players[self._hero], Counter[str]()
        for meal in meals:
            need |= Counter(cards_of(meal))
        bid = [card for card in game.ingredients if self._chips(board, game.index[card])]
        wanted = [card for card in bid if need[card] > hand[card] and card in game.position.market]
        cells = (chip_bits.cell_at(board, game.index[card]) for card in wanted)
        bill = sum(chip_bits.TOTAL[chip_bits.known(cell, self._hero)] for cell in cells)
        spare = hand - need if bill > self._start.money[self._hero] else Counter()
        keeps = sorted(
            game.ingredients, key=lambda card: (need[card] <= hand[card], card in wanted)
        )
        return Script(
            Side.HERO,
            throws=tuple(Placed(name, value, game.spaces[at]) for value, at in sorted(placing)),
            order=(*(card for card in bid if card in spare), *wanted),
            sales=tuple(Sale(name, card, spare[card]) for card in bid if card in spare),
            purchases=tuple(Purchase(name, card, need[card], _ANY_PRICE) for card in wanted),
            meals={name: (*meals, *(meal for meal in self._meals if meal not in meals))},
            choices={Kind.KEEP: tuple(keeps)},
        )
