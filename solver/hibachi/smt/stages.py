"""Proofs that the rule functions equal tables of results from the procedural engine.

Each function returns the least input of its table on which Z3 can differ, or else None. Seats
count from 0, and a player's chips are values in yen. A table has one number of players.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from rules.hibachi.components import CHIP_VALUES, Recipe
from solver.budget import Budget
from solver.hibachi.smt import bowls, chilies, chips, recipes
from solver.hibachi.smt.bowls import Bowl, Offer, money_after
from solver.hibachi.smt.cards import count_each, counted, either
from solver.hibachi.smt.chilies import Chilies
from solver.hibachi.smt.chips import Bid
from solver.hibachi.smt.recipes import ON_MENU, UNSEEN, RecipeCard
from solver.hibachi.smt.seats import Who, holds_for, of, seat_of, seated
from solver.hibachi.smt.setup import MOST_PLAYERS
from solver.smt.proving import Row, differing_key, variables_for
from solver.smt.terms import Bool, Num, any_of, choose, count, num

K = TypeVar("K", bound=tuple[Any, ...])

_PLACES = {-1: ON_MENU, -2: UNSEEN}


def action_winner(table: Mapping[K, Any], budget: Budget) -> K | None:
    """`(chef, chips)` gives `(winner, total)`."""
    rows = _ChipRows(table)
    winner, total = chips.highest_total(rows.chef, rows.pile)
    return rows.differing([seat_of(winner), total], tuple, budget)


def bowl_offer(table: Mapping[K, Any], budget: Budget) -> K | None:
    """`(chef, chips, stock, money, wants)` gives `(buyer, price, bought, chips, stock, money)`."""
    rows = _ChipRows(table)
    stock, *money, wants = rows.others
    bowl = Bowl.of(rows.pile, stock, (num(0),) * len(money))
    offer, buys, bowl = _offer(bowl, rows.chef, money, [wants > 0] * len(money))
    left = [
        count(bid.here & bid.value.eq(value) for bid in bowl.pile if bid.owner == seat)
        for seat in range(len(money))
        for value in CHIP_VALUES
    ]

    def result(row: Any) -> Row:
        buyer, price, bought, by_seat, stock, money = row
        copies = (theirs.count(value) for theirs in by_seat for value in CHIP_VALUES)
        return buyer, price, bought, *copies, stock, *money

    money_left = money_after(bowl, money)
    outputs = [seat_of(offer.buyer), offer.price, buys, *left, bowl.stock, *money_left]
    return rows.differing(outputs, result, budget)


def bowl_purchases(table: Mapping[K, Any], budget: Budget) -> K | None:
    """`(chef, chips, stock, money, wants)` gives each `(seat, price, bought)`, and the money."""
    rows = _ChipRows(table)
    (stock, *rest), players = rows.others, len(rows.chef)
    money, wants = rest[:players], [each > 0 for each in rest[players:]]
    bowl = Bowl.of(rows.pile, stock, (num(0),) * players)
    most = max(sum(map(len, row[1])) for row in table)
    made: list[Bool] = []
    offers: list[Bool | Num] = []
    for _ in range(most):
        offer, buys, bowl = _offer(bowl, rows.chef, money, wants)
        made.append(any_of(offer.buyer))
        offers += [seat_of(offer.buyer), choose(made[-1], offer.price, 0), buys]

    def result(row: Any) -> Row:
        listed, money = row
        padded = [*listed, *[(0, 0, 0)] * most][:most]
        return len(listed), *(field for offer in padded for field in offer), *money

    return rows.differing([count(made), *offers, *money_after(bowl, money)], result, budget)


def chili_earning(table: Mapping[K, Any], budget: Budget) -> K | None:
    """`(chef, misses, held, in_box, one_each)` gives the chilies taken. Tuples are by seat."""
    rows = _Rows(table, lambda chef, misses, held, *rest: (chef, *rest, *misses, *held))
    chef, in_box, one_each, *by_seat = rows.inputs
    players = len(by_seat) // 2
    misses, held = by_seat[:players], by_seat[players:]
    shares = chilies.shares(seated(chef, players), misses, held, in_box, one_each > 0)
    return rows.differing([share.taken for share in shares], tuple, budget)


def cooking_step(cards: Sequence[Recipe], table: Mapping[K, Any], budget: Budget) -> K | None:
    """`(cook, used_menu, places, hand, recipe, says_reserved)` gives `(was_reserved, hand)`.

    An illegal step gives None. Each of the `cards` is on the menu (-1), out of play (-2), or
    reserved by a seat. In the retail edition each key goes on with `chilies, per_card, chili_for`,
    and each result with the chilies left.
    """
    names = sorted({name for row in table for name in (*row[3], *row[4])}.union(*cards))
    known = list(dict.fromkeys([*cards, *(row[4] for row in table)]))

    def flat(
        cook: int, used: bool, places: Row, hand: Recipe, recipe: Recipe, says: bool, *retail: Any
    ) -> Row:
        where = (_PLACES.get(place, place) for place in places)
        paying = (*retail[:2], *count_each(retail[2], names)) if retail else ()
        return cook, used, says, known.index(recipe), *where, *count_each(hand, names), *paying

    rows = _Rows(table, flat)
    cook, used, says, named, *rest = rows.inputs
    hand, retail = rest[len(cards) :][: len(names)], rest[len(cards) + len(names) :]
    held, per_card, *chili_for = retail or (num(0), num(1), *counted((), names))
    meal = recipes.cook(
        [RecipeCard(counted(card, names), place) for card, place in zip(cards, rest, strict=False)],
        [named.eq(known.index(card)) for card in cards],
        says > 0,
        seated(cook, MOST_PLAYERS),
        used > 0,
        tuple(hand),
        Chilies(held, per_card),
        tuple(chili_for),
    )

    def result(row: Any) -> Row:
        was_reserved, hand, *chilies_left = row or (False, ())
        return row is not None, was_reserved, *count_each(hand, names), sum(chilies_left)

    left = either(meal.legal, (*meal.hand, held.minus(meal.paid.chilies)))
    return rows.differing([meal.legal, meal.legal & ~meal.from_menu, *left], result, budget)


def _offer(
    bowl: Bowl, chef: Who, money: Sequence[Num], wants: Sequence[Bool]
) -> tuple[Offer, Bool, Bowl]:
    offer = bowls.next_offer(bowl, chef)
    can_pay = bowls.afford(of(offer.buyer, money_after(bowl, money)), offer.price)
    buys = holds_for(offer.buyer, wants) & can_pay
    return offer, buys, bowls.purchase(bowl, offer, buys)


class _Rows(Generic[K]):
    """A table whose keys `flat` turns into whole numbers, with a variable for each column."""

    def __init__(self, table: Mapping[K, Any], flat: Callable[..., Row]) -> None:
        self._cases = [(key, flat(*key), result) for key, result in table.items()]
        self.inputs = variables_for(row for _, row, _ in self._cases)

    def differing(
        self, outputs: Sequence[Any], flat: Callable[[Any], Row], budget: Budget
    ) -> K | None:
        """The least key at which the outputs can differ from `flat` of the table's result."""
        cases = ((key, row, flat(result)) for key, row, result in self._cases)
        return differing_key(self.inputs, outputs, cases, budget)


class _ChipRows(_Rows[K]):
    """A table whose keys are the head chef, the chips by seat, and then numbers or tuples."""

    def __init__(self, table: Mapping[K, Any]) -> None:
        room = [max(map(len, seat)) for seat in zip(*(key[1] for key in table), strict=True)]

        def flat(chef: int, by_seat: Sequence[Row], *others: int | Row) -> Row:
            row = [chef]
            for theirs, most in zip(by_seat, room, strict=True):
                row += [*theirs, *[0] * (most - len(theirs))]
            for other in others:
                row += other if isinstance(other, tuple) else [other]
            return tuple(row)

        super().__init__(table, flat)
        owners = [seat for seat, most in enumerate(room) for _ in range(most)]
        values = zip(owners, self.inputs[1:], strict=False)
        self.chef = seated(self.inputs[0], len(room))
        self.pile = tuple(Bid(seat, value, value > 0) for seat, value in values)
        self.others = self.inputs[1 + len(owners) :]
