"""What a puzzle's file says about itself."""

from dataclasses import dataclass
from typing import Any

from puzzles.game import composer_for
from puzzles.puzzle import Difficulty, Puzzle, Study, Try
from rules.reading.node import Node
from rules.reading.words import one_of
from rules.record import Record
from solver.game import solver_for


@dataclass(frozen=True)
class Claims:
    """None, or nothing, where the file makes no claim."""

    solution: Any
    difficulty: Difficulty | None
    themes: tuple[str, ...]
    tries: tuple[Try[Any], ...]
    hints: tuple[str, ...]
    idea: str
    explanation: tuple[str, ...]


def read_claims(record: Record[Any, Any]) -> Claims:
    notes = record.notes
    themes = composer_for(record.game.name).themes
    claims = Claims(
        solution=notes["solution"].read(lambda node: read_answer(node, record), None),
        difficulty=notes["difficulty"].read(
            lambda node: Difficulty(one_of("difficulty", node.text(), Difficulty)), None
        ),
        themes=tuple(notes["themes"].each(lambda theme: one_of("theme", theme, themes))),
        tries=read_tries(notes["tries"], record),
        hints=tuple(hint.read(Node.text, "") for hint in notes["hints"].items()),
        idea=notes["idea"].read(Node.text, ""),
        explanation=tuple(part.read(Node.text, "") for part in notes["explanation"].items()),
    )
    notes.whole.report.raise_errors()
    return claims


def read_answer(node: Node, record: Record[Any, Any]) -> Any:
    return solver_for(record.game.name).read_answer(node, record.position)


def read_tries(node: Node, record: Record[Any, Any]) -> tuple[Try[Any], ...]:
    tries = []
    for item in node.items():
        with item.checked():
            fields = item.fields(("move", "reason"))
            if item.is_mapping:
                fields.require("move", "reason")
            if not fields["move"].is_empty:
                reason = fields["reason"].read(Node.text, "")
                tries.append(Try(read_answer(fields["move"], record), reason))
    return tuple(tries)


def assemble(
    record: Record[Any, Any], claims: Claims, solution: Any, study: Study[Any]
) -> Puzzle[Any]:
    own_reasoning = record.note("reasoning")
    explanation = claims.explanation or study.explanation
    return Puzzle(
        record=record,
        solution=solution,
        difficulty=study.difficulty,
        themes=study.themes,
        tries=claims.tries or study.tries,
        hints=claims.hints or study.hints,
        reasoning=(own_reasoning,) if own_reasoning else explanation,
        question=study.question,
        lines=study.lines,
        idea=claims.idea or study.idea,
        explanation=explanation,
        figures=study.figures,
    )
