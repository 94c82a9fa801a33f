"""Checking all that a puzzle's file claims."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from puzzles import cache
from puzzles.claims import Claims, assemble, read_claims
from puzzles.game import composer_for
from puzzles.identity import id_faults
from puzzles.puzzle import Puzzle, Study
from rules.english import listed
from rules.errors import NoVerdict
from rules.record import Record
from solver.budget import Budget
from solver.check.expectation import read_expectation
from solver.check.running import Status, run_case
from solver.crosscheck import adjudicate
from solver.defaults import solving_defaults
from solver.explaining import solve_or_hint
from solver.game import solver_for
from solver.solving import Crosscheck, Engine, Solved
from solver.wording import shortened

_MOVE_LENGTH = 45  # enough to tell which of a file's moves is meant


@dataclass(frozen=True)
class Verification:
    record: Record[Any, Any]
    crosscheck: Crosscheck
    faults: tuple[str, ...] = ()  # each in a short line, the deepest cause first
    puzzle: Puzzle[Any] | None = None  # only if it passed
    solutions: tuple[Any, ...] = ()  # the first two

    @property
    def verified(self) -> bool:
        return self.puzzle is not None

    def to_json(self) -> dict[str, Any]:
        return {
            "file": self.record.file,
            "verified": self.verified,
            "solutions": [solution.to_json() for solution in self.solutions],
            "faults": list(self.faults),
            "position_taken": "before play" if self.record.play else None,
            "crosscheck": self.crosscheck.value,
        }


class _Disagreement(NoVerdict):
    pass


def verify(record: Record[Any, Any], budget: Budget | None = None) -> Verification:
    """Prove the position before `play` unique on both engines, and check the file's claims.

    Raises `BadInput`. A limit reached is no error: see `crosscheck`.
    """
    try:
        return _verify(record, budget or Budget())
    except _Disagreement as doubt:
        crosscheck, fault = Crosscheck.DISAGREE, f"the engines disagree: {doubt}"
    except NoVerdict as limit:
        crosscheck, fault = Crosscheck.UNDECIDED, f"undecided: {limit}"
    return Verification(record, crosscheck, (shortened(fault),))


def verify_once(record: Record[Any, Any], budget: Budget | None = None) -> Verification:
    """`verify`, unless this very file has passed it before, with this very code."""
    if puzzle := cache.recall(record):
        return Verification(record, Crosscheck.AGREE, (), puzzle, (puzzle.solution,))
    result = verify(record, budget)
    if result.puzzle:
        cache.remember(result.puzzle)
    return result


def play_notes(*records: Record[Any, Any]) -> Iterator[str]:
    """A line for each file that has `play`, to say which position is its puzzle."""
    for record in (each for each in records if each.play):
        other = "`annotate --after-play` makes one of the position after"
        yield f"note: {record.file}: the puzzle is the position before `play`; {other}"


def require_agreement(crosscheck: Crosscheck, doubt: str) -> None:
    if crosscheck is not Crosscheck.AGREE:
        raise (_Disagreement if crosscheck is Crosscheck.DISAGREE else NoVerdict)(doubt)


def _verify(record: Record[Any, Any], budget: Budget) -> Verification:
    claims = read_claims(record)
    proof_game = record.notes["proof_game"].read(record.read_nested, None)
    record.notes.whole.report.raise_errors()
    solved = solve_or_hint(record, Engine.BOTH, 2, budget)
    require_agreement(solved.crosscheck, solved.doubt)
    faults = [
        *_solution_faults(record, claims, solved, budget),
        *_first(3, _try_faults(record, claims, budget)),
    ]
    if proof_game:
        faults += _first(
            1, (f"`proof_game`: {f}" for f in _proof_faults(proof_game, record, budget))
        )
    faults += _first(3, _expect_faults(record, budget))
    puzzle = None
    if solved.unique:
        study = composer_for(record.game.name).study(record.position, solved.solutions[0], budget)
        faults += [
            *_label_faults(claims, study),
            *_figure_faults(record, study),
            *id_faults(record, study),
        ]
        puzzle = None if faults else assemble(record, claims, solved.solutions[0], study)
    lines = tuple(map(shortened, faults))
    return Verification(record, Crosscheck.AGREE, lines, puzzle, solved.solutions)


def _first(count: int, faults: Iterable[str]) -> list[str]:
    """One slip can cause dozens of faults of a kind, so the rest are only counted."""
    found = list(faults)
    if len(found) > count:
        found[count - 1] = f"{shortened(found[count - 1], 180)} (and {len(found) - count:,} more)"
    return found[:count]


def _solution_faults(
    record: Record[Any, Any], claims: Claims, solved: Solved[Any], budget: Budget
) -> Iterator[str]:
    solver, position, claimed = solver_for(record.game.name), record.position, claims.solution
    others = [
        solution
        for solution in solved.solutions
        if claimed is None or not solver.same_answer(position, claimed, solution)
    ]
    why = None
    if claimed is not None and len(others) == len(solved.solutions):
        why = solver.refute(position, claimed, budget)
    if not solved.winnable:
        yield "the position has no solution"
        defaults = solving_defaults(record, (), Engine.BOTH, budget)
        yield from (default.text for default in defaults if default.decided)
    elif not solved.unique and claimed is not None and not why:
        yield f"not unique; a second solution is: {others[0]}"
    elif not solved.unique:
        yield f"not unique; one solution is: {others[0]}"
        yield f"a second solution is: {others[-1]}"
    if why:
        yield f"the claimed solution ({shortened(str(claimed), _MOVE_LENGTH)}) fails: {why}"
    if solved.unique and others and claimed is not None:
        yield f"the one solution is: {others[0]}"


def _try_faults(record: Record[Any, Any], claims: Claims, budget: Budget) -> Iterator[str]:
    for attempt in claims.tries:
        if why := composer_for(record.game.name).try_fault(record.position, attempt.move, budget):
            yield f"({shortened(str(attempt.move), _MOVE_LENGTH)}) is listed in `tries`, but {why}"


def _proof_faults(
    proof_game: Record[Any, Any], record: Record[Any, Any], budget: Budget
) -> Iterator[str]:
    if proof_game.game is not record.game:
        yield f"it is a game of {proof_game.game.name}"
        return
    reached = proof_game.position
    if proof_game.play:
        result = adjudicate(proof_game, Engine.BOTH, budget)
        require_agreement(result.crosscheck, f"on `proof_game`: {'; '.join(result.doubts)}")
        if illegal := result.ruling.illegal:
            yield f"step {illegal.step} is illegal: {illegal.reason} [{illegal.rule}]"
            return
        reached = result.ruling.position
    composer = composer_for(record.game.name)
    yield from composer.proof_game_faults(proof_game.position, reached, record.position)


def _expect_faults(record: Record[Any, Any], budget: Budget) -> Iterator[str]:
    expect = record.notes["expect"]
    # That the puzzle is winnable has just been proved, or reported as false.
    if expect.is_empty or expect.plain() == {"winnable": "true"}:
        return
    read_expectation(record)  # so that a slip in it is raised with its own line
    result = run_case(record, Engine.BOTH, budget)
    if result.status is Status.BAD_INPUT:
        raise expect.refusal(shortened("; ".join(result.messages)))
    require_agreement(result.crosscheck, "; ".join(result.messages))
    yield from (f"`expect`: {difference}" for difference in result.differences)


def _label_faults(claims: Claims, study: Study[Any]) -> Iterator[str]:
    if claims.difficulty not in (None, study.difficulty):
        yield f"`difficulty` is {claims.difficulty}, but the computed grade is {study.difficulty}"
    if unfounded := [theme for theme in claims.themes if theme not in study.themes]:
        computed = listed(study.themes) or "none"
        yield f"`themes` has {listed(unfounded)}, but the computed themes are {computed}"


def _figure_faults(record: Record[Any, Any], study: Study[Any]) -> Iterator[str]:
    table = record.notes["figures"]
    computed = [_cells(it.to_file()) for it in (study.figures, study.figures.former) if it]
    if not table.is_empty and _cells(table.plain()) not in computed:
        yield "`figures` is not the computed table; `annotate` writes it afresh"


def _cells(table: Any) -> Any:
    """The table with each cell's spacing evened out, and a blank one as empty text."""
    if isinstance(table, dict):
        return {key: _cells(part) for key, part in table.items()}
    return list(map(_cells, table)) if isinstance(table, list) else " ".join((table or "").split())
