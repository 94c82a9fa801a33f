"""Turning an author's position into a puzzle, or saying why it is not one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from puzzles.claims import assemble, read_claims
from puzzles.game import composer_for
from puzzles.puzzle import Puzzle, Try
from puzzles.revising import outdated_id, proof_after_play, replaced_claims, stale_proof_game
from puzzles.splicing import with_keys
from rules.reading.node import Fields
from rules.record import Record
from solver import crosscheck
from solver.budget import Budget
from solver.defaults import solving_defaults
from solver.explaining import solve_or_hint
from solver.solving import Engine, Solved
from solver.wording import shortened

_SOLUTIONS_SHOWN = 6
_COMPUTED = ("solution", "difficulty", "themes")
_WORDS = ("idea", "explanation", "hints")  # an author may rewrite these


@dataclass(frozen=True)
class Annotation:
    """It has a `puzzle` and its `text` only if both engines prove the position unique."""

    solved: Solved[Any]
    puzzle: Puzzle[Any] | None = None
    text: str = ""
    near_misses: tuple[Try[Any], ...] = ()
    contrast: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # on what was changed
    position_taken: str | None = None  # `before play` or `after play`, if the file has any

    def diagnosis(self) -> Iterator[str]:
        solutions = self.solved.solutions
        if not solutions:
            yield from ("The position has no solution.", *map(str, self.solved.defaults or ()))
            yield from ["The nearest misses:"] * bool(self.near_misses)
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
            "position_taken": self.position_taken,
        }


def annotate(
    record: Record[Any, Any], source: str, budget: Budget | None = None, after_play: bool = False
) -> Annotation:
    """`source` is the text of the record's file. Its comments, tries and own words are kept.

    With `after_play`, the position after `play` takes the place of the one before it, and each line
    that goes stays as a comment.
    """
    budget = budget or Budget()
    if not (after_play and record.play):
        result = _annotate(record, source, budget, {}, ())
        return replace(result, position_taken="before play" if record.play else None)
    after = crosscheck.after_play(record, Engine.BOTH, budget)
    old, new = record.game.write(record.position), record.game.write(after.position)
    changed = {k: v for k, v in new.items() if v != old.get(k) or record.notes[k].is_empty}
    if proof := proof_after_play(record, after):
        changed["proof_game"] = proof.to_data()
    outdated = (
        "play",
        "expect",
        "proof_game",
        *(key for key in record.game.keys if key not in new),
    )
    result = _annotate(
        after, source, budget, changed, [key for key in outdated if key in record.notes]
    )
    return replace(result, position_taken="after play")


def _annotate(
    record: Record[Any, Any],
    source: str,
    budget: Budget,
    changed: dict[str, Any],
    outdated: Sequence[str],
) -> Annotation:
    """`changed` and `outdated` are the keys that going past `play` sets and removes."""
    composer, position = composer_for(record.game.name), record.position
    # What was computed for an earlier state of the position need not even be readable now.
    claims = read_claims(_without(record, _COMPUTED))
    solved = solve_or_hint(record, Engine.BOTH, _SOLUTIONS_SHOWN, budget)
    if not solved.crosscheck.settled:
        return Annotation(solved)
    if not solved.winnable:
        near_misses = tuple(composer.near_misses(position, budget))
        solved = replace(solved, defaults=solving_defaults(record, (), Engine.BOTH, budget))
        return Annotation(solved, near_misses=near_misses)
    if not solved.unique:
        return Annotation(solved, contrast=tuple(composer.contrast(position, solved.solutions)))

    study = composer.study(position, solved.solutions[0], budget)
    faults = [(own, composer.try_fault(position, own.move, budget)) for own in claims.tries]
    sound = tuple(attempt for attempt, fault in faults if not fault)
    puzzle = assemble(record, replace(claims, tries=sound), solved.solutions[0], study)
    notes = puzzle.notes()
    own_words = [key for key in _WORDS if getattr(claims, key)]
    for key in own_words:
        del notes[key]
    if claims.tries and sound == claims.tries:
        del notes["tries"]
    remarks = list(replaced_claims(record, puzzle, budget))
    remarks += [
        shortened(f"dropped the try ({t.move}), since {why}", 250) for t, why in faults if why
    ]
    remarks += [
        f"kept the file's own {key}; remove `{key}` to have that worked out afresh"
        for key in own_words
        if getattr(claims, key) != getattr(study, key)
    ]
    if "expect" in outdated:
        remarks.append("took out `expect`, which is about the position before `play`")
    if proof_is_stale := not outdated and stale_proof_game(record):
        remarks.append("`proof_game` does not lead to this position; correct it or remove it")
    if why := outdated_id(record, study, proof_is_stale or bool(outdated)):
        remarks.append(f"dropped the id {puzzle.id}, since {why}")
    dropped = [*outdated, *["id"] * bool(why)]
    dropped += ["box"] * ("box" in record.notes)
    text = with_keys(
        source, record, _from_box(record) | changed | notes, dropped, keep_old=bool(outdated)
    )
    puzzle = replace(puzzle, record=_without(record, dropped))
    return Annotation(solved, puzzle, text, remarks=tuple(remarks))


def _from_box(record: Record[Any, Any]) -> dict[str, Any]:
    """The keys that spell out a box from outside the file, so that the file stands alone."""
    if record.box.name in ("", record.note("name")) and "box" not in record.notes:
        return {}
    written = record.game.write(record.position)
    return {key: written[key] for key in record.game.box_keys if key in written}


def _without(record: Record[Any, Any], keys: Sequence[str]) -> Record[Any, Any]:
    kept = {key: node for key, node in record.notes.items() if key not in keys}
    return replace(record, notes=Fields(record.notes.whole, kept))
