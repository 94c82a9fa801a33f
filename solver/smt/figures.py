"""Plain data with terms nested in it, such as a ruling's figures, and its value in a model."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.ruling import Fact
from solver.smt.session import Values
from solver.smt.terms import TRUE, Bool, Num


class Statement(NamedTuple):
    """A `Fact` whose figures may hold terms. It is true of the game if `when` holds."""

    rule: str
    figures: Mapping[str, Any]
    when: Bool = TRUE


@dataclass(frozen=True)
class Decoded:
    """A figure whose value is `decode` of the value of `part`, such as the name of a seat."""

    part: Any
    decode: Callable[[Any], Any]


@dataclass(frozen=True)
class _Filtered:
    cases: list[tuple[Bool, Any]]


def those(flags: Iterable[Bool], items: Iterable[Any], gather: Any = list) -> Decoded:
    """A figure whose value is `gather` of the items whose flags hold."""
    return Decoded(_Filtered(list(zip(flags, items, strict=True))), gather)


def the_one(flags: Iterable[Bool], items: Iterable[Any]) -> Decoded:
    """A figure whose value is the first item whose flag holds, or None."""
    return those(flags, items, lambda found: next(found, None))


def holding(statements: Sequence[Statement]) -> Decoded:
    """A figure whose value lists the rule and the figures of each statement that holds."""
    return those((each.when for each in statements), (each[:2] for each in statements))


def item_at(index: Num, items: Sequence[Any]) -> Decoded:
    return Decoded(index, items.__getitem__)


def terms_in(part: Any) -> Iterator[Bool | Num]:
    """Every term nested in `part`."""
    pending = [part]
    while pending:
        part = pending.pop()
        if isinstance(part, (Bool, Num)):
            yield part
        elif isinstance(part, (list, tuple, dict)):
            pending += reversed(part.values() if isinstance(part, dict) else part)
        elif isinstance(part, (Decoded, _Filtered)):
            pending.append(part.part if isinstance(part, Decoded) else part.cases)


def value_of(part: Any, values: Values) -> Any:
    """`part` with each term replaced by its value, which `values` must have."""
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
