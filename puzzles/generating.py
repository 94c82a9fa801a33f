"""Making puzzles: compose, prove, gate, and count the rejections."""

import itertools
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from puzzles import cache
from puzzles.game import Candidate, Criteria, composer_for, puzzle_game
from puzzles.identity import Task, checked_criteria
from puzzles.puzzle import Puzzle
from puzzles.recipe import LATEST, recipe_numbered
from puzzles.verifying import verify
from puzzles.workers import in_order
from rules.boxes import Boxes
from rules.english import counted
from rules.errors import BadInput, NoVerdict
from rules.game import game_named
from rules.record import Record, file_data, loads
from solver.solving import Crosscheck

NEAR_COPY = "a near-copy of an earlier puzzle"
UNCONFIRMED = "not confirmed by Z3 in its budget"
_FAILURES_IN_A_ROW = 6
_NEAR_COPIES_IN_A_ROW = 40


class Generated(NamedTuple):
    puzzle: Puzzle[Any]
    text: str  # its file


@dataclass(frozen=True)
class _TaskResult:
    """What a task gives, in values that can pass between processes."""

    rejections: Counter[str]
    id: str = ""
    text: str = ""
    entry: str = ""
    fingerprints: tuple[str, ...] = ()

    def generated(self) -> Generated:
        puzzle = cache.from_entry(self.entry, loads(self.text, f"{self.id}.yaml"))
        cache.remember(puzzle)
        return Generated(puzzle, self.text)


@dataclass
class Run:
    """Iterate to make the puzzles. `rejections` and `shortfall` fill in as that goes."""

    first: Task
    count: int
    jobs: int = 1
    rejections: Counter[str] = field(default_factory=Counter)
    shortfall: str = ""  # why there are fewer than `count`, if there are
    seen: set[str] = field(default_factory=set)  # fingerprints; runs that share it do not repeat

    def __iter__(self) -> Iterator[Generated]:
        tasks = (replace(self.first, index=i) for i in itertools.count(self.first.index))
        made = failures = copies = 0
        if self.count < 1:
            return
        with closing(in_order(_make, tasks, self.jobs)) as outcomes:
            for outcome in outcomes:
                self.rejections += outcome.rejections
                if not outcome.text:
                    failures += 1
                elif self.seen.intersection(outcome.fingerprints):
                    self.rejections[NEAR_COPY] += 1
                    copies += 1
                else:
                    self.seen.update(outcome.fingerprints)
                    made, failures, copies = made + 1, 0, 0
                    yield outcome.generated()
                if made == self.count:
                    return
                if failures == _FAILURES_IN_A_ROW or copies == _NEAR_COPIES_IN_A_ROW:
                    self.shortfall = self._why_short(made, failures + copies)
                    return

    def _why_short(self, made: int, fruitless: int) -> str:
        causes = [cause for cause, _ in self.rejections.most_common(2)]
        return (
            f"made {made} of {counted(self.count, 'puzzle')}, then stopped after {fruitless} "
            f"searches in a row gave nothing new; the commonest causes: {'; '.join(causes)}"
        )


def generate(
    game: str,
    count: int,
    seed: int = 0,
    *,
    players: int | None = None,
    difficulty: str | None = None,
    theme: str | None = None,
    box: Boxes = None,
    edition: str | None = None,
    start: int = 0,
    jobs: int = 1,
    recipe: int = LATEST.number,
) -> Run:
    """Proved puzzles, from index `start` on. An index that yields nothing new is passed over."""
    game = puzzle_game(game)
    if min(seed, start) < 0 or jobs < 1:
        raise BadInput("`seed` and `start` cannot be negative, and `jobs` must be at least 1")
    if edition and not game_named(game).editions:
        raise BadInput(f"{game} has only one edition; leave out --edition")
    criteria = checked_criteria(game, players, difficulty, theme, box, edition)
    return Run(Task(game, seed, start, criteria, recipe_numbered(recipe)), count, jobs)


def regenerate(puzzle_id: str, box: Boxes = None) -> Generated:
    """Make a generated puzzle again from its id, and the box that the id names, if any."""
    outcome = _make(Task.from_id(puzzle_id, box))
    if not outcome.text:
        raise BadInput(f"no puzzle has the id {puzzle_id}")
    return outcome.generated()


def _make(task: Task) -> _TaskResult:
    composer = composer_for(task.game)
    rejections: Counter[str] = Counter()
    for candidate in composer.candidates(task.criteria, task.index, Random(task.id), task.recipe):
        result = candidate if isinstance(candidate, str) else _prove(task, candidate)
        if isinstance(result, str):
            rejections[result] += 1
            continue
        puzzle, text = result
        prints = tuple(composer.fingerprints(puzzle, task.recipe))
        if task.recipe.varied:
            prints += (f"title {puzzle.title}",)
        return _TaskResult(rejections, task.id, text, cache.to_entry(puzzle), prints)
    return _TaskResult(rejections)


def _prove(task: Task, candidate: Candidate[Any, Any]) -> Generated | str:
    """The finished puzzle, or the cause of its rejection. What is proved is the file's text."""
    game = game_named(task.game)
    bare: Record[Any, Any] = Record(game, candidate.position)
    heading = {"title": candidate.title, "id": task.id}
    proof_game = file_data(game, candidate.start, candidate.play)
    # Without its id, so that unmet criteria are counted under their own cause.
    result = verify(loads(bare.to_yaml(title=candidate.title, proof_game=proof_game), task.id))
    if result.crosscheck is Crosscheck.DISAGREE:
        from solver.disagreement import save_evidence

        path = save_evidence("disagreement", bare.to_yaml(**heading, proof_game=proof_game))
        raise NoVerdict(f"{result.faults[0]}; the position is saved as {path}")
    if result.puzzle is None:
        return "fails verify" if result.crosscheck.settled else UNCONFIRMED
    puzzle = result.puzzle
    if cause := _unmet(task.criteria, puzzle) or composer_for(task.game).gate(puzzle, task.recipe):
        return cause
    return Generated(puzzle, bare.to_yaml(**heading, **puzzle.notes(), proof_game=proof_game))


def _unmet(criteria: Criteria, puzzle: Puzzle[Any]) -> str | None:
    record = puzzle.record
    if criteria.players not in (None, len(record.game.players(record.position))):
        return "not the number of players asked for"
    if criteria.difficulty not in (None, puzzle.difficulty):
        return "not the grade asked for"
    return "not the theme asked for" if criteria.theme not in (None, *puzzle.themes) else None
