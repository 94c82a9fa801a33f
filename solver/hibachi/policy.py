"""One side's choices for the rest of a round, as a function of what has been shown. Data only.

This is all that passes between the search and Z3. The search proposes a `Policy`. Z3 pins that
side to it, frees the other, and either proves the result forced or gives a `Line` in which it is
not. The search then repairs its tables from that line and proposes again, so the proof never rests
on how the tables were made.

The round is a series of decisions, each of a `Kind`, for a player, at a space. The hero makes
CHIP, AIM and KEEP, and their own OPEN, SELL, BUY and COOK. The opponent makes all the others.

At a decision of the pinned side, the choice is that of the first `Entry` in the table of that kind
whose conditions all hold **and whose choice is legal there**. There is no default: if no entry
applies, the choice is undefined and the policy has a flaw. That holds for forced decisions too.

The round starts with the hero's CHIP and AIM, which are any one of `Policy.openings` and are not
looked up. It ends with the first third recipe, or else with the hero's cooking turn. The hero wins
only by cooking their third recipe. The written order of both decks is ignored, and the hero has no
chip of unknown value.

Hidden things are chosen when first shown:

- A rival's throw is a `?` chip. When a space is revealed its `?` chips get values one at a time,
  owner by owner in the order of `Position.players`. A value must be UNSEEN for its owner.
- With `bonus_chip: returned`, a rival's bonus chip may instead be a RETURNABLE value, and must be
  one if they already had six chips listed. It gets its value last of that owner's chips there.
- A rival who wins bonus-ingredient gets a secret card, if any can be drawn. It can be any card of
  the deck, or of the discards too if the draw is longer than the deck. It is shown when they sell
  one more card than they are known to hold, or cook a meal that they cannot otherwise pay for.
- A rival who wins reserve gets a secret recipe, if one is left. It is shown as `Meal.fresh`.

Chilies are earned with no decision, and a chip on `miss` is never revealed or cleared.

Each knock of an outcome, in the order written, takes one chip that lay at its source before the
throw and that no earlier knock took. If there is none, that knock is ignored.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.hibachi.components import Recipe
from rules.hibachi.steps import Outcome


class Side(StrEnum):
    HERO = "hero"  # the policy is a strategy: every opening must win
    OPPONENT = "opponent"  # the policy is a refutation: no opening may win


class Kind(StrEnum):
    """Each comment gives the decision's player, its space, and then its choice.

    The space of the four kinds that make up a throw is `bonus-throw` for the bonus throw, and
    otherwise "".
    """

    CHIP = "chip"  # the hero; a value, or None to decline the bonus throw
    AIM = "aim"  # the hero, after choosing a chip; an aim's name
    OUTCOME = "outcome"  # the hero, after aiming; an `Outcome` of that aim
    THROW = "throw"  # a rival; one of the rival outcomes, or None to decline the bonus throw
    REVEAL = "reveal"  # the chip's owner; where it lies; its value
    # A draw longer than the deck takes the whole deck with no decision, and then any discards.
    DRAW = "draw"  # the hero; bonus-ingredient; the next card, one of those still left
    KEEP = "keep"  # the hero; bonus-ingredient; one of the cards drawn
    RECIPE = "recipe"  # the hero; reserve; the `Recipe` that they get, if one is left
    OPEN = "open"  # the head chef; ""; a bowl that has chips
    SELL = "sell"  # one who holds the ingredient, or whose secret card can be it; the bowl; a count
    BUY = "buy"  # the player with the offer, even if they cannot pay; the bowl; True or False
    COOK = "cook"  # each player up to the hero, in chef order; ""; a `Meal`


@dataclass(frozen=True)
class Meal:
    """All that a player cooks in their turn, which may be nothing.

    It is legal if each recipe is open to the player and they can pay for all together. It does not
    say how: cards are paid first, and chilies for the rest. Nothing kept counts in this round.
    """

    menu: Recipe | None = None
    reserved: tuple[Recipe, ...] = ()  # of those that the position lists; sorted
    fresh: Recipe | None = None  # the one reserved in this round


Choice = int | bool | str | Recipe | Outcome | Meal | None


class Measure(StrEnum):
    """A whole number, never negative, that both sides know just before a decision.

    Each comment starts with the fields of `Fact` that the measure uses.
    """

    SEAT = "seat"  # the index in `Position.players` of the decision's player
    SPACE = "space"  # 1 + the index in `Components.spaces` of the decision's space; 0 for ""
    PRICE = "price"  # of one card at SELL and BUY; otherwise 0
    CHIP = "chip"  # the value being thrown at AIM and OUTCOME; otherwise 0
    AIM = "aim"  # 1 + the aim's index in `Position.aims_in_force` at OUTCOME; otherwise 0
    CHEF = "chef"  # the index in `Position.players` of the head chef
    MONEY = "money"  # player: in yen
    HELD = "held"  # player, space: their cards of it, less any cooked, without a secret card
    CHILIES = "chilies"  # player: how many they hold; those paid in this round still count
    MISSES = "misses"  # player: how many of their chips lie on `miss`, known or `?`
    STOCK = "stock"  # space: the market's cards of that ingredient
    # The next four are asked of any space but `out`. A chip stops counting once it is cleared.
    CHIPS = "chips"  # space: how many chips lie there
    HIDDEN = "hidden"  # player, space: how many of their `?` chips lie there
    TOTAL = "total"  # player, space: the sum of their known chips there
    LIES = "lies"  # player, space, number: 1 if their known chip of that value lies there
    THROWN = "thrown"  # player: their chips listed, `out` included, not counting a bonus throw
    UNSEEN = "unseen"  # player, number: 1 if no chip of theirs has been known to have that value
    # The next two are 0 unless `bonus_chip` is `returned`.
    RETURNABLE = "returnable"  # number: 1 ever after the bonus throw was won with that chip
    BONUS_CHIP = "bonus-chip"  # space: 1 while a rival's bonus chip lies there as a `?`
    SECRET_CARD = "secret-card"  # player: while they have one, their highest chip there / 100
    SECRET_RECIPE = "secret-recipe"  # player: 1 once they have got one
    FRESH = "fresh"  # space: that ingredient's count in the recipe that the hero got at RECIPE
    SERVED = "served"  # number: how many copies of `Position.menu[number]` rivals have cooked


class Fact(NamedTuple):
    measure: Measure
    player: str = ""
    space: str = ""
    number: int = 0


class Condition(NamedTuple):
    """`low <= fact <= high`."""

    fact: Fact
    low: int = 0
    high: int | None = None  # None: no bound


class Entry(NamedTuple):
    conditions: tuple[Condition, ...]
    choice: Choice


class Opening(NamedTuple):
    chip: int
    aim: str


@dataclass(frozen=True)
class Policy:
    side: Side
    openings: tuple[Opening, ...]  # none, if the policy is for a round at any moment
    tables: Mapping[Kind, tuple[Entry, ...]]  # a kind that is left out has no entries


class Move(NamedTuple):
    kind: Kind
    player: str
    space: str
    choice: Choice


# A flaw in a policy: both sides' moves from the opening's CHIP and AIM on, as far as the wrong
# result or the first undefined choice. Only the order of moves with the same kind, player and space
# matters, and moves past the end do no harm. A SELL of 0 or a COOK of nothing may be left out.
Line = tuple[Move, ...]
