"""Checking all that a puzzle's file claims."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from puzzles import cache
from puzzles.claims import Claims, assemble, read_claims
from puzzles.game import composer_for
from puzzles.identity import id_faults
from puzzles.puzzle import Puzzle, Study
from rules.errors import NoVerdict
from rules.reading.words import listed
from rules.record import Record, read_record
from solver.budget import Budget
from solver.check.expectation import read_expectation
from solver.check.running import Status, run_case
from solver.crosscheck import adjudicate, solve
from solver.game import solver_for
from solver.solving import Crosscheck, Engine, Solved


@dataclass(frozen=True)
class Verification:
    record: Record[Any, Any]
    crosscheck: Crosscheck
    faults: tuple[str, ...] = ()  # what is wrong, or why there is no verdict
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
            "crosscheck": self.crosscheck.value,
        }


class _Disagreement(NoVerdict):
    pass


def verify(record: Record[Any, Any], budget: Budget | None = None) -> Verification:
    """Prove a position unique on both engines, and check each claim that its file makes.

    Raises `BadInput`. A limit reached is no error: see `crosscheck`.
    """
    try:
        return _verify(record, budget or Budget())
    except _Disagreement as doubt:
        return Verification(record, Crosscheck.DISAGREE, (f"the engines disagree: {doubt}",))
    except NoVerdict as limit:
        return Verification(record, Crosscheck.UNDECIDED, (f"undecided: {limit}",))


def verify_once(record: Record[Any, Any], budget: Budget | None = None) -> Verification:
    """`verify`, unless this very file has passed it before, with this very code."""
    if puzzle := cache.recall(record):
        return Verification(record, Crosscheck.AGREE, (), puzzle, (puzzle.solution,))
    result = verify(record, budget)
    if result.puzzle:
        cache.remember(result.puzzle)
    return result


def require_agreement(crosscheck: Crosscheck, doubt: str) -> None:
    if crosscheck is not Crosscheck.AGREE:
        raise (_Disagreement if crosscheck is Crosscheck.DISAGREE else NoVerdict)(doubt)


def _verify(record: Record[Any, Any], budget: Budget) -> Verification:
    claims = read_claims(record)
    proof_game = record.notes["proof_game"].read(read_record, None)
    record.notes.whole.report.raise_errors()
    solved = solve(record, Engine.BOTH, 2, budget)
    require_agreement(solved.crosscheck, solved.doubt)
    faults = [
        *_solution_faults(record, claims, solved, budget),
        *_try_faults(record, claims, budget),
    ]
    if proof_game:
        faults += (f"`proof_game`: {fault}" for fault in _proof_faults(proof_game, record, budget))
    faults += _expect_faults(record, budget)
    puzzle = None
    if solved.unique:
        study = composer_for(record.game.name).study(record.position, solved.solutions[0], budget)
        faults += [*_label_faults(claims, study), *id_faults(record, study)]
        puzzle = None if faults else assemble(record, claims, solved.solutions[0], study)
    return Verification(record, Crosscheck.AGREE, tuple(faults), puzzle, solved.solutions)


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
    if why:
        yield f"the claimed solution ({claimed}) fails: {why}"
    if not solved.winnable:
        yield "the position has no solution"
    elif solved.unique and others and claimed is not None:
        yield f"the one solution is: {others[0]}"
    elif not solved.unique and claimed is not None and not why:
        yield f"not unique; a second solution is: {others[0]}"
    elif not solved.unique:
        yield f"not unique; one solution is: {others[0]}"
        yield f"a second solution is: {others[-1]}"


def _try_faults(record: Record[Any, Any], claims: Claims, budget: Budget) -> Iterator[str]:
    for attempt in claims.tries:
        if why := composer_for(record.game.name).try_fault(record.position, attempt.move, budget):
            yield f"({attempt.move}) is listed in `tries`, but {why}"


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
        raise expect.refusal("; ".join(result.messages))
    require_agreement(result.crosscheck, "; ".join(result.messages))
    yield from (f"`expect`: {difference}" for difference in result.differences)


def _label_faults(claims: Claims, study: Study[Any]) -> Iterator[str]:
    if claims.difficulty not in (None, study.difficulty):
        yield f"`difficulty` is {claims.difficulty}, but the computed grade is {study.difficulty}"
    if unfounded := [theme for theme in claims.themes if theme not in study.themes]:
        computed = listed(study.themes) or "none"
        yield f"`themes` has {listed(unfounded)}, but the computed themes are {computed}"
