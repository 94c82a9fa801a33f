"""Who may cook what."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.hibachi.smt.cards import Cards, less
from solver.hibachi.smt.chilies import Chilies, Payment, can_pay, payment
from solver.hibachi.smt.seats import Who, first_only
from solver.smt.terms import FALSE, Bool, Num, any_of, select

# A recipe card's place is the seat that has reserved it, or one of these.
ON_MENU, UNSEEN, SERVED = 4, 5, 6


class RecipeCard(NamedTuple):
    """A recipe card: its ingredients, and where it is."""

    needs: Cards
    place: Num


class Cooking(NamedTuple):
    legal: Bool
    used: tuple[Bool, ...]  # which recipe card is cooked
    from_menu: Bool
    hand: Cards  # what is left
    paid: Payment


def open_to(on_menu: Bool, used_menu: Bool, reserved_by_cook: Bool) -> Bool:
    """Whether a recipe card is one that the cook may use now."""
    return (on_menu & ~used_menu) | reserved_by_cook


def reserved_by(card: RecipeCard, who: Who) -> Bool:
    return any_of(is_it & card.place.eq(seat) for seat, is_it in enumerate(who))


def can_cook(
    recipe_cards: Sequence[RecipeCard], who: Who, used_menu: Bool, hand: Cards, chilies: Chilies
) -> Bool:
    return any_of(
        open_to(card.place.eq(ON_MENU), used_menu, reserved_by(card, who))
        & can_pay(hand, card.needs, chilies)
        for card in recipe_cards
    )


def cook(
    recipe_cards: Sequence[RecipeCard],
    named: Sequence[Bool],
    says_reserved: Bool,
    who: Who,
    used_menu: Bool,
    hand: Cards,
    chilies: Chilies,
    chili_for: Cards,
) -> Cooking:
    """The result of cooking a `named` card: the menu's if possible, or else a reserved one."""
    on_menu = [card.place.eq(ON_MENU) & ~says_reserved for card in recipe_cards]
    from_menu = any_of(
        meant & open_to(listed, used_menu, FALSE)
        for meant, listed in zip(named, on_menu, strict=True)
    )
    used = first_only(
        meant & open_to(listed, used_menu, reserved_by(card, who) & ~from_menu)
        for card, meant, listed in zip(recipe_cards, named, on_menu, strict=True)
    )
    needs = tuple(
        select(
            (taken, card.needs[kind])
            for card, taken in zip(recipe_cards, used, strict=True)
            if card.needs[kind].high
        )
        for kind in range(len(hand))
    )
    paid = payment(hand, needs, chilies, chili_for)
    return Cooking(any_of(used) & paid.possible, used, from_menu, less(hand, paid.cards), paid)


def third_recipe(cooked: Num) -> Bool:
    return cooked >= 3
