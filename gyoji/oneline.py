"""The result of a one-line ruling, in any game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec

from gyoji.evidence import keep_disagreement, saved_json, saved_lines
from gyoji.result import Result, Status
from solver import wording
from solver.oneline.ruling import QuickRuling

Arguments = ParamSpec("Arguments")


@dataclass(frozen=True, kw_only=True)
class OneLineResult(QuickRuling, Result):
    disagreement_file: Path | None

    @property
    def status(self) -> Status:
        return Status.of(True, self.crosscheck)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | saved_json(self.disagreement_file)

    def text_lines(self) -> Iterator[str]:
        yield from self.notes
        yield from wording.event_lines(self.events)
        yield from wording.basis_lines(self.rests_on)
        yield from wording.crosscheck_lines(self.crosscheck, self.doubts)

    def messages(self) -> Iterator[str]:
        yield from (f"warning: {warning}" for warning in self.warnings)
        yield from saved_lines(self.disagreement_file)


def with_result(rule: Callable[Arguments, QuickRuling]) -> Callable[Arguments, OneLineResult]:
    """A game's one-line ruling as a function of `gyoji`."""

    @wraps(rule)
    def ruled(*words: Arguments.args, **options: Arguments.kwargs) -> OneLineResult:
        ruling = rule(*words, **options)
        saved = keep_disagreement(ruling.record, ruling.crosscheck)
        return OneLineResult(**vars(ruling), disagreement_file=saved)

    return ruled
