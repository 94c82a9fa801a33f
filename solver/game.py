"""What the rest of gyoji needs from a game's solvers, and where each game keeps them."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast

from rules.errors import BadInput
from rules.reading.node import Node
from rules.ruling import Ruling
from solver.budget import Budget
from solver.proof import Proof
from solver.solving import A, Engine, Solved

if TYPE_CHECKING:
    from solver.alternatives import GameDefaults
    from solver.analysing import Analyst

P = TypeVar("P")
S = TypeVar("S")

_CANNOT_SOLVE = 'this game can be ruled on, but has no solver for "win this turn"'


class GameSolver(Protocol[P, S, A]):
    """Each game's `game` module has one of these, named `SOLVER`.

    A subclass needs only `rule`. Without the rest, it refuses to solve and has no proofs.

    Its methods import what they need when called, so that a ruling does not load the search, and
    `--engine rules` does not load Z3.
    """

    def rule(self, position: P, play: Sequence[S], budget: Budget) -> Ruling[P]:
        """Z3's own ruling, proved to be the only one possible. It may raise `NoVerdict`."""

    def solve(self, position: P, engine: Engine, limit: int | None, budget: Budget) -> Solved[A]:
        """The first `limit` solutions in a fixed order.

        Raises `BadInput` if the position is not one to solve, and `NoVerdict` if the search
        runs out of time. If only Z3 runs out, the search's answer comes back as undecided.
        """
        raise BadInput(_CANNOT_SOLVE)

    def explained(
        self, position: P, solved: Solved[A], engine: Engine, budget: Budget
    ) -> Solved[A]:
        """`solved`, with any reasons that only a reader needs and that `solve` left out.

        Both referees replay the lines of play that are told.
        """
        return solved

    @property
    def defaults(self) -> "GameDefaults | None":
        """The other values to try for keys that a file leaves out."""
        return None

    def read_answer(self, node: Node, position: P) -> A:
        """A `solution`, in the form of either `Answer.to_file` or `Answer.to_json`."""
        raise BadInput(_CANNOT_SOLVE)

    def extra_readers(self, position: P) -> Mapping[str, Callable[[Node], Any]]:
        """For `expect`, a reader of each key that only this game's `solve` gives."""
        return {}

    def same_answer(self, position: P, claimed: A, solution: A) -> bool:
        """Whether a claim is this solution, however it is ordered or spelt."""
        raise BadInput(_CANNOT_SOLVE)

    def refute(self, position: P, claimed: A, budget: Budget) -> str | None:
        """Why a claim is no solution, in a sentence or two for a reader, or None if it is one."""
        raise BadInput(_CANNOT_SOLVE)

    def analyst(self) -> "Analyst[P, S]":
        """The game's side of `analyse` and `review`."""
        raise BadInput("this game can be ruled on, but has no analysis")

    def in_hindsight(self, position: P, later: Sequence[S], budget: Budget) -> P:
        """The position with the mover's hand filled in, if it is hidden and `later` settles it."""
        return position

    def proofs(self, full: bool, box: Any = None) -> Sequence[Proof]:
        """The proofs, with the values of the game's box, or else of ours, where they need any."""
        return ()

    def reading_example(self, option: str, budget: Budget) -> tuple[P, tuple[S, ...]]:
        """A small game, found by Z3, that the values of an option rule differently."""
        raise BadInput(f"this game has no example for `{option}`")


def solver_for(game: str) -> GameSolver[Any, Any, Any]:
    return cast(GameSolver[Any, Any, Any], import_module(f"solver.{game}.game").SOLVER)
