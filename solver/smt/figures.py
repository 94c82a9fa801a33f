"""A ruling's figures as terms, and their values once Z3 has given them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.ruling import Fact
from solver.smt.session import Values
from solver.smt.terms import TRUE, Bool, Num


class Statement(NamedTuple):
    """A `Fact`, if `when` holds. Its figures are terms and plain values, nested in any way."""

    rule: str
    figures: Mapping[str, Any]
    when: Bool = TRUE


@dataclass(frozen=True)
class Decoded:
    """A figure that is `decode` of the value of `part`, such as a name for a seat."""

    part: Any
    decode: Callable[[Any], Any]


@dataclass(frozen=True)
class _Filtered:
    cases: list[tuple[Bool, Any]]


def those(flags: Iterable[Bool], items: Iterable[Any], gather: Any = list) -> Decoded:
    """The items whose flags hold."""
    return Decoded(_Filtered(list(zip(flags, items, strict=True))), gather)


def the_one(flags: Iterable[Bool], items: Iterable[Any]) -> Decoded:
    """The first item whose flag holds, or None."""
    return those(flags, items, lambda found: next(found, None))


def holding(statements: Sequence[Statement]) -> Decoded:
    """The rule and the figures of each statement that holds."""
    return those((each.when for each in statements), (each[:2] for each in statements))


def item_at(index: Num, items: Sequence[Any]) -> Decoded:
    return Decoded(index, items.__getitem__)


def terms_in(part: Any) -> Iterator[Bool | Num]:
    if isinstance(part, Bool | Num):
        yield part
    elif isinstance(part, Decoded | _Filtered):
        yield from terms_in(part.part if isinstance(part, Decoded) else part.cases)
    elif isinstance(part, dict | list | tuple):
        for each in part.values() if isinstance(part, dict) else part:
            yield from terms_in(each)


def value_of(part: Any, values: Values) -> Any:
    """`values` has those of `terms_in(part)`."""
    if isinstance(part, Bool | Num):
        return bool(values[part]) if isinstance(part, Bool) else values[part]
    if isinstance(part, Decoded):
        return part.decode(value_of(part.part, values))
    if isinstance(part, _Filtered):
        return (value_of(item, values) for holds, item in part.cases if values[holds])
    if isinstance(part, dict):
        return {key: value_of(each, values) for key, each in part.items()}
    return [value_of(each, values) for each in part] if isinstance(part, list | tuple) else part


def facts_of(statements: Sequence[Statement], values: Values, step: int) -> tuple[Fact, ...]:
    return tuple(Fact(step, *each) for each in value_of(holding(statements), values))
