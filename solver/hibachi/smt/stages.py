"""Proofs that the rule functions equal tables of results from the procedural engine.

Each function returns the least input of its table on which Z3 can differ, or else None. Seats
count from 0, and a player's chips are values in yen. A table has one number of players.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from rules.hibachi.components import CHIP_VALUES, Recipe
from solver.budget import Budget
from solver.hibachi.smt import bowls, chips, recipes
from solver.hibachi.smt.bowls import Bowl, Offer
from solver.hibachi.smt.cards import counted, either, tally
from solver.hibachi.smt.chips import Bid, Pile
from solver.hibachi.smt.recipes import ON_MENU, UNSEEN, Dish
from solver.hibachi.smt.seats import Who, holds_for, of, seat_of, seated
from solver.hibachi.smt.setup import MOST_PLAYERS
from solver.smt.proving import Row, differing_row
from solver.smt.terms import Bool, Num, any_of, choose, count, num, number

K = TypeVar("K", bound=tuple[Any, ...])
Chips = Sequence[Sequence[int]]  # by seat

_PLACES = {-1: ON_MENU, -2: UNSEEN}


def action_winner(table: Mapping[K, Any], budget: Budget) -> K | None:
    """`(chef, chips)` gives `(winner, total)`."""
    shape = _Shape(table)
    rows = _Rows(table, lambda chef, by_seat: (chef, *shape.padded(by_seat)))
    winner, total = chips.highest_total(*shape.read(rows.inputs))
    return rows.differing([seat_of(winner), total], tuple, budget)


def bowl_offer(table: Mapping[K, Any], budget: Budget) -> K | None:
    """`(chef, chips, stock, money, wants)` gives `(buyer, price, bought, chips, stock, money)`."""
    shape = _Shape(table)
    rows = _Rows(
        table,
        lambda chef, by_seat, stock, money, wants: (
            chef,
            *shape.padded(by_seat),
            stock,
            *money,
            wants,
        ),
    )
    chef, pile = shape.read(rows.inputs)
    stock, *money, wants = rows.inputs[1 + len(pile) :]
    bowl = Bowl.of(pile, stock, (num(0),) * shape.players)
    offer, buys, bowl = _offer(bowl, chef, money, [wants > 0] * shape.players)
    left = [
        count(bid.here & bid.value.eq(value) for bid in bowl.pile if bid.owner == seat)
        for seat in range(shape.players)
        for value in CHIP_VALUES
    ]

    def result(row: Any) -> Row:
        buyer, price, bought, by_seat, stock, money = row
        copies = (theirs.count(value) for theirs in by_seat for value in CHIP_VALUES)
        return buyer, price, bought, *copies, stock, *money

    outputs = [seat_of(offer.buyer), offer.price, buys, *left, bowl.stock, *_left(money, bowl)]
    return rows.differing(outputs, result, budget)


def bowl_purchases(table: Mapping[K, Any], budget: Budget) -> K | None:
    """`(chef, chips, stock, money, wants)` gives each `(seat, price, bought)`, and the money."""
    shape = _Shape(table)
    rows = _Rows(
        table,
        lambda chef, by_seat, stock, money, wants: (
            chef,
            *shape.padded(by_seat),
            stock,
            *money,
            *wants,
        ),
    )
    chef, pile = shape.read(rows.inputs)
    stock, *rest = rows.inputs[1 + len(pile) :]
    money, wants = rest[: shape.players], [each > 0 for each in rest[shape.players :]]
    bowl = Bowl.of(pile, stock, (num(0),) * shape.players)
    most = max(sum(map(len, row[1])) for row in table)
    made: list[Bool] = []
    offers: list[Bool | Num] = []
    for _ in range(most):
        offer, buys, bowl = _offer(bowl, chef, money, wants)
        made.append(any_of(offer.buyer))
        offers += [seat_of(offer.buyer), choose(made[-1], offer.price, 0), buys]

    def result(row: Any) -> Row:
        listed, money = row
        padded = [*listed, *[(0, 0, 0)] * most][:most]
        return len(listed), *(field for offer in padded for field in offer), *money

    return rows.differing([count(made), *offers, *_left(money, bowl)], result, budget)


def cooking_step(cards: Sequence[Recipe], table: Mapping[K, Any], budget: Budget) -> K | None:
    """`(cook, used_menu, places, hand, recipe, says_reserved)` gives `(was_reserved, hand)`.

    An illegal step gives None. Each of the `cards` is on the menu (-1), out of play (-2), or
    reserved by a seat.
    """
    names = sorted({name for row in table for name in (*row[3], *row[4])}.union(*cards))
    known = list(dict.fromkeys([*cards, *(row[4] for row in table)]))

    def flat(cook: int, used: bool, places: Row, hand: Recipe, recipe: Recipe, says: bool) -> Row:
        named = known.index(recipe)
        return cook, used, says, named, *(_PLACES.get(p, p) for p in places), *tally(hand, names)

    rows = _Rows(table, flat)
    cook, used, says, named, *rest = rows.inputs
    meal = recipes.cook(
        [Dish(counted(card, names), place) for card, place in zip(cards, rest, strict=False)],
        [named.eq(known.index(card)) for card in cards],
        says > 0,
        seated(cook, MOST_PLAYERS),
        used > 0,
        tuple(rest[len(cards) :]),
    )

    def result(row: Any) -> Row:
        was_reserved, hand = row or (False, ())
        return row is not None, was_reserved, *tally(hand, names)

    outputs = [meal.legal, meal.legal & ~meal.from_menu, *either(meal.legal, meal.hand)]
    return rows.differing(outputs, result, budget)


def _offer(
    bowl: Bowl, chef: Who, money: Sequence[Num], wants: Sequence[Bool]
) -> tuple[Offer, Bool, Bowl]:
    offer = bowls.next_offer(bowl, chef)
    can_pay = bowls.afford(of(offer.buyer, _left(money, bowl)), offer.price)
    buys = holds_for(offer.buyer, wants) & can_pay
    return offer, buys, bowls.purchase(bowl, offer, buys)


def _left(money: Sequence[Num], bowl: Bowl) -> list[Num]:
    return [had.minus(spent) for had, spent in zip(money, bowl.spent, strict=True)]


class _Shape:
    """Room for the chips of any row. A row starts with the head chef and the chips by seat."""

    def __init__(self, table: Iterable[tuple[Any, ...]]) -> None:
        self._room = [max(map(len, seat)) for seat in zip(*(row[1] for row in table), strict=True)]
        self.players = len(self._room)

    def padded(self, by_seat: Chips) -> list[int]:
        seats = zip(by_seat, self._room, strict=True)
        return [value for theirs, room in seats for value in (*theirs, *[0] * (room - len(theirs)))]

    def read(self, inputs: Sequence[Num]) -> tuple[Who, Pile]:
        owners = [seat for seat, room in enumerate(self._room) for _ in range(room)]
        pile = (
            Bid(seat, value, value > 0) for seat, value in zip(owners, inputs[1:], strict=False)
        )
        return seated(inputs[0], self.players), tuple(pile)


class _Rows(Generic[K]):
    """A table's inputs as whole numbers, and a variable for each column."""

    def __init__(self, table: Mapping[K, Any], flat: Callable[..., Row]) -> None:
        self._table = table
        self._keys = {flat(*key): key for key in table}
        self.inputs = [number(max(1, *column)) for column in zip(*self._keys, strict=True)]

    def differing(
        self, outputs: Sequence[Any], result: Callable[[Any], Row], budget: Budget
    ) -> K | None:
        results = {row: result(self._table[key]) for row, key in self._keys.items()}
        row = differing_row(self.inputs, outputs, results, budget)
        return None if row is None else self._keys[row]
