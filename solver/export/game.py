"""What an export needs from a game, beyond `Game.export`."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Protocol, TypeVar, cast

from rules.catalogue import Basis
from solver.solving import Answer, Solved

P = TypeVar("P")
S_contra = TypeVar("S_contra", contravariant=True)
A_contra = TypeVar("A_contra", bound=Answer, contravariant=True)


class GameExporter(Protocol[P, S_contra, A_contra]):
    """A game's `export` module, if it needs one, has one of these, named `EXPORTER`."""

    # For testing another engine: the position's keys that hold counts, and the rules that
    # may lie behind each kind of difference.
    counts: frozenset[str] = frozenset()
    rules_deciding: Mapping[str, tuple[str, ...]] = {}

    def with_hands_listed(self, position: P, play: Sequence[S_contra]) -> Iterator[P]:
        """The position with every hand listed, in each way to try, the likeliest first."""
        yield position

    def question(self, position: P) -> dict[str, Any]:
        """What "win this turn" asks, beyond the position."""
        return {}

    def solution(self, solution: A_contra) -> dict[str, Any]:
        return solution.to_json()

    def rests_on(self, position: P, solved: Solved[A_contra]) -> Iterator[Basis]:
        """What a list of solutions rests on, other than the told rules."""
        yield from ()

    def special_rules(self, position: P, play: Sequence[S_contra] | None) -> Iterator[str]:
        """The rules that only some pieces or steps bring in. `play` is None for one to solve."""
        yield from ()

    def simpler(self, position: P, play: Any) -> Iterator[tuple[P, Any]]:
        """Plainer records that may show the same fault, other than by dropping a piece."""
        yield from ()


class _PlainExporter(GameExporter[Any, Any, Any]):
    """The defaults, which suit a game that hides nothing."""


def exporter_for(game: str) -> GameExporter[Any, Any, Any]:
    if not find_spec(module := f"solver.{game}.export"):
        return _PlainExporter()
    return cast(GameExporter[Any, Any, Any], import_module(module).EXPORTER)
