"""From an outline to a book: verify the author's puzzles, and generate the others."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from puzzles.book.model import Book, Chapter, chapters_by_difficulty
from puzzles.book.outline import Outline, Part, Source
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
    """The book that `outline` describes, with its files verified and its other puzzles generated.

    Raises `Refused`, before any puzzle is generated, if a file fails `verify`. Each file gets its
    own `budget`, and `advance` is called once for each puzzle.
    """
    records = [source for source in outline.sources if isinstance(source, Record)]
    verified = _verified(records, budget, advance)
    next_index: dict[Task, int] = {}  # a second batch of one kind goes on where the first stopped
    fingerprints: set[str] = set()  # so that one batch does not repeat another

    def puzzles_of(source: Source) -> Iterator[Puzzle[Any]]:
        if isinstance(source, Record):
            yield verified[source.file]
        elif isinstance(source, Task):
            yield regenerate(source.id, source.criteria.box).puzzle
            advance()
        else:
            own_seed = seed if source.seed is None else source.seed
            kind = Task(source.game, own_seed, 0, source.criteria, source.recipe)
            run = Run(replace(kind, index=next_index.get(kind, 0)), source.count, jobs)
            if source.recipe.varied:
                run.seen = fingerprints
            for puzzle, _ in run:
                next_index[kind] = Task.from_id(puzzle.id, source.criteria.box).index + 1
                yield puzzle
                advance()
            if run.shortfall:
                raise NoVerdict(f"{source.game}: {run.shortfall}")

    chapters: list[Chapter] = []
    graded: list[Puzzle[Any]] = []
    seen: set[str] = set()  # a file that is named again, even through its folder, is left out
    for part in outline.parts:
        puzzles = [] if part.title else graded
        for puzzle in chain.from_iterable(map(puzzles_of, part.sources)):
            if (name := os.path.realpath(puzzle.record.file)) not in seen:
                seen.add(name)
                puzzles.append(puzzle)
        if part.title:
            chapters.append(_chapter(part, puzzles))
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
