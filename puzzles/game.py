"""What generating, verifying and annotating need from a game, and where each game keeps it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from typing import Any, Generic, Protocol, cast

from puzzles.puzzle import Difficulty, Puzzle, Study, Try
from puzzles.recipe import Recipe
from rules.box import Box
from rules.english import listed
from rules.errors import BadInput
from rules.game import GAMES, P, S
from rules.reading.words import one_of
from solver.budget import Budget
from solver.solving import A

COMPOSERS = {"hanami": "puzzles.hanami.game", "hibachi": "puzzles.hibachi.game"}


@dataclass(frozen=True)
class Criteria:
    """What the user asks of every puzzle. None leaves the choice to the composer."""

    players: int | None = None
    difficulty: Difficulty | None = None
    theme: str | None = None
    box: Box | None = field(default=None, hash=False)  # None: ours


@dataclass(frozen=True)
class Candidate(Generic[P, S]):
    """A position that the search holds to be unique, and the game that leads to it."""

    position: P
    start: P
    play: tuple[S, ...]
    title: str


class Composer(Protocol[P, S, A]):
    """A game with puzzles has one of these, named `COMPOSER`.

    Every method gives the same result for the same arguments, whatever the clock or hash seed.
    """

    @property
    def themes(self) -> Mapping[str, str]:
        """Each theme's id, and a sentence that says what it is."""

    @property
    def theme_editions(self) -> Mapping[str, str]:
        """The edition that a theme needs, for each that the default one lacks."""

    def candidates(
        self, criteria: Criteria, index: int, random: Random, recipe: Recipe
    ) -> Iterator[Candidate[P, S] | str]:
        """Positions that should pass the gate, and the cause of each rejection on the way.

        The caller takes the first that both engines verify. `index` is the puzzle's place in
        its run, by which the composer spreads grades, themes and player counts. The iterator
        ends after a bounded, counted effort of a few seconds.
        """

    def study(self, position: P, solution: A, budget: Budget) -> Study[A]:
        """For any unique position, an author's included."""

    def gate(self, puzzle: Puzzle[A], recipe: Recipe) -> str | None:
        """Why a verified puzzle is not good enough to keep, in a few fixed words, or None."""

    def fingerprints(self, puzzle: Puzzle[A], recipe: Recipe) -> Sequence[str]:
        """Its idea and local position. Two puzzles that share any of these are near-copies."""

    def proof_game_faults(self, start: P, reached: P, position: P) -> Sequence[str]:
        """Why `start` is no real set-up, or `reached`, as the reader sees it, is not `position`."""

    def try_fault(self, position: P, move: A, budget: Budget) -> str | None:
        """Why a move is no try, as a clause such as "it wins", or None if it does fail."""

    def near_misses(self, position: P, budget: Budget) -> Sequence[Try[A]]:
        """For a position with no solution: the few moves that come closest."""

    def contrast(self, position: P, solutions: Sequence[A]) -> Sequence[str]:
        """For a position with several solutions: lines that say how they differ."""


def puzzle_game(typed: str) -> str:
    """The name of the game typed. Raises `BadInput` if it is unknown, or has no composer."""
    if (game := one_of("game", typed, GAMES)) not in COMPOSERS:
        raise BadInput(f"{game} has no puzzles; {listed(COMPOSERS)} do")
    return game


def composer_for(game: str) -> Composer[Any, Any, Any]:
    return cast(Composer[Any, Any, Any], import_module(COMPOSERS[puzzle_game(game)]).COMPOSER)
