"""Turning an author's position into a puzzle, or saying why it is not one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from puzzles.claims import assemble, read_claims
from puzzles.game import composer_for
from puzzles.puzzle import Puzzle, Try
from puzzles.revising import outdated_id, replaced_claims, stale_proof_game
from puzzles.splicing import with_keys
from rules.reading.node import Fields
from rules.record import Record
from solver.budget import Budget
from solver.crosscheck import solve
from solver.solving import Engine, Solved

_SOLUTIONS_SHOWN = 6
_COMPUTED = ("solution", "difficulty", "themes")


@dataclass(frozen=True)
class Annotation:
    """It has a `puzzle` and its `text` only if both engines prove the position unique."""

    solved: Solved[Any]
    puzzle: Puzzle[Any] | None = None
    text: str = ""
    near_misses: tuple[Try[Any], ...] = ()
    contrast: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # on what was changed

    def diagnosis(self) -> Iterator[str]:
        solutions = self.solved.solutions
        if not solutions:
            yield "The position has no solution." + " The nearest misses:" * bool(self.near_misses)
            for miss in self.near_misses:
                yield from (f"  {miss.move}", f"    {miss.reason}")
            return
        amount = len(solutions) if self.solved.complete else f"more than {len(solutions)}"
        yield f"The position has {amount} solutions, and a puzzle needs exactly one:"
        yield from (f"{number:>3}. {solution}" for number, solution in enumerate(solutions, 1))
        yield from self.contrast

    def to_json(self) -> dict[str, Any]:
        return {
            "unique": self.puzzle is not None,
            **self.solved.to_json(),
            **(self.puzzle.notes() | {"text": self.text} if self.puzzle else {}),
            "near_misses": [miss.to_file() for miss in self.near_misses],
            "contrast": list(self.contrast),
        }


def annotate(record: Record[Any, Any], source: str, budget: Budget | None = None) -> Annotation:
    """`source` is the text of the record's file. Its comments, tries and hints are kept."""
    budget = budget or Budget()
    composer, position = composer_for(record.game.name), record.position
    # What was computed for an earlier state of the position need not even be readable now.
    kept = Fields(record.notes.whole, {k: v for k, v in record.notes.items() if k not in _COMPUTED})
    claims = read_claims(replace(record, notes=kept))
    solved = solve(record, Engine.BOTH, _SOLUTIONS_SHOWN, budget)
    if not solved.crosscheck.settled:
        return Annotation(solved)
    if not solved.winnable:
        return Annotation(solved, near_misses=tuple(composer.near_misses(position, budget)))
    if not solved.unique:
        return Annotation(solved, contrast=tuple(composer.contrast(position, solved.solutions)))

    study = composer.study(position, solved.solutions[0], budget)
    faults = [(own, composer.try_fault(position, own.move, budget)) for own in claims.tries]
    sound = tuple(attempt for attempt, fault in faults if not fault)
    puzzle = assemble(record, replace(claims, tries=sound), solved.solutions[0], study)
    notes = puzzle.notes()
    if claims.hints:
        del notes["hints"]
    if claims.tries and sound == claims.tries:
        del notes["tries"]
    remarks = list(replaced_claims(record, puzzle, budget))
    remarks += [f"dropped the try ({t.move}), since {fault}" for t, fault in faults if fault]
    if claims.hints:
        remarks.append("kept the file's own hints; remove `hints` to have them worked out afresh")
    if proof_is_stale := stale_proof_game(record):
        remarks.append("`proof_game` does not lead to this position; correct it or remove it")
    if outdated := outdated_id(record, study, proof_is_stale):
        remarks.append(f"dropped the id {puzzle.id}, since {outdated}")
        others = Fields(record.notes.whole, {k: v for k, v in record.notes.items() if k != "id"})
        puzzle = replace(puzzle, record=replace(record, notes=others))
    text = with_keys(source, record, notes, dropped=["id"] if outdated else [])
    return Annotation(solved, puzzle, text, remarks=tuple(remarks))
