"""An enumeration as terms: one of several Python values, or none of them."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from solver.smt.session import Values
from solver.smt.terms import FALSE, TRUE, Bool, Num, any_of, number, pinned_number, select

T = TypeVar("T", bound=Hashable)


class OneOf(Generic[T]):
    """A flag for each value that is possible. At most one of them holds."""

    def __init__(self, flags: Mapping[T, Bool], index: Num | None = None) -> None:
        self.flags = flags
        self._index = index

    @classmethod
    def free(cls, values: Iterable[T]) -> "OneOf[T]":
        """A new variable that Z3 may set to any of the values, or to none."""
        values = list(values)
        return cls._by_index(values, number(len(values)))

    @classmethod
    def fixed(cls, value: T | None) -> "OneOf[T]":
        """The constant `value`."""
        return cls({} if value is None else {value: TRUE})

    @classmethod
    def pinned(cls, value: T | None, values: Iterable[T] = ()) -> "OneOf[T]":
        """A variable over `value` and `values` that is asserted to be `value`."""
        values = list(values)
        if value is not None and value not in values:
            values.append(value)
        return cls._by_index(values, pinned_number(0 if value is None else values.index(value) + 1))

    @classmethod
    def _by_index(cls, values: list[T], index: Num) -> "OneOf[T]":
        return cls({value: index.eq(place) for place, value in enumerate(values, 1)}, index)

    @cached_property
    def index(self) -> Num:
        """The value's place among the flags, counting from 1, or 0 for none."""
        if self._index is not None:
            return self._index
        return select((flag, place) for place, flag in enumerate(self.flags.values(), 1))

    @cached_property
    def made(self) -> Bool:
        """Whether it is any value at all."""
        return any_of(self.flags.values()) if self._index is None else ~self._index.eq(0)

    def __getitem__(self, value: T) -> Bool:
        return self.flags.get(value, FALSE)

    def among(self, values: Iterable[T]) -> Bool:
        return any_of(self[value] for value in values)

    def such_that(self, holds: Callable[[T], Bool]) -> Bool:
        """Whether it is some value for which `holds(value)` is true."""
        return any_of(flag & holds(value) for value, flag in self.flags.items())

    def same(self, other: "OneOf[T]") -> Bool:
        """Whether both are one and the same value."""
        return self.such_that(other.__getitem__)

    def when(self, condition: Bool, otherwise: "OneOf[T]") -> "OneOf[T]":
        """This if the condition holds, or else the other."""
        if self is otherwise:
            return self
        values = {**self.flags, **otherwise.flags}
        flags = {value: condition.pick(self[value], otherwise[value]) for value in values}
        return OneOf({value: flag for value, flag in flags.items() if flag is not FALSE})

    def read(self, values: Values) -> T | None:
        """Its value in a model, which must include the value of `index`."""
        return [None, *self.flags][values[self.index]]
