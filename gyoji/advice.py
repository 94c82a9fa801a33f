"""`analyse`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gyoji.files import output_format, write_picture
from gyoji.result import Result, Status
from rules.errors import BadInput
from rules.record import Record
from solver.analysing import Analysis
from solver.budget import Budget
from solver.game import solver_for
from solver.solving import Engine
from solver.wording import crosscheck_lines

DEFAULT_MOVES = 10


@dataclass(frozen=True)
class AnalyseResult(Result):
    record: Record[Any, Any]
    analysis: Analysis
    engine: Engine

    @property
    def status(self) -> Status:
        return Status.of(True, self.analysis.crosscheck)

    def to_json(self) -> dict[str, Any]:
        analysis = self.analysis
        return {
            **analysis.to_json(),
            "complete": analysis.complete,
            "crosscheck": analysis.crosscheck.value,
            **({"doubt": analysis.doubt} if analysis.doubt else {}),
            "warnings": [str(warning) for warning in self.record.warnings],
        }

    def text_lines(self) -> Iterator[str]:
        yield from self.analysis.text_lines()
        yield from crosscheck_lines(self.analysis.crosscheck, [self.analysis.doubt], self.engine)


def analyse(
    record: Record[Any, Any],
    tries: str | Sequence[str] = (),
    limit: int | None = DEFAULT_MOVES,
    *,
    engine: Engine | str = Engine.BOTH,
    output: str | Path | None = None,
    budget: Budget | None = None,
) -> AnalyseResult:
    """What threatens in the position before `play`, and the best `limit` moves, or the `tries`.

    `output` names a picture to write. Out of time, the result has what was found.
    """
    if limit is not None and limit < 1:
        raise BadInput(f"the limit must be at least 1, not {limit}")
    if output:
        output_format(output, "svg", "png")
    tries, engine = [tries] if isinstance(tries, str) else tries, Engine(engine)
    try:
        analyst = solver_for(record.game.name).analyst()
        analysis = analyst.analyse(record.position, tries, limit, engine, budget or Budget())
    except BadInput as bad:
        raise record.placed(bad) from None
    if output:
        write_picture(output, analysis.svg())
    return AnalyseResult(record, analysis, engine)
