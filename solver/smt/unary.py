"""Small numbers in unary (the order encoding): one "at least" flag for each possible value.

Z3 reasons about sums and comparisons of these about ten times faster than about bit-vectors. The
functions here mean the same as their namesakes in `terms`, and fall back on them for a number
with many possible values.
"""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cached_property, partial

from solver.smt import terms
from solver.smt.terms import FALSE, TRUE, Bool, Num, Term, any_of, num

_FEW = 4  # a bit-vector with no more values than this above its lowest may become unary
_PAIRS = 256  # a unary sum costs a term for each pair of values, so long ones go back to bits


class Unary(Num):
    """`at_least` maps each possible value, in rising order, to whether the number reaches it."""

    def __init__(self, at_least: Mapping[int, Bool]) -> None:
        self.at_least = at_least
        self.values = list(at_least)
        self.low, self.high = self.values[0], self.values[-1]
        self.width = self.high.bit_length() or 1
        self.op = "(_ zero_extend 0)"

    @cached_property
    def args(self) -> tuple[Term, ...]:  # type: ignore[override]
        """The same number as a bit-vector, for the operations that need one."""
        return (terms.select((self.at_least[value], value) for value in self.values[::-1]),)

    def reaches(self, value: int) -> Bool:
        if value > self.high:
            return FALSE
        return self.at_least[self.values[bisect_left(self.values, value)]]

    def __add__(self, other: Num | int) -> Num:
        return _add(self, num(other), None)

    __radd__ = __add__

    def __lt__(self, other: Num | int) -> Bool:
        return _less(self, num(other))

    def __gt__(self, other: Num | int) -> Bool:
        return _less(num(other), self)

    def __le__(self, other: Num | int) -> Bool:
        return ~_less(num(other), self)

    def __ge__(self, other: Num | int) -> Bool:
        return ~_less(self, num(other))


def choose(condition: Bool, then: Num | int, otherwise: Num | int) -> Num:
    then, otherwise = num(then), num(otherwise)
    if condition is TRUE or condition is FALSE or not (_few(then) and _few(otherwise)):
        return terms.choose(condition, then, otherwise)
    a, b = as_unary(then), as_unary(otherwise)
    values = sorted({*a.values, *b.values})
    return _number({value: condition.pick(a.reaches(value), b.reaches(value)) for value in values})


def select(cases: Iterable[tuple[Bool, Num | int]], otherwise: Num | int = 0) -> Num:
    result = num(otherwise)
    for condition, value in reversed(list(cases)):
        result = choose(condition, value, result)
    return result


def total(numbers: Iterable[Num | int], enough: int | None = None) -> Num:
    """The sum. Where that is over `enough`, the result may be anything from `enough` up to it."""
    parts = list(map(num, numbers))
    span = None if enough is None else max(0, enough - sum(part.low for part in parts))
    return terms.total(parts, partial(_add, span=span))


def count(flags: Iterable[Bool], enough: int | None = None) -> Num:
    return total((choose(flag, 1, 0) for flag in flags), enough)


def _few(term: Num) -> bool:
    return isinstance(term, Unary) or term.high - term.low <= _FEW


def as_unary(term: Num) -> Unary:
    if isinstance(term, Unary):
        return term
    return Unary({value: term >= value for value in range(term.low, term.high + 1)})


def _number(at_least: Mapping[int, Bool]) -> Num:
    return Unary(at_least) if len(at_least) > 1 else num(*at_least)


def _add(one: Num, other: Num, span: int | None) -> Num:
    """The sum, in which values more than `span` above the lowest are not told apart."""
    if not (_few(one) and _few(other)):
        return Num.__add__(one, other)
    a, b = as_unary(one), as_unary(other)
    if span is None and len(a.values) * len(b.values) > _PAIRS:
        return Num.__add__(one, other)
    top = a.high + b.high if span is None else a.low + b.low + span
    sums = sorted({min(x + y, top) for x in a.values for y in b.values})
    if len(a.values) > len(b.values):
        a, b = b, a
    return _number({value: _reach_together(a, b, value) for value in sums})


def _reach_together(a: Unary, b: Unary, value: int) -> Bool:
    ways: dict[Bool, Bool] = {}
    for part, reached in a.at_least.items():
        ways.setdefault(b.reaches(value - part), reached)
    return any_of(mine & theirs for theirs, mine in ways.items())


def _less(one: Num, other: Num) -> Bool:
    if not (_few(one) and _few(other)):
        return Num.__lt__(one, other)
    a, b = as_unary(one), as_unary(other)
    return any_of(~a.reaches(value) & reached for value, reached in b.at_least.items())
