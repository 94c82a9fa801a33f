"""What an export needs from a game, beyond `Game.export`."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any, Protocol, TypeVar, cast

from rules.catalogue import Basis
from rules.ruling import Award
from solver.solving import Answer, Solved

P = TypeVar("P")
S_contra = TypeVar("S_contra", contravariant=True)
A_contra = TypeVar("A_contra", bound=Answer, contravariant=True)


class GameExporter(Protocol[P, S_contra, A_contra]):
    """Each game's `export` module has one of these, named `EXPORTER`."""

    def with_hands_listed(self, position: P, play: Sequence[S_contra]) -> Iterator[P]:
        """The position with every hand listed, in each way to try, the likeliest first."""

    def award(self, award: Award) -> dict[str, Any]: ...

    def question(self, position: P) -> dict[str, Any]:
        """What "win this turn" asks, beyond the position."""

    def solution(self, solution: A_contra) -> dict[str, Any]: ...

    def rests_on(self, position: P, solved: Solved[A_contra]) -> Iterator[Basis]:
        """What a list of solutions rests on, other than the told rules."""


def exporter_for(game: str) -> GameExporter[Any, Any, Any]:
    return cast(GameExporter[Any, Any, Any], import_module(f"solver.{game}.export").EXPORTER)
