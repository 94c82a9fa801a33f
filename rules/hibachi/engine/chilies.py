"""The retail edition's chilies: earned by misses, and paid in place of cards."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from rules.english import counted, listed
from rules.hibachi.components import MISS, Recipe, recipe_text
from rules.hibachi.engine import arithmetic
from rules.hibachi.engine.chips import chef_order
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Position
from rules.hibachi.steps import Cook

EARN, COOK = "chili-earn", "chili-cook"
PAYING_RESTS_ON = ((COOK, "source"), (COOK, "rate"))


def in_words(count: int) -> str:
    """`no chili`, `1 chili`, `2 chilies`."""
    return f"{count or 'no'} {'chilies' if count > 1 else 'chili'}"


def supply(position: Position) -> int:
    return max(0, position.components.chilies - sum(position.chilies.values()))


def earning_rests_on(misses: int) -> list[tuple[str, str]]:
    """The grounds for what a player gets for so many misses."""
    return [(EARN, detail) for detail in ("source", "supply", "when", *["per"] * (misses > 1))]


def earned(position: Position, log: Log) -> Position:
    """The position once the misses have earned their chilies."""
    if not position.is_retail or not (chips := position.chips_on(MISS)):
        return position
    order, owners = chef_order(position), [chip.owner for chip in chips]
    misses, left = [owners.count(player) for player in order], supply(position)
    takings = arithmetic.chilies_taken(misses, left, position.options.chili_per)
    for basis in earning_rests_on(max(misses)):
        log.rest_on(*basis)
    held = dict(position.chilies)
    for player, missed, taken in zip(order, misses, takings, strict=True):
        if not missed:
            continue
        held[player], left = held[player] + taken, left - taken
        why = "" if taken == missed else "; that is a round's most" if left else "; none is left"
        text = (
            f"{player} missed with {counted(missed, 'chip')}, takes {in_words(taken)}, "
            f"and has {held[player]}{why}."
        )
        log.say(
            EARN, text, player=player, misses=missed, taken=taken, chilies=held[player], supply=left
        )
        if taken:
            log.award("chilies earned", player, taken)
    return replace(position, chilies=held)


def replaced(position: Position, step: Cook) -> tuple[str, ...]:
    """The cards of a step's recipe that chilies must stand for: those named, and those lacking."""
    rest = arithmetic.without(step.recipe, step.chili_for)
    return tuple(sorted(step.chili_for + arithmetic.lacking(position.hands[step.player], rest)))


def price(position: Position, step: Cook) -> int:
    return len(replaced(position, step)) * position.components.chilies_per_card


def can_pay(position: Position, player: str, cards: Recipe) -> bool:
    """Whether a player's hand and chilies together cover these cards."""
    rate = position.components.chilies_per_card
    return arithmetic.can_pay(position.hands[player], position.chilies[player], rate, cards)


def ways_to_pay(position: Position, plain: Cook) -> Iterator[Cook]:
    """A step that can be paid for, and then one for each way to keep cards by paying more."""
    yield plain
    lacking = replaced(position, plain)
    held = arithmetic.without(plain.recipe, lacking)
    most = position.chilies[plain.player] // position.components.chilies_per_card
    for count in range(1, min(len(held), most - len(lacking)) + 1):
        for kept in dict.fromkeys(combinations(held, count)):
            yield replace(plain, chili_for=tuple(sorted(lacking + kept)))


def why_too_few(position: Position, step: Cook) -> str:
    """The reason that a step cannot be paid for."""
    player, cards = step.player, replaced(position, step)
    unnamed = arithmetic.without(cards, step.chili_for)
    lacks = f", lacking {listed(unnamed)}," if unnamed and step.chili_for else ""
    return (
        f"{player}{lacks} needs {in_words(price(position, step))} for the {listed(cards)} of "
        f"{recipe_text(step.recipe)}, and has {position.chilies[player] or 'none'}"
    )


def paid(position: Position, step: Cook, log: Log) -> Position:
    """The position once a legal step's cards are discarded, and its chilies returned."""
    player, for_chili, cost = step.player, replaced(position, step), price(position, step)
    cards, left = arithmetic.without(step.recipe, for_chili), position.chilies[player] - cost
    if cost:
        text = f"{player} pays {in_words(cost)} for {listed(for_chili)}, and has {left} left."
        figures = {"recipe": recipe_text(step.recipe), "ingredients": list(for_chili)}
        log.say(COOK, text, player=player, **figures, paid=cost, chilies=left)
        log.award("chilies paid", player, cost)
        log.rest_on(COOK, "any")
    return replace(
        position,
        hands={**position.hands, player: arithmetic.without(position.hands[player], cards)},
        chilies={**position.chilies, player: left},
        discards=position.discards + cards,
    )
