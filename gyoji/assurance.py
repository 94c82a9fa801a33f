"""`check`, `prove` and `compare`: testing gyoji, or another's cases."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gyoji.evidence import MOST_SAVED, keep_disagreement, saved_lines
from gyoji.files import Paths, path_list, refuse_to_overwrite
from gyoji.result import QUIET, Listener, Result, Status
from rules.boxes import Boxes, box_for, load_boxes
from rules.game import game_named, randomly_played
from rules.record import load
from rules.writing import write_atomically
from solver import proving
from solver.budget import DEFAULT_RLIMIT, DEFAULT_SECONDS, Budget
from solver.check import reports, running
from solver.differential import compare_engines
from solver.proof import Verdict
from solver.solving import Crosscheck, Engine


@dataclass(frozen=True)
class CheckResult(Result):
    cases: list[running.CaseResult]
    coverage: bool  # the text counts the cases of each rule
    verbose: bool  # the text lists the cases that pass too

    @property
    def status(self) -> Status:
        seen, case = {each.status for each in self.cases}, running.Status
        return Status.worst(case.BAD_INPUT in seen, case.NO_VERDICT in seen, case.FAILED in seen)

    def to_json(self) -> dict[str, Any]:
        return reports.results_json(self.cases)

    def text_lines(self) -> Iterator[str]:
        if self.coverage:
            yield from reports.coverage_lines(self.cases)
        yield from reports.result_lines(self.cases, self.verbose)

    def messages(self) -> Iterator[str]:
        bad = (case for case in self.cases if case.status is running.Status.BAD_INPUT)
        return (f"error: {message}" for case in bad for message in case.messages)


def check(
    paths: Paths = (),
    engine: Engine | str = Engine.BOTH,
    rules: Iterable[str] = (),
    *,
    box: Boxes = None,
    coverage: bool = False,
    verbose: bool = False,
    junit: str | Path | None = None,
    force: bool = False,
    seconds: float = DEFAULT_SECONDS,
    rlimit: int = DEFAULT_RLIMIT,
    listener: Listener = QUIET,
) -> CheckResult:
    """What came of the cases in files and folders, by default the built-in ones."""
    write_report = junit_writer(junit, force)
    cases = running.check(path_list(paths), engine, rules, seconds, rlimit, box)
    write_report(cases)
    for case in [case for case in cases if case.crosscheck is Crosscheck.DISAGREE][:MOST_SAVED]:
        if Path(case.file).is_file():
            saved = keep_disagreement(
                load(case.file, box if paths else None), case.crosscheck, case.solved
            )
            listener.note(*saved_lines(saved))
    return CheckResult(cases, coverage, verbose)


def junit_writer(
    path: str | Path | None, force: bool
) -> Callable[[list[running.CaseResult]], None]:
    """What writes the report, if one is wanted. A game file's name is refused before the run."""
    if path and Path(path).suffix.lower() in (".yaml", ".yml", ".json"):
        refuse_to_overwrite(Path(path), force)
    return lambda cases: write_atomically(path, reports.junit_xml(cases)) if path else None


@dataclass(frozen=True)
class ProveResult(Result):
    proofs: list[proving.ProofResult]
    counterexamples: dict[str, Path]  # the saved files, by the proof's name

    @property
    def verdicts(self) -> Counter[Verdict]:
        return Counter(each.finding.verdict for each in self.proofs)

    @property
    def status(self) -> Status:
        if Verdict.REFUTED in self.verdicts:
            return Status.NO
        return Status.worst(unsettled=Verdict.UNDECIDED in self.verdicts)

    def to_json(self) -> dict[str, Any]:
        files = {name: {"counterexample": str(path)} for name, path in self.counterexamples.items()}
        return {"proofs": [each.to_json() | files.get(each.proof.name, {}) for each in self.proofs]}

    def text_lines(self) -> Iterator[str]:
        yield from (line for each in self.proofs for line in each.lines())
        yield ", ".join(f"{self.verdicts[verdict]} {verdict}" for verdict in Verdict) + "."


def prove(
    names: Iterable[str] = (),
    full: bool = False,
    budget: Budget | None = None,
    listener: Listener = QUIET,
    box: Boxes = None,
) -> ProveResult:
    """What came of the proofs whose names contain any of `names`. `full` takes wider bounds."""
    from solver.disagreement import save_evidence

    result = ProveResult([], {})
    for each in proving.prove(
        [names] if isinstance(names, str) else names, full, budget, load_boxes(box)
    ):
        result.proofs.append(each)
        listener.preview(*each.lines())
        if example := each.finding.counterexample:
            text = example.to_yaml(title=f"A counterexample to {each.proof.name}")
            result.counterexamples[each.proof.name] = path = save_evidence("counterexample", text)
            listener.note(f"The counterexample is saved as {path}")
    return result


@dataclass(frozen=True)
class CompareResult(Result):
    agreed: int
    disputes: list[dict[str, Any]]  # each one's `game` and `doubts`

    @property
    def status(self) -> Status:
        return Status.worst(unsettled=bool(self.disputes))

    def to_json(self) -> dict[str, Any]:
        return {"agreed": self.agreed, "disputes": self.disputes}

    def text_lines(self) -> Iterator[str]:
        total = self.agreed + len(self.disputes)
        yield f"The engines agree on {self.agreed:,} of {total:,} records."


def compare(
    games: Iterable[str] = (),
    count: int = 100,
    seed: int = 0,
    listener: Listener = QUIET,
    edition: str | None = None,
    box: Boxes = None,
) -> CompareResult:
    """How often the engines agree on `count` random games of each kind, legal and spoiled."""
    names = [games] if isinstance(games, str) else games or randomly_played()
    chosen = [game_named(name) for name in names]
    boxes = {game: box_for(game.name, box).with_edition(edition) for game in chosen}
    disputes = []
    with listener.progress("Comparing", total := 2 * count * len(chosen)) as advance:
        series = (compare_engines(g, count, seed, boxes[g]) for g in chosen)
        for result in (each for results in series for each in results):
            advance()
            if result.crosscheck is not Crosscheck.AGREE:
                disputes.append({"game": result.record.game.name, "doubts": list(result.doubts)})
                listener.note(*result.doubts)
                if len(disputes) <= MOST_SAVED:
                    listener.note(*saved_lines(keep_disagreement(result.record, result.crosscheck)))
    return CompareResult(total - len(disputes), disputes)
