"""Who may cook what."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.hibachi.smt.cards import Cards, less
from solver.hibachi.smt.seats import Who, first_only
from solver.smt.terms import FALSE, Bool, Num, all_of, any_of, select

# A recipe card's place is the seat that has reserved it, or one of these.
ON_MENU, UNSEEN, SERVED = 4, 5, 6


class Dish(NamedTuple):
    """A recipe card."""

    needs: Cards
    place: Num


class Cooking(NamedTuple):
    legal: Bool
    card: tuple[Bool, ...]  # which dish is cooked
    from_menu: Bool
    hand: Cards  # what is left


def open_to(on_menu: Bool, used_menu: Bool, reserved_by_cook: Bool) -> Bool:
    """Whether a recipe card is one that the cook may use now."""
    return (on_menu & ~used_menu) | reserved_by_cook


def reserved_by(dish: Dish, who: Who) -> Bool:
    return any_of(is_it & dish.place.eq(seat) for seat, is_it in enumerate(who))


def holds(hand: Cards, needs: Cards) -> Bool:
    return all_of(held >= needed for held, needed in zip(hand, needs, strict=True) if needed.high)


def can_cook(dishes: Sequence[Dish], who: Who, used_menu: Bool, hand: Cards) -> Bool:
    return any_of(
        open_to(dish.place.eq(ON_MENU), used_menu, reserved_by(dish, who)) & holds(hand, dish.needs)
        for dish in dishes
    )


def cook(
    dishes: Sequence[Dish],
    named: Sequence[Bool],
    says_reserved: Bool,
    who: Who,
    used_menu: Bool,
    hand: Cards,
) -> Cooking:
    """Cook one of the `named` cards: the menu's if that can be meant, and else a reserved one."""
    on_menu = [dish.place.eq(ON_MENU) & ~says_reserved for dish in dishes]
    from_menu = any_of(
        meant & open_to(listed, used_menu, FALSE)
        for meant, listed in zip(named, on_menu, strict=True)
    )
    card = first_only(
        meant & open_to(listed, used_menu, reserved_by(dish, who) & ~from_menu)
        for dish, meant, listed in zip(dishes, named, on_menu, strict=True)
    )
    needs = tuple(
        select(
            (taken, dish.needs[kind])
            for dish, taken in zip(dishes, card, strict=True)
            if dish.needs[kind].high
        )
        for kind in range(len(hand))
    )
    return Cooking(any_of(card) & holds(hand, needs), card, from_menu, less(hand, needs))


def third_recipe(cooked: Num) -> Bool:
    return cooked >= 3
