"""Booleans and bounded whole numbers, which a `Session` writes out as SMT-LIB text.

A number knows its largest value and is as wide as that needs, so no sum can overflow. Constants
are folded. Terms belong to no session, and only those that a session meets are sent to Z3.
"""

import operator
from collections.abc import Callable, Iterable
from functools import cache
from typing import NoReturn

VARIABLE = "variable"
PINNED = "pinned"


class Term:
    """`op` applied to `args`. Terms hash by identity; `.eq` makes an equation."""

    __slots__ = ("args", "op")
    op: str
    args: tuple["Term", ...]

    def __bool__(self) -> NoReturn:
        raise TypeError("only Z3 knows the value of a term")


class Bool(Term):
    """Combine with `&`, `|` and `~`. The constants are `TRUE` and `FALSE`; test them with `is`."""

    __slots__ = ()

    def __init__(self, op: str, args: tuple[Term, ...] = ()) -> None:
        self.op = op
        self.args = args

    def __invert__(self) -> "Bool":
        if self is TRUE:
            return FALSE
        if self is FALSE:
            return TRUE
        if self.op == "not" and isinstance(inner := self.args[0], Bool):
            return inner
        return Bool("not", (self,))

    def __and__(self, other: "Bool") -> "Bool":
        if self is TRUE or other is FALSE or self is other:
            return other
        return self if other is TRUE or self is FALSE else Bool("and", (self, other))

    def __or__(self, other: "Bool") -> "Bool":
        if self is FALSE or other is TRUE or self is other:
            return other
        return self if other is FALSE or self is TRUE else Bool("or", (self, other))

    def implies(self, other: "Bool") -> "Bool":
        return ~self | other

    def eq(self, other: "Bool | int") -> "Bool":
        return self.pick(other, ~other) if isinstance(other, Bool) else self.eq(truth(other))

    def pick(self, then: "Bool", otherwise: "Bool") -> "Bool":
        """If-then-else between Booleans; `choose` is the one between numbers."""
        if self is TRUE or then is otherwise:
            return then
        if self is FALSE:
            return otherwise
        if then is TRUE or then is FALSE:
            return self | otherwise if then is TRUE else ~self & otherwise
        if otherwise is TRUE or otherwise is FALSE:
            return ~self | then if otherwise is TRUE else self & then
        return Bool("ite", (self, then, otherwise))


TRUE = Bool("true")
FALSE = Bool("false")


class Num(Term):
    """A whole number from `low` to `high`, never negative. It is a constant if they are equal."""

    __slots__ = ("high", "low", "width")

    def __init__(
        self, op: str, args: tuple[Term, ...], low: int, high: int, width: int = 0
    ) -> None:
        self.op = op
        self.args = args
        self.low = low
        self.high = high
        self.width = width or high.bit_length() or 1

    def __add__(self, other: "Num | int") -> "Num":
        other = num(other)
        if not self.high or not other.high:
            return self if self.high else other
        return _arithmetic("bvadd", self, other, self.low + other.low, self.high + other.high)

    def __mul__(self, other: "Num | int") -> "Num":
        other = num(other)
        return _arithmetic("bvmul", self, other, self.low * other.low, self.high * other.high)

    def minus(self, other: "Num | int") -> "Num":
        """The difference, or zero if `other` is the larger."""
        other = num(other)
        if not other.high or self.high <= other.low:
            return num(0) if other.high else self
        low, high = max(0, self.low - other.high), self.high - other.low
        return choose(self >= other, _arithmetic("bvsub", self, other, low, high), 0)

    def eq(self, other: "Num | int") -> Bool:
        other = num(other)
        if self.high < other.low or other.high < self.low:
            return FALSE
        if self is other or self.low == self.high == other.low == other.high:
            return TRUE
        return Bool("=", _same_width(self, other))

    def among(self, values: Iterable[int]) -> Bool:
        return any_of(self.eq(value) for value in values)

    def __lt__(self, other: "Num | int") -> Bool:
        other = num(other)
        if self.high < other.low:
            return TRUE
        if self.low >= other.high or self is other:
            return FALSE
        return Bool("bvult", _same_width(self, other))

    def __gt__(self, other: "Num | int") -> Bool:
        return num(other) < self

    def __le__(self, other: "Num | int") -> Bool:
        return ~(self > other)

    def __ge__(self, other: "Num | int") -> Bool:
        return ~(self < other)


def flag() -> Bool:
    """A new Boolean variable."""
    return Bool(VARIABLE)


def number(high: int, low: int = 0) -> Num:
    """A new variable from `low` to `high`, both included."""
    if not 0 <= low <= high:
        raise ValueError(f"no number lies from {low} to {high}")
    return num(low) if low == high else Num(VARIABLE, (), low, high)


def pinned_flag(value: object) -> Bool:
    """A variable asserted to have this value. Unlike a constant, it is not folded in Python."""
    return Bool(PINNED, (truth(value),))


def pinned_number(value: int) -> Num:
    """A number variable asserted to have this value."""
    bits = max(3, value.bit_length())
    return Num(PINNED, (_constant(value, bits),), 0, 2**bits - 1)


def truth(value: object) -> Bool:
    """The constant for a Python truth value."""
    return TRUE if value else FALSE


def verbatim(text: str) -> Bool:
    """A Boolean given as SMT-LIB text, over the reals that `Circuits` has declared."""
    return Bool(text)


def num(value: Num | int) -> Num:
    return value if isinstance(value, Num) else _constant(int(value), 0)


def all_of(terms: Iterable[Bool]) -> Bool:
    return _junction("and", terms, TRUE, FALSE)


def any_of(terms: Iterable[Bool]) -> Bool:
    return _junction("or", terms, FALSE, TRUE)


def at_most(limit: int, terms: Iterable[Bool]) -> Bool:
    """Whether no more than `limit` of the terms hold, by a counter in unary."""
    open_terms = [term for term in terms if term is not FALSE]
    if limit < 0 or len(open_terms) <= limit:
        return truth(limit >= 0)
    more_than = [FALSE] * (limit + 1)
    for term in open_terms:
        fewer = [TRUE, *more_than]
        more_than = [now | (fewer[index] & term) for index, now in enumerate(more_than)]
    return ~more_than[limit]


def choose(condition: Bool, then: Num | int, otherwise: Num | int) -> Num:
    then, otherwise = num(then), num(otherwise)
    if condition is TRUE or then is otherwise:
        return then
    if condition is FALSE:
        return otherwise
    low, high = min(then.low, otherwise.low), max(then.high, otherwise.high)
    return Num("ite", (condition, *_same_width(then, otherwise)), low, high)


def select(cases: Iterable[tuple[Bool, Num | int]], otherwise: Num | int = 0) -> Num:
    """The number of the first case that holds."""
    result = num(otherwise)
    for condition, value in reversed(list(cases)):
        result = choose(condition, value, result)
    return result


def equals(term: Num, value: Num | int) -> Bool:
    """`term.eq(value)`, pushed into the branches of a choice, so that impossible ones fold away."""
    value = num(value)
    branches = []
    while value.low == value.high and term.low <= value.low <= term.high:
        match term.args:
            case (Bool() as condition, Num() as then, Num() as term):
                branches.append((condition, equals(then, value)))
            case (Num() as inner,) if term.op.startswith("(_ zero_extend"):
                term = inner
            case _:
                break
    result = term.eq(value)
    for condition, holds in reversed(branches):
        result = condition.pick(holds, result)
    return result


def total(terms: Iterable[Num | int], add: Callable[[Num, Num], Num] = operator.add) -> Num:
    """The sum. Adding in pairs keeps most of the adders narrow."""
    level = [term for term in map(num, terms) if term.high] or [num(0)]
    while len(level) > 1:
        odd = level[-1:] if len(level) % 2 else []
        level = [*map(add, level[::2], level[1::2]), *odd]
    return level[0]


def count(terms: Iterable[Bool]) -> Num:
    return total(choose(term, 1, 0) for term in terms)


def larger(a: Num | int, b: Num | int) -> Num:
    return choose(num(a) < b, b, a)


def capped(value: Num, high: int) -> Num:
    """The smaller of `value` and `high`, in no more bits than `high` needs."""
    if value.high <= high or value.low >= high:
        return value if value.high <= high else num(high)
    narrow = _resized(value, high.bit_length() or 1, value.low, high)
    return choose(value > high, high, narrow)


@cache
def _constant(value: int, bits: int) -> Num:
    if value < 0:
        raise ValueError(f"{value} is negative")
    bits = bits or value.bit_length() or 1
    return Num(f"#b{value:0{bits}b}", (), value, value, bits)


def _resized(term: Num, bits: int, low: int, high: int) -> Num:
    if term.width == bits and (low, high) == (term.low, term.high):
        return term
    if low == high:
        return _constant(low, bits)
    if bits > term.width:
        return Num(f"(_ zero_extend {bits - term.width})", (term,), low, high, bits)
    return Num(f"(_ extract {bits - 1} 0)", (term,), low, high)


def _same_width(a: Num, b: Num, bits: int = 0) -> tuple[Num, Num]:
    bits = max(a.width, b.width, bits)
    return _resized(a, bits, a.low, a.high), _resized(b, bits, b.low, b.high)


def _arithmetic(op: str, a: Num, b: Num, low: int, high: int) -> Num:
    if low == high:
        return num(low)
    args = _same_width(a, b, high.bit_length())
    return _resized(Num(op, args, low, high, args[0].width), high.bit_length(), low, high)


def _junction(op: str, terms: Iterable[Bool], neutral: Bool, decisive: Bool) -> Bool:
    kept = []
    for term in terms:
        if term is decisive:
            return decisive
        if term is not neutral:
            kept.append(term)
    if len(kept) > 1:
        return Bool(op, tuple(kept))
    return kept[0] if kept else neutral
