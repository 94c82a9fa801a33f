"""From an outline to a book: verify the author's puzzles, and generate the others."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from puzzles.book.model import Book, Chapter, chapters_by_difficulty
from puzzles.book.outline import Commission, Outline, Part, Source
from puzzles.generating import Run, regenerate
from puzzles.identity import Task
from puzzles.puzzle import Difficulty, Puzzle
from puzzles.verifying import Verification, verify_once
from rules.errors import BadInput, NoVerdict, Problem
from rules.record import Record
from solver.budget import Budget


class Refused(Exception):
    """Some puzzles did not pass `verify`, so there is no book."""

    def __init__(self, failures: Sequence[Verification]) -> None:
        super().__init__("; ".join(f"{f.record.file}: {', '.join(f.faults)}" for f in failures))
        self.failures = failures


def gather(
    outline: Outline,
    seed: int = 0,
    jobs: int = 1,
    budget: Callable[[], Budget] = Budget.of,
    advance: Callable[[], None] = lambda: None,
) -> Book:
    """Raises `Refused`, before any puzzle is generated, if one of the files fails `verify`.

    Each file gets its own `budget`, and `advance` is called once for each puzzle.
    """
    records = [source for source in outline.sources if isinstance(source, Record)]
    workshop = _Workshop(_verified(records, budget, advance), seed, jobs, advance)
    chapters: list[Chapter] = []
    graded: list[Puzzle[Any]] = []
    for part in outline.parts:
        puzzles = [puzzle for source in part.sources for puzzle in workshop.new_puzzles(source)]
        if part.title:
            chapters.append(_chapter(part, puzzles))
        else:
            graded += puzzles
    return replace(outline.book, chapters=[*chapters, *chapters_by_difficulty(graded)])


def _chapter(part: Part, puzzles: list[Puzzle[Any]]) -> Chapter:
    if part.by_difficulty:
        puzzles = sorted(puzzles, key=lambda puzzle: list(Difficulty).index(puzzle.difficulty))
    return Chapter(part.title, puzzles, part.introduction)


def _verified(
    records: Sequence[Record[Any, Any]], budget: Callable[[], Budget], advance: Callable[[], None]
) -> dict[str, Puzzle[Any]]:
    results: list[Verification] = []
    problems: list[Problem] = []
    for record in records:
        try:
            results.append(verify_once(record, budget()))
        except BadInput as bad:
            problems += record.placed(bad).problems
        advance()
    if problems:
        raise BadInput(problems)
    if failures := [result for result in results if not result.verified]:
        raise Refused(failures)
    return {result.record.file: result.puzzle for result in results if result.puzzle}


class _Workshop:
    """Gives each puzzle once: a file that is named again, even through its folder, is left out."""

    def __init__(
        self, verified: dict[str, Puzzle[Any]], seed: int, jobs: int, advance: Callable[[], None]
    ) -> None:
        self.verified = verified
        self.seed = seed
        self.jobs = jobs
        self.advance = advance
        self.given: set[str] = set()
        self.next_index: dict[Task, int] = {}

    def new_puzzles(self, source: Source) -> Iterator[Puzzle[Any]]:
        for puzzle in self._puzzles(source):
            name = os.path.realpath(puzzle.record.file)
            if name not in self.given:
                self.given.add(name)
                yield puzzle

    def _puzzles(self, source: Source) -> Iterator[Puzzle[Any]]:
        if isinstance(source, Record):
            yield self.verified[source.file]
        elif isinstance(source, Task):
            yield regenerate(source.id).puzzle
            self.advance()
        else:
            yield from self._generated(source)

    def _generated(self, order: Commission) -> Iterator[Puzzle[Any]]:
        """A second commission of the same kind goes on where the first one stopped."""
        kind = Task(order.game, self.seed if order.seed is None else order.seed, 0, order.wish)
        run = Run(replace(kind, index=self.next_index.get(kind, 0)), order.count, self.jobs)
        for puzzle, _ in run:
            self.next_index[kind] = Task.from_id(puzzle.id).index + 1
            yield puzzle
            self.advance()
        if run.shortfall:
            raise NoVerdict(f"{order.game}: {run.shortfall}")
