"""The order of the ingredient deck, as one long number.

Each card is a hexadecimal digit, 1 more than its ingredient's index. The top card is the lowest.
"""

from collections.abc import Sequence

from solver.hibachi.smt.cards import Cards
from solver.smt.terms import FALSE, Num, choose, count, total

_BITS = 4
_BASE = 1 << _BITS


def packed(kinds: Sequence[int]) -> tuple[int, int]:
    """The number for a deck, and the largest that a deck of its length can have."""
    order = sum((kind + 1) << (_BITS * place) for place, kind in enumerate(kinds))
    return order, _BASE ** len(kinds) - 1


def unpacked(order: int) -> list[int]:
    return [int(digit, _BASE) - 1 for digit in reversed(f"{order:x}")] if order else []


def digits(order: Num, places: int) -> list[Num]:
    """The first cards. Past the end of the deck they are 0."""
    return [
        Num(f"(_ extract {low + _BITS - 1} {low})", (order,), 0, _BASE - 1)
        for low in range(0, min(places * _BITS, order.width - _BITS + 1), _BITS)
    ]


def top(order: Num, length: Num, kinds: int) -> Cards:
    window = _window(order, length)
    return tuple(count(card.eq(kind + 1) for card in window) for kind in range(kinds))


def without_top(order: Num, length: Num) -> Num:
    return _shifted("bvlshr", order, length, order.width)


def after_keeping(order: Num, deck: Cards, length: Num, kind: Num) -> Num:
    """The order once the first `kind` of the top cards is kept and the others go under."""
    window, found, others = _window(order, length), FALSE, []
    for place, card in enumerate(window[:-1]):
        found |= card.eq(kind + 1)
        others.append(choose(found, window[place + 1], card) * _BASE**place)
    under = _shifted("bvshl", total(others), total(deck).minus(length), order.width)
    return without_top(order, length) + under


def _window(order: Num, length: Num) -> list[Num]:
    cards = digits(order, length.high)
    return [choose(length > place, card, 0) for place, card in enumerate(cards)]


def _shifted(op: str, digits: Num, places: Num, width: int) -> Num:
    bits = places * _BITS
    width = max(width, digits.width, bits.width)
    wide = tuple(
        Num(f"(_ zero_extend {width - term.width})", (term,), term.low, term.high, width)
        for term in (digits, bits)
    )
    return Num(op, wide, 0, 2**width - 1)
