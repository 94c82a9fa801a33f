"""Proofs of a property, and proofs that an encoding equals a table of results."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from solver.budget import Budget
from solver.smt.session import Session, Undetermined, Values
from solver.smt.terms import Bool, Num, all_of, any_of, number

K = TypeVar("K")
Row = tuple[int, ...]  # a Boolean is 0 or 1


def assuming(session: Session, *premises: Bool) -> Session:
    """The session with the premises added. If they cannot be met, `Undetermined` is raised."""
    session.add(*premises)
    if not session.possible():
        raise Undetermined("the premises cannot be met, so the proof would be empty")
    return session


def counterexample(
    premises: Bool, claim: Bool, shown: Iterable[Bool | Num], budget: Budget
) -> Values | None:
    """None if the claim follows from the premises, or else the least values that refute it."""
    session = assuming(Session(budget), premises)
    session.add(~claim)
    return session.least(shown) if session.possible() else None


def variables_for(rows: Iterable[Row], at_least: int = 1) -> list[Num]:
    """A variable for each column, wide enough for every row and for `at_least`."""
    return [number(max(at_least, *column)) for column in zip(*rows, strict=True)]


def differing_key(
    inputs: Sequence[Bool | Num],
    outputs: Sequence[Bool | Num],
    cases: Iterable[tuple[K, Row, Row]],
    budget: Budget,
) -> K | None:
    """`differing_row` for cases that are each a key, its inputs and its results. Gives the key."""
    keys, table = {}, {}
    for key, row, result in cases:
        keys[row], table[row] = key, result
    differing = differing_row(inputs, outputs, table, budget)
    return None if differing is None else keys[differing]


def differing_row(
    inputs: Sequence[Bool | Num],
    outputs: Sequence[Bool | Num],
    table: Mapping[Row, Row],
    budget: Budget,
) -> Row | None:
    """The least of the table's inputs on which the outputs can differ from it, or else None.

    `inputs` are variables. A row outside their bounds could never differ, so it counts as
    differing.
    """
    highs = [term.high if isinstance(term, Num) else 1 for term in inputs]
    lows = [term.low if isinstance(term, Num) else 0 for term in inputs]
    for index, column in enumerate(zip(*table, strict=True)):
        if min(column) < lows[index] or max(column) > highs[index]:
            return min(row for row in table if not lows[index] <= row[index] <= highs[index])
    if not table:
        raise Undetermined("the table has no rows, so the proof would be empty")
    wrong = {
        result: ~all_of(term.eq(value) for term, value in zip(outputs, result, strict=True))
        for result in dict.fromkeys(table.values())
    }
    session = Session(budget)
    session.add(_diagram(inputs, {row: wrong[result] for row, result in table.items()}))
    values = session.least(inputs)
    return None if values is None else tuple(values[term] for term in inputs)


def _diagram(inputs: Sequence[Bool | Num], leaves: Mapping[Row, Bool]) -> Bool:
    """A decision diagram: true if the inputs equal some row and that row's leaf holds."""
    for term in reversed(inputs):
        branches: dict[Row, list[tuple[int, Bool]]] = {}
        for row, leaf in leaves.items():
            branches.setdefault(row[:-1], []).append((row[-1], leaf))
        keys = {prefix: tuple(cases) for prefix, cases in branches.items()}
        merged = {
            cases: any_of(term.eq(value) & leaf for value, leaf in cases)
            for cases in dict.fromkeys(keys.values())
        }
        leaves = {prefix: merged[cases] for prefix, cases in keys.items()}
    return leaves[()]
