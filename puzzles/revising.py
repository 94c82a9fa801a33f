"""What a file says that is no longer true once it has been annotated."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from puzzles.claims import read_answer
from puzzles.game import composer_for
from puzzles.identity import id_faults, is_generated
from puzzles.puzzle import Puzzle, Study
from rules.english import listed, quoted
from rules.errors import BadInput
from rules.reading.node import Node
from rules.reading.words import one_of
from rules.record import Record
from solver.budget import Budget
from solver.game import solver_for
from solver.wording import shortened

T = TypeVar("T")


def _if_readable(node: Node, reader: Callable[[Node], T]) -> T | None:
    """What was written for an earlier state of the position need not be readable now."""
    try:
        value = node.read(reader, None)
        node.report.raise_errors()
    except BadInput:
        return None
    return value


def replaced_claims(record: Record[Any, Any], puzzle: Puzzle[Any], budget: Budget) -> Iterator[str]:
    """A remark for each of the file's solution, grade and themes that was wrong."""
    notes, solver = record.notes, solver_for(record.game.name)
    if not notes["solution"].is_empty:
        claimed = _if_readable(notes["solution"], lambda node: read_answer(node, record))
        if claimed is None:
            yield "replaced the solution, since it cannot be read as a move in this position"
        elif not solver.same_answer(record.position, claimed, puzzle.solution):
            why = solver.refute(record.position, claimed, budget) or "it is not the one solution"
            move = shortened(str(claimed), 60)
            yield shortened(f"replaced the solution ({move}), which fails: {why}")
    grade = _if_readable(notes["difficulty"], Node.text)
    if grade and not _among(grade, (puzzle.difficulty,)):
        yield f"replaced the difficulty {quoted(grade)}; the computed grade is {puzzle.difficulty}"
    themes = _if_readable(notes["themes"], lambda node: node.each(str)) or []
    if unfounded := [quoted(theme) for theme in themes if not _among(theme, puzzle.themes)]:
        yield f"dropped {listed(unfounded)} from the themes, which are computed"


def _among(typed: str, known: tuple[str, ...]) -> bool:
    try:
        one_of("word", typed, known)
    except BadInput:
        return False
    return True


def stale_proof_game(record: Record[Any, Any]) -> bool:
    """Whether the file has a proof game that ends elsewhere. One engine is enough to tell."""
    node = record.notes["proof_game"]
    return not node.is_empty and not _leads_to(_if_readable(node, record.read_nested), record)


def proof_after_play(before: Record[Any, Any], after: Record[Any, Any]) -> Record[Any, Any] | None:
    """A proof game for the position after `play`: the file's own, played on, or the file itself."""
    proofs = [before]
    if (
        own := _if_readable(before.notes["proof_game"], before.read_nested)
    ) and own.game is before.game:
        proofs.insert(0, replace(own, play=own.play + before.play))
    return next((proof for proof in proofs if _leads_to(proof, after)), None)


def _leads_to(proof: Record[Any, Any] | None, record: Record[Any, Any]) -> bool:
    if proof is None or proof.game is not record.game:
        return False
    with suppress(BadInput):
        ruling = proof.game.adjudicate(proof.position, proof.play)
        reached = ruling.position if proof.play else proof.position
        faults = composer_for(record.game.name).proof_game_faults
        return ruling.legal and not faults(proof.position, reached, record.position)
    return False


def outdated_id(record: Record[Any, Any], study: Study[Any], proof_is_stale: bool) -> str | None:
    """Why a generated id would not make this puzzle again, as far as shows without making it."""
    if not is_generated(record.note("id")):
        return None
    if proof_is_stale:
        return "it would not make this position again"
    if record.notes["proof_game"].is_empty:
        return "the file lacks the `proof_game` that it was generated with"
    return next(id_faults(record, study), None)
