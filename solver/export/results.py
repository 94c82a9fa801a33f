"""A case's whole result, the ground on which it stands, and Z3's confirmation of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rules.box import Box
from rules.catalogue import Basis, Ground, data_folder
from rules.english import listed
from rules.errors import BadInput, NoVerdict, Problem
from rules.exports import case_name
from rules.folders import load_all
from rules.game import GAMES
from rules.record import Record
from rules.ruling import Ruling
from solver.budget import Budget
from solver.check.boxed import built_in_cases
from solver.check.expectation import RULING_KEYS, is_case, read_expectation
from solver.check.running import Status, run_case
from solver.crosscheck import differences, solve
from solver.export.game import exporter_for
from solver.game import solver_for
from solver.readings import other_readings
from solver.solving import Crosscheck, Engine, Solved

FIRMEST_FIRST = (Ground.TOLD, Ground.REPORTED, Ground.READING, Ground.STAND_IN)

Result = Ruling[Any] | Solved[Any]


@dataclass(frozen=True)
class CaseResult:
    """A record, its ruling or its solutions, and the grounds on which they rest."""

    record: Record[Any, Any]
    result: Result
    rests_on: tuple[Basis, ...]

    @property
    def ground(self) -> Ground:
        """The least firm ground of any rule that decides it.

        Components do not count. A case states its tiles and cards, and its result follows from
        those whether or not the box has the same ones.
        """
        grounds = (basis.ground for basis in self.rests_on if not self.is_component(basis))
        return max(grounds, key=FIRMEST_FIRST.index, default=Ground.TOLD)

    def is_component(self, basis: Basis) -> bool:
        rule = self.record.game.catalogue.rules[basis.rule]
        is_value = (rule.ground, basis.ground) == (Ground.TOLD, Ground.REPORTED)
        return is_value or not rule.in_play or basis.ground is Ground.BOX


def load_cases(
    paths: Sequence[str | Path] = (), boxes: Sequence[Box] = (), games: Iterable[str] = GAMES
) -> list[Record[Any, Any]]:
    """The cases in files and folders, or else the built-in ones of `games`. Raises all errors."""
    cases: list[Record[Any, Any]] = []
    problems: list[Problem] = []
    for found in load_all(paths, boxes) if paths else _built_in(boxes, games):
        if isinstance(found, BadInput):
            problems += found.problems
        elif is_case(found):
            cases.append(found)
    if not cases and not problems:
        problems.append(Problem("no cases were found; a case has `expect`", listed(paths)))
    if problems:
        raise BadInput(problems)
    return cases


def _built_in(boxes: Sequence[Box], games: Iterable[str]) -> Iterator[Record[Any, Any] | BadInput]:
    """The built-in cases. A game with a box has those that hold with it."""
    for game in games:
        if box := next((box for box in boxes if box.game == game), None):
            cases = built_in_cases(box, Budget())
            yield from (case.record for case in cases if case.record and not case.differs)
        else:
            yield from load_all([data_folder(game) / "cases"])


def named(cases: Iterable[Record[Any, Any]]) -> list[tuple[str, Record[Any, Any]]]:
    """Each case with its name, which is its file's, so that adding others changes no id."""
    found: dict[tuple[str, str], Record[Any, Any]] = {}
    for case in cases:
        first = found.setdefault((case.game.name, case_name(case)), case)
        if Path(first.file).resolve() != Path(case.file).resolve():
            cause = f"would have the same id as {first.file}; rename one of them"
            raise BadInput([Problem(cause, case.file)])
    return [(name, found[game, name]) for game, name in sorted(found)]


def case_result(record: Record[Any, Any], budget: Budget) -> CaseResult:
    return grounded(record, checked_result(record, budget), budget)


def checked_result(record: Record[Any, Any], budget: Budget) -> Result:
    """The procedural engine's result, still to be confirmed. A case that fails is `BadInput`."""
    solving = False
    if is_case(record):
        solving = any(key not in RULING_KEYS for key in read_expectation(record))
        checked = run_case(record, Engine.RULES, budget)
        if checked.status is Status.NO_VERDICT:
            raise NoVerdict(f"{record.file}: {checked.findings[0]}")
        if checked.status is not Status.PASSED:
            raise BadInput(Problem(f"the case fails: {f}", record.file) for f in checked.findings)
    return procedural_result(record, solving, budget)


def grounded(record: Record[Any, Any], result: Result, budget: Budget) -> CaseResult:
    bases = record.game.catalogue.with_box(_bases(record, result, budget), record.box.sources)
    return CaseResult(record, result, bases)


def procedural_result(record: Record[Any, Any], solving: bool, budget: Budget) -> Result:
    if solving:
        return solve(record, Engine.RULES, None, budget)
    return record.game.adjudicate(record.position, record.play)


def confirmed(record: Record[Any, Any], result: Result, budget: Budget) -> Result:
    """The result, with every rule that an illegal step breaks. `NoVerdict` unless Z3 agrees."""
    game = record.game
    if isinstance(result, Solved):
        solved = solve(record, Engine.BOTH, None, budget)
        if solved.crosscheck is not Crosscheck.AGREE:
            raise NoVerdict(f"{record.file}: the engines do not agree: {solved.doubt}")
        return solved
    by_z3 = solver_for(game.name).rule(record.position, record.play, budget)
    if doubt := next(differences(game, result, by_z3), None):
        raise NoVerdict(f"{record.file}: the engines do not agree: {doubt}")
    if result.illegal and by_z3.illegal:
        broken = by_z3.illegal.also | {by_z3.illegal.rule}
        return replace(result, illegal=replace(result.illegal, also=broken))
    return result


def _bases(record: Record[Any, Any], result: Result, budget: Budget) -> Iterator[Basis]:
    """The readings, stand-ins and options on which a result depends."""
    game, catalogue = record.game, record.game.catalogue
    if isinstance(result, Ruling):
        found = list(result.rests_on)
        deciding = {other.option.name for other in other_readings(record, result)}
    else:
        found = list(exporter_for(game.name).rests_on(record.position, result))
        deciding = set(_options_that_change_solutions(record, result, budget))
    yield from found
    for rule in (catalogue.rules[name] for name in record.rules):
        if rule.ground is not Ground.TOLD and not any(basis.rule == rule.id for basis in found):
            yield from rule.details.values() or [Basis(rule.id, rule.ground, rule.text)]
    for name, value in game.options(record.position).items():
        option = catalogue.options[name]
        if name in deciding or value != next(iter(option.values)):
            yield Basis(option.rule, Ground.READING, f"the option `{name}` is `{value}`")


def _options_that_change_solutions(
    record: Record[Any, Any], solved: Solved[Any], budget: Budget
) -> Iterable[str]:
    game = record.game
    for name, in_force in game.options(record.position).items():
        for value in game.catalogue.options[name].values.keys() - {in_force}:
            variant = replace(record, position=game.with_option(record.position, name, value))
            if solve(variant, Engine.RULES, None, budget).solutions != solved.solutions:
                yield name
