"""Who may cook what."""

from rules.hibachi.components import RECIPES_TO_WIN
from solver.hibachi.smt.cards import Cards
from solver.smt.terms import Bool, Num, all_of


def open_to(on_menu: Bool, used_menu: Bool, reserved_by_cook: Bool) -> Bool:
    """Whether a recipe card is one that the cook may use now."""
    return (on_menu & ~used_menu) | reserved_by_cook


def holds(hand: Cards, needs: Cards) -> Bool:
    return all_of(held >= needed for held, needed in zip(hand, needs, strict=True))


def third_recipe(cooked: Num) -> Bool:
    return cooked >= RECIPES_TO_WIN
