"""Whether any throws and trades of the hero's beat a script of the rivals'.

With the rivals fixed, the spaces affect each other only through the hero's chips and money. So each
space lists the sets of values that do what a meal needs there, and these are shared out. Every
simplification favours the hero: a chip may be left unthrown, a head chef sells before buying, the
supply of chilies never runs out, and the rivals pay none.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple, cast

from rules.hibachi.components import BOWLS, MISS, Recipe
from rules.hibachi.steps import Outcome
from solver.hibachi.arguments.trades import FixedBowl, Options, options, subsets
from solver.hibachi.policy import Kind, Meal
from solver.hibachi.script import Script
from solver.hibachi.search import chip_bits
from solver.hibachi.search.chilies import less_any
from solver.hibachi.search.chip_bits import BIT, cell_at
from solver.hibachi.search.context import cards_of, size_of
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import (
    AT_BONUS_INGREDIENT,
    AT_BONUS_THROW,
    AT_HEAD_CHEF,
    AT_RESERVE,
    NOBODY,
    State,
    changed,
)

_Steps = list[tuple[int, Options]]  # by space


class Block(NamedTuple):
    """A rival who does not win an action space, or who ends below `cards` in a bowl."""

    space: int
    seat: int
    cards: int = 0


class Reply(NamedTuple):
    """One way for the hero to win against a script."""

    meal: Meal
    buys: Mapping[int, int]  # how many cards, by bowl
    draws: bool
    blocks: tuple[Block, ...]
    totals: Mapping[int, int]  # of the hero's chips, by space


def reply_to(game: Round, state: State, script: Script) -> Reply | None:
    """A reply that may win from a state in the throws. None proves that the hero has none."""
    return next(_Replies(game, state, script).winning(), None)


class _Replies:
    def __init__(self, game: Round, state: State, script: Script) -> None:
        self._game, self._state, self._script, self._hero = game, state, script, game.hero
        board = state.board
        for player, value, space in (*script.throws, *script.shown):
            board |= BIT[value] << chip_bits.place(game.index[space], game.players.index(player))
        self._cells = [
            cell_at(board, space) & ~chip_bits.ANY_FACE_DOWN for space in game.index.values()
        ]
        ranked = cast(Sequence[Outcome], script.choices[Kind.OUTCOME])
        picked = (next(o for o in ranked if o in aim) for aim in game.aims.values())
        self._landings = {game.index[outcome.landing] for outcome in picked}
        # A chip that is thrown for the bonus throw only wins back itself.
        has_bonus = self._winner(AT_BONUS_THROW, 0) == self._hero
        self._throws = game.throwers[state.turn :].count(self._hero) + has_bonus
        returned = chip_bits.known(self._cells[AT_BONUS_THROW], self._hero) * game.returning
        self._values = chip_bits.known(state.unseen, self._hero) | returned

    def winning(self) -> Iterator[Reply]:
        game, hero = self._game, self._hero
        fresh = cast(Sequence[Recipe], self._script.choices[Kind.RECIPE][:1])
        meals = game.meals(hero, fresh, game.position.menu)
        wins = [meal for meal in meals if size_of(meal) == game.to_cook[hero]]
        for chef in dict.fromkeys((self._chef(0), hero)):
            chips = self._sets_that(AT_HEAD_CHEF, partial(self._makes_chef, chef))
            threats = list(self._threats(chef))
            for meal in wins if chips else ():
                harmful = [blocks for takes, blocks in threats if takes in (None, meal.menu)]
                for blocks in product(*harmful):
                    yield from self._with_blocks(chef, [(AT_HEAD_CHEF, chips)], meal, blocks)

    def _with_blocks(
        self, chef: int, steps: _Steps, meal: Meal, blocks: tuple[Block, ...]
    ) -> Iterator[Reply]:
        game, hero = self._game, self._hero
        steps = [*steps, self._action(AT_RESERVE, blocks, bool(meal.fresh))]
        for kept, drawing in ((None, self._action(AT_BONUS_INGREDIENT, blocks)[1]), *self._draws):
            hand = tuple(
                held[hero] + (kept == card)
                for card, held in zip(game.ingredients, self._state.held, strict=True)
            )
            for throws, cards in self._ways_to_pay(meal):
                need = Counter(map(game.index.__getitem__, cards))
                buys = {bowl: n - hand[bowl] for bowl, n in need.items() if n > hand[bowl]}
                unbid = (max(0, n - self._own(bowl).bit_count()) for bowl, n in buys.items())
                if sum(unbid) > throws:
                    continue
                bowls, in_order = self._bowls(chef, hand, need, blocks)
                actions = [*steps, (AT_BONUS_INGREDIENT, drawing)]
                money = self._state.money[hero]
                added = _shared_out([*actions, *bowls], throws, money, len(actions) + in_order)
                if added is not None:
                    totals = {at: chip_bits.TOTAL[it | self._own(at)] for at, it in added.items()}
                    yield Reply(meal, buys, kept is not None, blocks, totals)

    def _ways_to_pay(self, meal: Meal) -> Iterator[tuple[int, tuple[str, ...]]]:
        """The throws that are left after any misses for chilies, and the cards to hold."""
        chilies, cards, had = self._game.chilies, tuple(sorted(cards_of(meal))), -1
        missed = self._own(self._game.index[MISS]).bit_count()
        can_miss = chilies.supply and self._game.index[MISS] in self._landings
        for misses in range(self._throws + 1 if can_miss else 1):
            earned = min(missed + misses, chilies.most_earned)
            if (wilds := chilies.as_wilds(self._hero, chilies.held[self._hero] + earned)) > had:
                yield from ((self._throws - misses, rest) for rest in less_any(cards, wilds))
            had = wilds

    def _bowls(
        self, chef: int, hand: Sequence[int], need: Counter[int], blocks: Sequence[Block]
    ) -> tuple[_Steps, int]:
        """The bowls that matter, and how many of the first are opened in just that order."""
        first = [] if chef == self._hero else [self._game.index[c] for c in self._script.order]
        caps = {b: tuple(it[1:] for it in blocks if it.space == b) for b in range(BOWLS)}
        musts = [bowl for bowl in range(BOWLS) if need[bowl] > hand[bowl] or caps[bowl]]
        is_after = any(bowl not in first for bowl in musts)
        sales = [bowl for bowl in range(BOWLS) if hand[bowl] > need[bowl]]
        listed = [bowl for bowl in first if bowl in musts or bowl in sales]
        return [
            (bowl, options(self._fixed(bowl, chef, hand), self._sets(bowl), need[bowl], caps[bowl]))
            for bowl in dict.fromkeys([*listed, *musts, *sales * is_after])
        ], len(listed)

    def _fixed(self, bowl: int, chef: int, hand: Sequence[int]) -> FixedBowl:
        game, hero, held = self._game, self._hero, self._state.held[bowl]
        card, sells, buys = game.spaces[bowl], [0] * len(held), [(0, 0)] * len(held)
        for sale in self._script.sales:
            sells[game.players.index(sale.player)] += sale.cards * (sale.card == card)
        for each in self._script.purchases:
            if each.card == card and not (each.needs_chef and chef == hero):
                buys[game.players.index(each.player)] = each.until, each.most
        return FixedBowl(
            hero,
            self._cells[bowl],
            game.orders[chef],
            self._state.stock[bowl],
            changed(held, hero, hand[bowl] - held[hero]),
            tuple(sells),
            tuple(buys),
            game.falling,
        )

    def _threats(self, chef: int) -> Iterator[tuple[Recipe | None, list[Block]]]:
        """For each meal that is cooked before the hero's: what it takes, and what would stop it.

        A meal that wins the game takes None.
        """
        game, order = self._game, self._game.orders[chef]
        for seat in order[: order.index(self._hero)]:
            for meal in self._script.meals.get(game.players[seat], ())[:1]:
                wins = size_of(meal) >= game.to_cook[seat]
                blocks = self._blocks_of(seat, meal, chef)
                if blocks is not None and (wins or game.position.menu.count(meal.menu) == 1):
                    yield None if wins else meal.menu, blocks

    def _blocks_of(self, seat: int, meal: Meal, chef: int) -> list[Block] | None:
        """Each thing that a rival's meal depends on, or None if the script does not provide it."""
        game, short = self._game, list[str]()
        blocks = [Block(AT_RESERVE, seat)] * bool(meal.fresh)
        for card, need in Counter(cards_of(meal)).items():
            bowl = self._fixed(game.index[card], chef, [0] * BOWLS)
            kept = bowl.held[seat] - bowl.sells[seat]
            if (reached := min(need, bowl.buys[seat][0])) > kept:
                blocks.append(Block(game.index[card], seat, reached))
            short += [card] * (need - max(kept, reached))
        length = chip_bits.known(self._cells[AT_BONUS_INGREDIENT], seat).bit_length()
        if short[1:] or not game.drawable(length).issuperset(short):
            return None
        return blocks + [Block(AT_BONUS_INGREDIENT, seat)] * len(short)

    @cached_property
    def _draws(self) -> list[tuple[str, Options]]:
        """Each card that the hero can keep, with the chips that draw it."""
        game, rank = self._game, self._script.choices[Kind.DRAW].index
        draws = map(game.draw, range(len(BIT) + 1))
        seen = [{*it.sure, *sorted(it.pool, key=rank)[: it.more]} for it in draws]

        def chips_for(card: str) -> Options:
            def brings_it(added: int) -> bool:
                length = (added | self._own(AT_BONUS_INGREDIENT)).bit_length()
                return (
                    card in seen[length] and self._winner(AT_BONUS_INGREDIENT, added) == game.hero
                )

            return self._sets_that(AT_BONUS_INGREDIENT, brings_it)

        return [(card, chips) for card in sorted(seen[-1]) if (chips := chips_for(card))]

    def _action(
        self, space: int, blocks: Sequence[Block], must_win: bool = False
    ) -> tuple[int, Options]:
        barred = {block.seat for block in blocks if block.space == space}
        if not (barred or must_win):
            return space, ((0, 0),)

        def will_do(added: int) -> bool:
            winner = self._winner(space, added)
            return winner == self._hero if must_win else winner not in barred

        return space, self._sets_that(space, will_do)

    def _sets_that(self, space: int, will_do: Callable[[int], bool]) -> Options:
        """The least sets of values that do something on an action space."""
        found: list[int] = []
        for added in self._sets(space):
            if all(part & ~added for part in found) and will_do(added):
                found.append(added)
        return tuple((added, 0) for added in found)

    def _sets(self, space: int) -> tuple[int, ...]:
        return subsets(self._values, self._throws * (space in self._landings))

    def _own(self, space: int) -> int:
        return chip_bits.known(self._cells[space], self._hero)

    def _winner(self, space: int, added: int) -> int:
        cell = self._cells[space] | added << chip_bits.place(0, self._hero)
        return chip_bits.offers(cell, self._game.orders[self._state.chef])[0][0] if cell else NOBODY

    def _makes_chef(self, seat: int, added: int) -> bool:
        return self._chef(added) == seat

    def _chef(self, added: int) -> int:
        winner = self._winner(AT_HEAD_CHEF, added)
        return self._state.chef if winner == NOBODY else winner


def _shared_out(steps: _Steps, throws: int, money: int, in_order: int) -> dict[int, int] | None:
    """A set of values for each space, with no value twice and no debt, or None if there is none.

    There may be no debt after any of the first `in_order` steps either.
    """
    best: dict[int, tuple[int, tuple[int, ...]]] = {0: (money, ())}  # by the values used
    for index, (_, choices) in enumerate(steps):
        earlier, best = best, {}
        for used, (had, trail) in earlier.items():
            room = throws - used.bit_count()
            for added, gain in choices:
                if added.bit_count() > room:
                    break
                now, both = had + gain, used | added
                is_possible = not used & added and (now >= 0 or index >= in_order)
                if is_possible and (both not in best or now > best[both][0]):
                    best[both] = now, (*trail, added)
        if not best:
            return None
    richest, trail = max(best.values())
    return dict(zip((space for space, _ in steps), trail, strict=True)) if richest >= 0 else None
