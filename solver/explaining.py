"""`adjudicate` and `solve` with all that is said about the answer.

Callers that need only the verdict, such as `verify` and `check`, use `solver/crosscheck.py`.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from rules.errors import BadInput
from rules.game import P, S
from rules.record import Record
from solver import crosscheck
from solver.budget import Budget
from solver.defaults import ruling_defaults, solving_defaults
from solver.game import solver_for
from solver.readings import OtherReading, other_readings
from solver.solving import Crosscheck, Default, Engine, Solved


@dataclass(frozen=True)
class ExplainedAdjudication(crosscheck.Adjudication[P, S]):
    engine: Engine = Engine.BOTH
    defaults: tuple[Default, ...] = ()
    other_readings: Sequence[OtherReading] = ()

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "other_readings": [reading.to_json() for reading in self.other_readings],
            "defaults": [default.to_json() for default in self.defaults],
        }


def adjudicate(
    record: Record[P, S], engine: Engine | str = Engine.BOTH, budget: Budget | None = None
) -> ExplainedAdjudication[P, S]:
    """Rule on a record. Look at `crosscheck` before trusting the ruling.

    Raises `BadInput` for a step that cannot be used, and `NoVerdict` if Z3 alone was asked and
    ran out of budget.
    """
    engine, budget = Engine(engine), budget or Budget()
    result = crosscheck.adjudicate(record, engine, budget)
    settled = result.crosscheck.settled
    defaults = ruling_defaults(record, result.ruling, engine, budget) if settled else ()
    readings = [] if engine is Engine.Z3 else other_readings(record, result.ruling)
    explained = ExplainedAdjudication(
        **vars(result), engine=engine, defaults=defaults, other_readings=readings
    )
    return _with_readings_checked(explained, budget)


def _with_readings_checked(
    result: ExplainedAdjudication[P, S], budget: Budget
) -> ExplainedAdjudication[P, S]:
    """What another reading would change is printed as a fact too, so Z3 must agree on it."""
    record = result.record
    for other in result.other_readings if result.crosscheck is Crosscheck.AGREE else ():
        name, value = other.option.name, other.value
        variant = replace(record, position=record.game.with_option(record.position, name, value))
        with suppress(BadInput):  # then no ruling is quoted
            checked = crosscheck.adjudicate(variant, Engine.BOTH, budget)
            if not checked.crosscheck.settled:
                doubts = tuple(f"with `{name}: {value}`, {doubt}" for doubt in checked.doubts)
                return replace(result, crosscheck=checked.crosscheck, doubts=doubts)
    return result


def solve(
    record: Record[P, S],
    engine: Engine | str = Engine.BOTH,
    limit: int | None = crosscheck.DEFAULT_LIMIT,
    budget: Budget | None = None,
) -> Solved[Any]:
    """The ways to win this turn from the position before `play`. A `limit` of None lists all.

    Raises `BadInput` for a position that is not one to solve, and `NoVerdict` out of time.
    """
    engine, budget = Engine(engine), budget or Budget()
    solved = solve_or_hint(record, engine, limit, budget)
    solved = solver_for(record.game.name).explained(record.position, solved, engine, budget)
    if not solved.crosscheck.settled:
        return solved
    return replace(solved, defaults=solving_defaults(record, solved.solutions, engine, budget))


def solve_or_hint(
    record: Record[P, S], engine: Engine, limit: int | None, budget: Budget
) -> Solved[Any]:
    """The bare solutions. The error for a position with nothing to solve names any default."""
    try:
        return crosscheck.solve(record, engine, limit, budget)
    except BadInput as bad:
        hints = solving_defaults(record, None, engine, budget) if limit is None or limit > 0 else ()
        raise BadInput(
            replace(problem, cause=". ".join([problem.cause, *map(str, hints[:1])]))
            for problem in bad.problems
        ) from None
