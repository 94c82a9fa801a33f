"""`test`: another program's engine against ours."""

import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from gyoji.assurance import junit_writer
from gyoji.files import Paths, path_list
from gyoji.result import QUIET, Listener, Result, Status
from rules.boxes import Boxes, box_for
from rules.catalogue import Ground
from rules.english import counted, listed, printable
from rules.errors import BadInput
from rules.game import game_named
from rules.reading.words import one_of
from rules.writing import write_atomically
from solver.check import running
from solver.export.games import Series
from solver.export.selection import Selection
from solver.testing import report
from solver.testing.grouping import Failure
from solver.testing.outside import Engine
from solver.testing.program import started
from solver.testing.questions import Question, cases_for, questions
from solver.testing.run import MOST_SHRUNK, Breakdown, Run

DEFAULT_GAMES = 20
DEFAULT_TIMEOUT = 10.0


@dataclass(frozen=True)
class EngineReport(Result):
    run: Run
    series: Series
    files: list[Path]  # one for each failure, if they were saved

    @property
    def counts(self) -> dict[str, int]:
        kinds = running.Status
        shown = (kinds.PASSED, kinds.FAILED, kinds.SKIPPED, kinds.NO_VERDICT)
        return {kind.name.lower(): self.run.count(kind) for kind in shown}

    @property
    def status(self) -> Status:
        counts = self.counts
        if counts["failed"] or self.run.breakdown:
            return Status.NO
        return Status.worst(unsettled=bool(counts["no_verdict"]), no=not counts["passed"])

    @property
    def exercised(self) -> dict[str, int]:
        """For each rule of play, how many of the questions that were answered exercise it."""
        rules = self.series.game.catalogue.of_edition(self.series.box.further_edition)
        return {rule.id: self.run.exercised[rule.id] for rule in rules if rule.in_play}

    def to_json(self) -> dict[str, Any]:
        failures = [_failure_json(failure) for failure in self.run.failures]
        for failure, file in zip(failures, self.files, strict=False):
            failure["file"] = str(file)
        if stop := self.run.breakdown:
            failures.append(_about(stop.question) | {"rules": [], "differs": _stop_text(stop)})
        rest = {"not_asked": self.run.left_out, "failures": failures, "exercised": self.exercised}
        return self.counts | rest

    def text_lines(self) -> Iterator[str]:
        failures, counts = self.run.failures, self.counts
        for number, failure in enumerate(failures, 1):
            yield f"FAILURE {number} of {len(failures)}: {report.heading(failure)}"
            yield from report.failure_lines(failure)
            yield from [f"Saved as {self.files[number - 1]}", ""] if self.files else [""]
        if stop := self.run.breakdown:
            yield from (f"STOPPED: {_stop_text(stop)}.", "")
        elif self.run.exercised:
            missed = [rule for rule, times in self.exercised.items() if not times]
            total, rest = len(self.exercised), f": all but {listed(missed)}" if missed else ""
            yield f"The answers exercised {total - len(missed)} of the {total} rules of play{rest}."
        if self.run.left_out:
            left_out = counted(self.run.left_out, "question")
            yield f"Not asked, for their options, ground or rules: {left_out}."
        shown = [
            f"{n} {kind.replace('_', ' ')}" for kind, n in counts.items() if n or "_" not in kind
        ]
        yield f"{counted(len(self.run.answers), 'question')}: {', '.join(shown)}."
        if self.status is Status.NO and not counts["failed"]:
            yield "Nothing was answered, so nothing was tested."

    def messages(self) -> Iterator[str]:
        unsettled = (each for each in self.run.answers if each.status is running.Status.NO_VERDICT)
        return (f"no verdict on {each.file}: {each.messages[0]}" for each in unsettled)


def _stop_text(stop: Breakdown) -> str:
    form = "a smaller form of " * stop.while_shrinking
    return f"your engine was asked {form}{stop.question.id}, and {stop.cause}"


def _about(asked: Question) -> dict[str, Any]:
    return {"id": asked.id, "steps": len(asked.record.play), "question": asked.to_json()}


def _failure_json(failure: Failure) -> dict[str, Any]:
    wrong = failure.smallest
    return _about(wrong.question) | {
        "rules": wrong.rules,
        "differs": "; ".join(report.difference_lines(wrong)),
        "also": failure.ids[1:],
        "passes_with": [f"--option {name}={value}" for name, value in wrong.fitting_options],
    }


def test(
    game: str,
    engine: str | Sequence[str | Path] | Engine,
    paths: Paths = (),
    *,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    ground: Ground | str = Ground.STAND_IN,
    skip_rules: Iterable[str] = (),
    options: Mapping[str, str] | None = None,
    edition: str | None = None,
    box: Boxes = None,
    save: str | Path | None = None,
    junit: str | Path | None = None,
    force: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    listener: Listener = QUIET,
) -> EngineReport:
    """How an engine fares on cases and random games, with its failures shrunk and grouped.

    `engine` is a command, or a function from a question to its answer.
    """
    catalogue = (rules := game_named(game)).catalogue
    skipped = frozenset(one_of("rule", rule, catalogue.rules) for rule in skip_rules)
    chosen = {}
    for typed, value in (options or {}).items():
        name = one_of("option", typed, catalogue.options)
        chosen[name] = one_of(f"`{name}` value", value, catalogue.options[name].values)
    own_box = box_for(rules.name, box).with_edition(edition)
    series = Series(own_box, seed, Selection(Ground(ground), skipped), chosen)
    cases, games = cases_for(series, path_list(paths)), games if rules.has_random_games else 0
    write_report = junit_writer(junit, force)
    run = Run()
    with _running(engine, timeout, listener) as answer:
        with listener.progress("Asking", len(cases) + games) as advance:
            run.ask_all(answer, questions(series, cases, games), advance)
        with listener.progress("Shrinking", min(len(run.wrongs), MOST_SHRUNK)) as advance:
            run.shrink_all(answer, series.selection, advance)
    write_report(run.answers)
    files = [_save(failure, Path(save)) for failure in run.failures] if save else []
    return EngineReport(run, series, files)


test.__test__ = False  # type: ignore[attr-defined]  # pytest would take it for a test


def assert_passes(game: str, engine: str | Sequence[str | Path] | Engine, **options: Any) -> None:
    """For pytest: `test`, which raises `AssertionError` with its report unless all is well."""
    __tracebackhide__ = True
    if (result := test(game, engine, **options)).status is not Status.YES:
        raise AssertionError(printable("\n".join([*result.text_lines(), *result.messages()])))


def _running(
    engine: str | Sequence[str | Path] | Engine, timeout: float, listener: Listener
) -> AbstractContextManager[Engine]:
    if callable(engine):
        return nullcontext(engine)
    if not (command := shlex.split(engine) if isinstance(engine, str) else [*map(str, engine)]):
        raise BadInput("give the command that starts your engine after `--`")
    return started(command, timeout, listener.note)


def _save(failure: Failure, folder: Path) -> Path:
    """Write under the first free name, so that no earlier finding or file of the user's is lost."""
    text = report.saved_case(failure.smallest)
    stem = next(iter(failure.smallest.rules), "case")
    names = (folder / f"{stem}-{number}.yaml" for number in count(1))
    path = next(p for p in names if not p.exists() or p.read_bytes() == text.encode())
    write_atomically(path, text)
    return path
