"""Running cases, and what came of them."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from rules.boxes import Boxes
from rules.catalogue import data_folder
from rules.english import listed
from rules.errors import BadInput, NoVerdict, Problem
from rules.folders import load_all
from rules.game import GAMES, game_named
from rules.reading.words import one_of
from rules.record import Record
from solver.budget import DEFAULT_RLIMIT, DEFAULT_SECONDS, Budget
from solver.check.expectation import is_case, read_expectation
from solver.crosscheck import DEFAULT_LIMIT, adjudicate, solve
from solver.game import solver_for
from solver.matching import Difference, Matcher
from solver.solving import Crosscheck, Engine, Solved


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"  # only by an engine under test
    NO_VERDICT = "no-verdict"
    BAD_INPUT = "bad-input"


@dataclass(frozen=True)
class CaseResult:
    file: str
    status: Status
    game: str = ""
    title: str = ""
    rules: tuple[str, ...] = ()
    solved: bool = False  # rather than adjudicated
    broken_rule: str | None = None  # cited by the case's illegal step
    crosscheck: Crosscheck = Crosscheck.SKIPPED
    differences: tuple[Difference, ...] = ()
    messages: tuple[str, ...] = ()
    seconds: float = field(default=0.0, compare=False)

    @property
    def findings(self) -> list[str]:
        return [*map(str, self.differences), *self.messages]

    def to_json(self) -> dict[str, Any]:
        return {
            "file": self.file,
            "game": self.game,
            "title": self.title,
            "rules": list(self.rules),
            "passed": self.status is Status.PASSED,
            "status": self.status.value,
            "crosscheck": self.crosscheck.value,
            "differences": [difference.to_json() for difference in self.differences],
            "messages": list(self.messages),
        }


def corpus_folders() -> list[Path]:
    """Where the built-in cases of each game lie."""
    return [data_folder(name) / "cases" for name in GAMES]


def check(
    paths: Sequence[str | Path] = (),
    engine: Engine | str = Engine.BOTH,
    rules: Iterable[str] = (),
    seconds: float = DEFAULT_SECONDS,
    rlimit: int = DEFAULT_RLIMIT,
    box: Boxes = None,
) -> list[CaseResult]:
    """Run the cases in files and folders, by default the built-in ones, each on its own budget.

    `rules` keeps only the cases that name one of these ids. Raises `BadInput` if none is left.
    `box` is for `paths`: the built-in cases are those of our own box.
    """
    wanted = {one_of("rule", rule, _rule_ids()) for rule in rules}
    named = {str(path) for path in paths}
    results = []
    for record in load_all(paths, box) if paths else load_all(corpus_folders()):
        if isinstance(record, BadInput):
            results.append(_bad(record))
        elif (is_case(record) or record.file in named) and (
            not wanted or wanted.intersection(record.rules)
        ):
            results.append(run_case(record, Engine(engine), Budget.of(seconds, rlimit)))
    if not results:
        where = listed(paths) or "the built-in rulings"
        only = f" for {listed(sorted(wanted), 'or')}" if wanted else ""
        raise BadInput([Problem(f"no cases{only} were found; a case has `expect`", where)])
    return results


def _rule_ids() -> set[str]:
    return {rule for name in GAMES for rule in game_named(name).catalogue.rules}


def _bad(error: BadInput) -> CaseResult:
    messages = tuple(map(str, error.problems))
    return CaseResult(error.problems[0].file or "", Status.BAD_INPUT, messages=messages)


@dataclass(frozen=True)
class _Run:
    crosscheck: Crosscheck
    differences: Sequence[Difference] = ()
    messages: Sequence[str] = ()
    broken_rule: str | None = None


def run_case(record: Record[Any, Any], engine: Engine, budget: Budget) -> CaseResult:
    started = time.monotonic()
    solving: set[str] = set()
    try:
        expected = read_expectation(record)
        if engine is not Engine.BOTH:
            expected.pop("crosscheck", None)
        if record.box.name not in ("", record.note("name")):
            expected.pop("rests_on", None)  # a box from outside the case changes its grounds
        solving = expected.keys() & {"winnable", "complete", "solutions", "winning_landings"}
        run = (_run_solve if solving else _run_ruling)(record, expected, engine, budget)
    except BadInput as bad:
        return _bad(bad)
    except NoVerdict as limit:
        run = _Run(Crosscheck.UNDECIDED, messages=[str(limit)])
    if not run.crosscheck.settled:
        status = Status.NO_VERDICT
    else:
        status = Status.FAILED if run.differences else Status.PASSED
    return CaseResult(
        file=record.file,
        status=status,
        game=record.game.name,
        title=record.title,
        rules=record.rules,
        solved=bool(solving),
        broken_rule=run.broken_rule,
        crosscheck=run.crosscheck,
        differences=tuple(run.differences),
        messages=tuple(run.messages),
        seconds=time.monotonic() - started,
    )


def _run_ruling(
    record: Record[Any, Any], expected: dict[str, Any], engine: Engine, budget: Budget
) -> _Run:
    result = adjudicate(record, engine, budget)
    actual, illegal = result.to_json(), result.ruling.illegal
    if illegal and (rule := (expected.get("illegal") or {}).get("rule")) in illegal.also:
        actual["illegal"]["rule"] = rule
    if "awards" in expected:
        actual["awards"] = [*map(record.game.export_award, result.ruling.awards)]
    matcher = Matcher(record.game.ordered_keys)
    differences = []
    for key, value in expected.items():
        if (key in ("events", "rests_on") and value) or (
            key == "awards" and len(value) == len(actual[key])
        ):
            differences += _not_among(key, value, actual[key], matcher)
        else:
            differences += matcher.differences(value, actual[key], (key,))
    messages = list(result.doubts)
    if differences and illegal:
        messages.append(f"step {illegal.step} is illegal: {illegal.reason} [{illegal.rule}]")
    return _Run(result.crosscheck, differences, messages, illegal.rule if illegal else None)


def _not_among(
    key: str, wanted: list[Any], actual: list[Any], matcher: Matcher
) -> list[Difference]:
    """Each expected item must match some actual one, since the engines word these freely."""
    return [
        Difference(key, item, None)
        for item in wanted
        if all(any(matcher.differences(item, other)) for other in actual)
    ]


def _run_solve(
    record: Record[Any, Any], expected: dict[str, Any], engine: Engine, budget: Budget
) -> _Run:
    if expected.get("complete") is False:
        limit = DEFAULT_LIMIT
    elif "solutions" in expected:
        limit = len(expected["solutions"] or ()) + 1
    else:
        limit = DEFAULT_LIMIT if "complete" in expected else 2 if "solution" in expected else 1
    solved = solve(record, engine, limit, budget)
    if "undecided" in solved.extras and expected.keys() - {"winnable"}:
        solved = solve(record, engine, None, budget)
    plain = {key: value for key, value in expected.items() if key not in ("solution", "solutions")}
    actual = solved.to_json()
    differences = [
        found
        for key, value in plain.items()
        for found in Matcher().differences(value, actual.get(key), (key,))
    ]
    for key, claims in (("solution", [expected.get("solution")]), ("solutions", None)):
        if key in expected:
            differences += _unmatched(key, claims or expected[key] or [], solved, record)
    return _Run(solved.crosscheck, differences, [solved.doubt] if solved.doubt else [])


def _unmatched(
    key: str, claims: list[Any], solved: Solved[Any], record: Record[Any, Any]
) -> Iterator[Difference]:
    same = solver_for(record.game.name).same_answer
    left = list(solved.solutions)
    for claim in claims:
        match = next((found for found in left if same(record.position, claim, found)), None)
        if match is None:
            break
        left.remove(match)
    else:
        if not left:
            return
    found = [f"({solution})" for solution in solved.solutions] + ["..."] * (not solved.complete)
    yield Difference(key, [f"({claim})" for claim in claims], found)
