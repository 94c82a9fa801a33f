"""What both sides know at one moment of a round. Players and spaces are numbers here."""

from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple

from rules.hibachi.components import ACTIONS, BOWLS, Recipe

NOBODY = NOWHERE = -1
AT_BONUS_THROW, AT_BONUS_INGREDIENT, AT_RESERVE, AT_HEAD_CHEF = range(BOWLS, BOWLS + len(ACTIONS))
AT_MISS = AT_HEAD_CHEF + 1

Cards = tuple[tuple[int, ...], ...]  # by ingredient, then by seat


class At(IntEnum):
    """What comes next. Most are decisions, named as in `policy.Kind`."""

    TURN = auto()  # the next throw, if any is left
    CHIP = auto()
    AIM = auto()
    OUTCOME = auto()
    THROW = auto()
    REVEAL = auto()
    DRAW = auto()
    KEEP = auto()
    RECIPE = auto()
    OPEN = auto()
    SELL = auto()
    BUY = auto()
    COOK = auto()
    WON = auto()
    LOST = auto()


class State(NamedTuple):
    at: At
    board: int  # this and `unseen` are laid out as `chip_bits` says
    unseen: int
    chef: int
    money: tuple[int, ...]
    held: Cards  # for the players' chilies, see `chilies`
    stock: tuple[int, ...]  # the market, by ingredient
    seat: int = NOBODY  # the player of the decision
    space: int = NOWHERE
    turn: int = 0  # how many of `Round.throwers` have thrown
    chip: int = 0  # the hero's throw that is under way
    aim: str = ""
    price: int = 0
    draw: int = 0  # how many cards the winner of bonus-ingredient has the right to
    drawn: tuple[str, ...] = ()  # the hero's cards so far, apart from any that were sure to come
    returnable: int = 0  # the values that won the bonus throw, if it may be made with one of them
    bonus_chip: tuple[int, int] | None = None  # the seat and space of one that may be returned
    secret_card: int = NOBODY  # the rival who has kept a card that is not yet shown
    secret_recipe: int = NOBODY  # the rival who has reserved a recipe in this round
    fresh: Recipe | None = None  # what the hero has reserved in this round
    served: int = 0  # a bit for each place on the menu that a rival has cooked from
    offered: bool = False  # the hero has had an offer in this bowl
    loose: int = 0  # a cell of rivals' chips whose landing is left open; see `forcing`


@dataclass(frozen=True)
class Handicap:
    """Ways to weaken the hero. An idea is needed if the win is lost without it."""

    no_sales: bool = False
    first_offer_only: bool = False  # the hero declines all but their first offer in each bowl
    no_bowl_order: bool = False  # the opponent opens the bowls, even when the hero is head chef
    no_bonus_throw: bool = False
    no_reserved: bool = False  # the hero cooks only from the menu
    no_chilies: bool = field(default=False, repr=False)  # the hero takes chilies, but pays none


NO_HANDICAP = Handicap()


def changed(numbers: tuple[int, ...], index: int, by: int) -> tuple[int, ...]:
    return (*numbers[:index], numbers[index] + by, *numbers[index + 1 :])


def given(held: Cards, ingredient: int, seat: int, count: int) -> Cards:
    return (*held[:ingredient], changed(held[ingredient], seat, count), *held[ingredient + 1 :])
