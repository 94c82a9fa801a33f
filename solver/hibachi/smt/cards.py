"""Counts of ingredient cards, and what a draw can bring."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solver.smt.terms import Bool, Num, all_of, any_of, capped, choose, num, total

Cards = tuple[Num, ...]  # a count for each ingredient


class Draw(NamedTuple):
    """The cards that a draw brings: all of `sure`, and any `extra` cards of the `pool`."""

    sure: Cards
    pool: Cards
    extra: Num
    reshuffles: Bool  # the discards become the deck


def count_each(cards: Iterable[str], ingredients: Sequence[str]) -> list[int]:
    listed = list(cards)
    return [listed.count(name) for name in ingredients]


def counted(cards: Iterable[str], ingredients: Sequence[str]) -> Cards:
    return tuple(map(num, count_each(cards, ingredients)))


def one_card(flags: Iterable[Bool]) -> Cards:
    return tuple(choose(flag, 1, 0) for flag in flags)


def plus(cards: Cards, more: Cards) -> Cards:
    return tuple(a + b for a, b in zip(cards, more, strict=True))


def less(cards: Cards, fewer: Cards) -> Cards:
    return tuple(a.minus(b) for a, b in zip(cards, fewer, strict=True))


def either(condition: Bool, then: Cards, otherwise: Cards | None = None) -> Cards:
    """`then` if the condition holds, or else `otherwise`, which is no cards by default."""
    rest = otherwise or (num(0),) * len(then)
    return tuple(choose(condition, a, b) for a, b in zip(then, rest, strict=True))


def holds(hand: Cards, needs: Cards) -> Bool:
    return all_of(held >= needed for held, needed in zip(hand, needs, strict=True) if needed.high)


def size(cards: Cards, length: Num) -> Num:
    """The number of cards, capped at one more than a draw of this `length` can take."""
    return capped(total(capped(kind, length.high + 1) for kind in cards), length.high + 1)


def draw(wanted: Num, deck: Cards, discards: Cards, top: Cards, shuffled: Bool) -> Draw:
    """A draw of `wanted` cards. Unless the deck is `shuffled`, they are those of `top`."""
    missing = wanted.minus(size(deck, wanted))
    runs_out = missing > 0
    spare = size(discards, wanted)
    return Draw(
        sure=either(runs_out, deck, either(~shuffled, top)),
        pool=either(runs_out, discards, deck),
        extra=choose(
            runs_out, choose(spare < missing, spare, missing), choose(shuffled, wanted, 0)
        ),
        reshuffles=runs_out & any_of(kind > 0 for kind in discards),
    )


def can_bring(drawn: Draw) -> tuple[Bool, ...]:
    """For each ingredient, whether it can be among the cards drawn."""
    return tuple(
        (sure > 0) | ((drawn.extra > 0) & (pool > 0))
        for sure, pool in zip(drawn.sure, drawn.pool, strict=True)
    )
