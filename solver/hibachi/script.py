"""All of one side's play for the rest of a round, fixed in advance. Data only.

A `Script` is the certificate of a plain win or a plain loss. It never reacts to a throw of the
other side's, so without knocks the order of the throws makes no difference, and one query of Z3's
covers them all, however many are left. Where a `Policy` is learnt and repaired, a script is short
enough to print.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from solver.hibachi.policy import Choice, Kind, Meal, Side


class Landed(NamedTuple):
    """The throw that is due, once it has ended with no knock."""

    chip: int
    space: str


class Placed(NamedTuple):
    player: str
    value: int
    space: str


class Sale(NamedTuple):
    """Made if the bowl is opened."""

    player: str
    card: str
    cards: int


class Purchase(NamedTuple):
    """A player takes each offer that they can pay, up to a price, until they hold so many."""

    player: str
    card: str
    until: int
    most: int
    needs_chef: bool = False  # only if their side has the head chef


@dataclass(frozen=True)
class Script:
    """What `side` does after the hero's next throw. Whatever it does not list is declined."""

    side: Side
    # Each ordinary throw of that side's. The hero's next replaces the one that has its chip.
    throws: tuple[Placed, ...] = ()
    shown: tuple[Placed, ...] = ()  # the values of the rivals' face-down chips, if it is theirs
    order: tuple[str, ...] = ()  # the bowls that its head chef opens first
    sales: tuple[Sale, ...] = ()
    purchases: tuple[Purchase, ...] = ()
    # At any other decision, the first of the listed choices that is legal.
    meals: Mapping[str, tuple[Meal, ...]] = field(default_factory=dict)  # by player
    choices: Mapping[Kind, tuple[Choice, ...]] = field(default_factory=dict)
