"""`adjudicate`, `solve`, `after_play` and `at_step`."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gyoji.evidence import keep_disagreement, saved_json, saved_lines
from gyoji.files import write_game_file
from gyoji.result import Result, Status
from rules.errors import NoVerdict
from rules.record import Record
from solver import explaining, wording
from solver.budget import Budget
from solver.crosscheck import DEFAULT_LIMIT
from solver.crosscheck import after_play as after_play
from solver.crosscheck import at_step as at_step
from solver.solving import Crosscheck, Engine, Solved


class Undecided(NoVerdict):
    """A limit left `adjudicate` or `solve` with no answer at all."""

    def __init__(self, cause: str, **unknown: object) -> None:
        super().__init__(cause)
        self.unknown = unknown

    def to_json(self) -> dict[str, Any]:
        return self.unknown | {"crosscheck": Crosscheck.UNDECIDED.value, "doubt": str(self)}


@dataclass(frozen=True, kw_only=True)
class AdjudicateResult(explaining.ExplainedAdjudication[Any, Any], Result):
    disagreement_file: Path | None
    case_file: Path | None

    @property
    def status(self) -> Status:
        return Status.of(self.ruling.legal, self.crosscheck)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | saved_json(self.disagreement_file)

    def text_lines(self) -> Iterator[str]:
        if self.z3_ruling:
            yield "The rules engine:"
        yield from wording.ruling_lines(self.ruling)
        yield from map(str, (*self.defaults, *self.other_readings))
        if self.z3_ruling:
            yield from ("", "Z3:", *wording.ruling_lines(self.z3_ruling), "")
        yield from wording.crosscheck_lines(self.crosscheck, self.doubts, self.engine)

    def messages(self) -> Iterator[str]:
        if self.case_file:
            yield f"Saved the case as {self.case_file}"
        yield from saved_lines(self.disagreement_file)


def adjudicate(
    record: Record[Any, Any],
    engine: Engine | str = Engine.BOTH,
    budget: Budget | None = None,
    *,
    save_case: str | Path | None = None,
    force: bool = False,
) -> AdjudicateResult:
    """The ruling on a position and its play. With a verdict, `save_case` is written for `check`."""
    try:
        result = explaining.adjudicate(record, engine, budget)
    except NoVerdict as limit:
        raise Undecided(str(limit), legal=None) from None
    if case_file := Path(save_case) if save_case and result.crosscheck.settled else None:
        from solver.check.saving import case_text

        write_game_file(case_file, case_text(result), force)
    saved = keep_disagreement(record, result.crosscheck)
    return AdjudicateResult(**vars(result), disagreement_file=saved, case_file=case_file)


@dataclass(frozen=True, kw_only=True)
class SolveResult(Solved[Any], Result):
    record: Record[Any, Any]
    engine: Engine
    disagreement_file: Path | None
    explain: bool = False

    @property
    def status(self) -> Status:
        return Status.of(self.winnable, self.crosscheck)

    def to_json(self) -> dict[str, Any]:
        warnings = [str(warning) for warning in self.record.warnings]
        return super().to_json() | {"warnings": warnings} | saved_json(self.disagreement_file)

    def text_lines(self) -> Iterator[str]:
        yield from wording.solved_lines(self, self.explain)
        yield from wording.crosscheck_lines(self.crosscheck, [self.doubt], self.engine)

    def messages(self) -> Iterator[str]:
        return saved_lines(self.disagreement_file)


def solve(
    record: Record[Any, Any],
    engine: Engine | str = Engine.BOTH,
    limit: int | None = DEFAULT_LIMIT,
    budget: Budget | None = None,
    explain: bool = False,
) -> SolveResult:
    """The ways to win this turn from the position before `play`. A `limit` of None lists all.

    With `explain`, the result's text gives the reasons in full.
    """
    try:
        solved = explaining.solve(record, engine, limit, budget)
    except NoVerdict as cause:
        raise Undecided(str(cause), winnable=None, complete=False, solutions=[]) from None
    file = keep_disagreement(record, solved.crosscheck, solving=True)
    return SolveResult(
        **vars(solved),
        record=record,
        engine=Engine(engine),
        disagreement_file=file,
        explain=explain,
    )
