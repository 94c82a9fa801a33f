"""Proving the engines equal on one stage of a rule.

The procedural code that ships is run on every input within the bounds. Z3 then proves that its own
encoding can give no other result on any of them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from rules.record import Record
from solver.budget import Budget
from solver.crosscheck import adjudicate
from solver.proof import Finding, Proof, Verdict
from solver.solving import Crosscheck

Row = tuple[Any, ...]

_ROWS_A_QUERY = 1_000  # Z3's effort grows faster than the table


@dataclass(frozen=True)
class StageCheck:
    """One stage of a rule, as each engine computes it."""

    result: Callable[[Any], Any]  # the procedural engine's, for a row
    differing: Callable[[Mapping[Any, Any], Budget], Row | None]  # Z3's check of a table
    example: Callable[[Any], Record[Any, Any]]  # a row as a file


def exhaustive(
    name: str, statement: str, bounds: str, stage: StageCheck, *inputs: Callable[[], Iterable[Row]]
) -> Proof:
    """A proof that the engines agree on every row that `inputs` give."""

    def run(budget: Budget) -> Finding:
        cases = 0
        for rows in (batch for make in inputs for batch in _batches(iter(make()))):
            budget.check()
            table = {row: stage.result(row) for row in rows}
            cases += len(table)
            if (differing := stage.differing(table, budget)) is not None:
                detail = f"on {differing}, the rules engine alone gives {table[differing]}"
                return Finding(Verdict.REFUTED, cases, stage.example(differing), detail)
        return Finding(Verdict.PROVED, cases)

    return Proof(name, statement, bounds, run)


def _batches(rows: Iterator[Row]) -> Iterator[list[Row]]:
    while batch := list(islice(rows, _ROWS_A_QUERY)):
        yield batch


def sampled(
    name: str, statement: str, bounds: str, records: Callable[[], Iterable[Record[Any, Any]]]
) -> Proof:
    """Both whole engines on some seeded inputs, where there are too many to exhaust."""

    def run(budget: Budget) -> Finding:
        cases = 0
        for cases, record in enumerate(records(), 1):
            result = adjudicate(record, budget=budget)
            if result.crosscheck is Crosscheck.DISAGREE:
                return Finding(Verdict.REFUTED, cases, record, "; ".join(result.doubts))
            if result.crosscheck is Crosscheck.UNDECIDED:
                return Finding(Verdict.UNDECIDED, cases, detail="; ".join(result.doubts))
        return Finding(Verdict.SAMPLED, cases)

    return Proof(name, statement, bounds, run)
