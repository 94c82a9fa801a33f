"""Remembering which files have passed `verify`, so that a book need not prove them again.

An entry is keyed by all that the file says and by the installed code, so a change to either
means a fresh proof. The cache is only ever a saving: any trouble with it is a miss.
"""

import hashlib
import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from puzzles.claims import read_answer, read_tries
from puzzles.puzzle import Difficulty, Figures, Puzzle
from rules.errors import BadInput
from rules.reading.document import parse_document
from rules.record import Record
from rules.writing import write_atomically


@cache
def _code_stamp() -> str:
    root = Path(__file__).parent.parent
    sources = [
        file
        for package in ("rules", "solver", "puzzles")
        for pattern in ("*.py", "data/*.yaml")
        for file in sorted((root / package).rglob(pattern))
    ]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()


def _entry(record: Record[Any, Any]) -> Path:
    folder = user_cache_path("gyoji", appauthor=False) / "verified"
    # `to_data` brings in the boards and tables that the file only names.
    content = json.dumps([_code_stamp(), record.notes.whole.plain(), record.to_data()])
    return folder / f"{hashlib.sha256(content.encode()).hexdigest()}.json"


def to_entry(puzzle: Puzzle[Any]) -> str:
    words = {"reasoning": puzzle.reasoning, "question": puzzle.question, "lines": puzzle.lines}
    return json.dumps(puzzle.notes() | words)


def from_entry(text: str, record: Record[Any, Any]) -> Puzzle[Any]:
    data = json.loads(text)
    moves = {key: data[key] for key in ("solution", "tries")}  # only these need the slow reader
    fields, figures = parse_document(json.dumps(moves)).fields(moves), data["figures"]
    puzzle = Puzzle(
        record=record,
        solution=read_answer(fields["solution"], record),
        difficulty=Difficulty(data["difficulty"]),
        themes=tuple(data["themes"]),
        tries=read_tries(fields["tries"], record),
        hints=tuple(data["hints"]),
        reasoning=tuple(data["reasoning"]),
        question=data["question"],
        lines=tuple(data["lines"]),
        idea=data["idea"],
        explanation=tuple(data["explanation"]),
        figures=Figures(tuple(figures["header"]), tuple(map(tuple, figures["rows"]))),
    )
    fields.whole.report.raise_errors()
    return puzzle


def remember(puzzle: Puzzle[Any]) -> None:
    with suppress(OSError):
        write_atomically(_entry(puzzle.record), to_entry(puzzle))


def recall(record: Record[Any, Any]) -> Puzzle[Any] | None:
    with suppress(OSError, BadInput, ValueError, KeyError, TypeError):
        return from_entry(_entry(record).read_text("utf-8"), record)
    return None
