"""`verify` and `annotate`: an author's own puzzles."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gyoji.evidence import keep_disagreement, saved_lines
from gyoji.files import Paths, path_list, text_for, write_game_file
from gyoji.result import QUIET, Listener, Result, Status
from puzzles import annotating, cache, verifying
from rules.boxes import Boxes
from rules.english import counted, listed
from rules.errors import BadInput, Problem
from rules.folders import load_all
from rules.json_text import json_object
from rules.record import Record, loads
from solver.budget import DEFAULT_RLIMIT, DEFAULT_SECONDS, Budget
from solver.wording import crosscheck_lines


@dataclass(frozen=True)
class VerifyResult(Result):
    puzzles: list[verifying.Verification]
    errors: list[Problem]  # of the files that could not be used

    @property
    def passed(self) -> int:
        return sum(each.verified for each in self.puzzles)

    @property
    def failed(self) -> int:
        return sum(each.crosscheck.settled for each in self.puzzles) - self.passed

    @property
    def status(self) -> Status:
        unsettled = self.passed + self.failed < len(self.puzzles)
        return Status.worst(bool(self.errors), unsettled, bool(self.failed))

    def to_json(self) -> dict[str, Any]:
        return {
            "verified": self.status is Status.YES,
            "passed": self.passed,
            "failed": self.failed,
            "puzzles": [each.to_json() for each in self.puzzles],
        }

    def text_lines(self) -> Iterator[str]:
        yield from (line for each in self.puzzles for line in _verification_lines(each))
        yield f"{self.passed} of {counted(len(self.puzzles), 'puzzle')} verified."

    def messages(self) -> Iterator[str]:
        return (f"error: {problem}" for problem in self.errors)


def _verification_lines(result: verifying.Verification) -> Iterator[str]:
    if result.puzzle:
        yield f"VERIFIED {result.record.file}: unique on both engines: {result.puzzle.solution}"
    else:
        yield f"{'FAILED' if result.crosscheck.settled else 'NO VERDICT'} {result.record.file}"
        yield from (f"  {fault}" for fault in result.faults)


def verify(
    puzzles: Record[Any, Any] | Paths,
    *,
    box: Boxes = None,
    seconds: float = DEFAULT_SECONDS,
    rlimit: int = DEFAULT_RLIMIT,
    listener: Listener = QUIET,
) -> VerifyResult:
    """Whether a record, or each puzzle in files and folders, is unique and true to its claims."""
    paths = [] if isinstance(puzzles, Record) else path_list(puzzles)
    result = VerifyResult([], [])
    for record in [puzzles] if isinstance(puzzles, Record) else load_all(paths, box):
        try:
            if isinstance(record, BadInput):
                raise record
            listener.warn(*record.warnings)
            listener.note(*verifying.play_notes(record))
            result.puzzles.append(found := verifying.verify(record, Budget.of(seconds, rlimit)))
        except BadInput as bad:
            result.errors.extend(bad.problems)
            continue
        if found.puzzle:
            cache.remember(found.puzzle)
        listener.preview(*_verification_lines(found))
        listener.note(*saved_lines(keep_disagreement(record, found.crosscheck, solving=True)))
    if not result.puzzles:
        raise BadInput(result.errors or [Problem("no puzzles were found", listed(paths))])
    return result


@dataclass(frozen=True, kw_only=True)
class AnnotateResult(annotating.Annotation, Result):
    output: Path | None
    disagreement_file: Path | None

    @property
    def status(self) -> Status:
        return Status.of(self.puzzle is not None, self.solved.crosscheck)

    def text_lines(self) -> Iterator[str]:
        if not self.solved.crosscheck.settled:
            yield from crosscheck_lines(self.solved.crosscheck, [self.solved.doubt])
        elif not self.puzzle:
            yield from self.diagnosis()
        elif self.output:
            yield f"Wrote {self.output}: {self.puzzle.difficulty}; {self.puzzle.solution}"
        else:
            yield self.text.replace("\r\n", "\n").rstrip("\n")

    def messages(self) -> Iterator[str]:
        yield from (f"note: {remark}" for remark in self.remarks)
        yield from saved_lines(self.disagreement_file)


def annotate(
    record: Record[Any, Any],
    output: str | Path | None = None,
    *,
    force: bool = False,
    after_play: bool = False,
    budget: Budget | None = None,
) -> AnnotateResult:
    """The record's file with a solution, grade, themes, tries and hints, or why it is no puzzle."""
    record = record if record.source else loads(record.to_yaml())
    file, target = Path(record.file), Path(output) if output else None
    result = annotating.annotate(record, record.source, budget, after_play)
    if result.puzzle:
        result = replace(result, text=text_for(target or file, result.text))
    if result.puzzle and target:
        in_place = target.exists() and file.exists() and target.samefile(file)
        if in_place and after_play and record.play and json_object(result.text):
            cause = "JSON has no comments to keep the old position in; write another file with -o"
            raise BadInput([Problem(cause, record.file)])
        write_game_file(target, result.text, force)
    saved = keep_disagreement(record, result.solved.crosscheck, solving=True)
    return AnnotateResult(**vars(result), output=target, disagreement_file=saved)
