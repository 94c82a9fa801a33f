"""The two shapes of a proof: a property, and an encoding that equals a table of results."""

from collections.abc import Iterable, Mapping, Sequence

from solver.budget import Budget
from solver.smt.session import Session, Undetermined, Values
from solver.smt.terms import TRUE, Bool, Num, all_of, any_of

Row = tuple[int, ...]  # a Boolean is 0 or 1


def counterexample(
    premises: Bool, claim: Bool, shown: Iterable[Bool | Num], budget: Budget
) -> Values | None:
    """None if the claim follows from the premises, or else the least values that refute it.

    Premises that cannot be met would prove anything, so they raise `Undetermined`.
    """
    session = Session(budget)
    session.add(premises)
    if not session.possible():
        raise Undetermined("the premises cannot be met, so the proof would be empty")
    session.add(~claim)
    return session.least(shown) if session.possible() else None


def differing_row(
    inputs: Sequence[Bool | Num],
    outputs: Sequence[Bool | Num],
    table: Mapping[Row, Row],
    budget: Budget,
    premises: Bool = TRUE,
) -> Row | None:
    """The least of the table's inputs on which the outputs can differ from it, or else None.

    `inputs` are variables. A row that their bounds or the `premises` rule out could never differ,
    so it counts as differing. For that check, the premises must be about the inputs alone.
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
        | ~premises
        for result in dict.fromkeys(table.values())
    }
    session = Session(budget)
    session.add(_diagram(inputs, {row: wrong[result] for row, result in table.items()}))
    values = session.least(inputs)
    return None if values is None else tuple(values[term] for term in inputs)


def _diagram(inputs: Sequence[Bool | Num], leaves: Mapping[Row, Bool]) -> Bool:
    """Whether the inputs are some row and its leaf holds. Equal branches are merged."""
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
