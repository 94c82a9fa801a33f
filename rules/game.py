"""What the rest of gyoji needs from a game's rules, and the list of games."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from random import Random
from typing import Any, Protocol, TypeVar, cast

from rules.catalogue import Catalogue
from rules.random_games import RandomPlayer
from rules.reading.node import Fields, Node
from rules.reading.words import one_of
from rules.ruling import Ruling
from rules.state import GameState

P = TypeVar("P")  # a position
S = TypeVar("S")  # a step of `play`

# Modules are named, not imported, so that a command pays only for the game that it uses.
GAMES = {"hanami": "rules.hanami.game", "hibachi": "rules.hibachi.game"}


class Game(Protocol[P, S]):
    """Each game's `game` module has one of these, named `GAME`."""

    @property
    def name(self) -> str: ...

    @property
    def keys(self) -> Sequence[str]:
        """The file keys that describe a position: all but `game`, `format`, `play` and notes."""

    @property
    def ordered_keys(self) -> frozenset[str]:
        """The keys whose lists are compared in order. All other lists match in any order."""

    @property
    def catalogue(self) -> Catalogue: ...

    def read(self, fields: Fields) -> tuple[P, tuple[S, ...]]:
        """The position, and one step for each item of `play`. Errors go to the nodes' report."""

    def read_expected(self, node: Node, position: P) -> dict[str, Any]:
        """`expect.position`, with only the keys given, spelt as `write` spells them."""

    def write(self, position: P) -> dict[str, Any]:
        """The position in the file's own keys, as plain JSON values. It reads back whole."""

    def write_step(self, step: S) -> dict[str, str]:
        """One item of `play`."""

    def export(self, position: P, play: Sequence[S]) -> dict[str, Any]:
        """`position` and `play` as structured JSON, for programs that have no notation parser."""

    def schema_defs(self, kind: str) -> dict[str, Any]:
        """Return any `$defs` that code adds to the JSON Schema of a `file` or of an `export`."""

    def adjudicate(self, position: P, play: Sequence[S]) -> Ruling[P]:
        """The procedural engine's ruling. It may raise `BadStep`."""

    def players(self, position: P) -> tuple[str, ...]: ...

    def options(self, position: P) -> Mapping[str, str]:
        """The value in force of every option."""

    def with_option(self, position: P, name: str, value: str) -> P: ...

    def new(self, players: int, random: Random, setup: Mapping[str, Any]) -> P:
        """A fresh set-up. `setup` has the flags given to `gyoji new`; a stray one is bad input."""

    def start(self, position: P) -> GameState[P, S]:
        """A game in play from this position."""

    def random_player(self, random: Random) -> RandomPlayer[P, S]:
        """What makes the choices of one random game."""

    def random_game(self, players: int, random: Random, spoil: bool) -> tuple[P, tuple[S, ...]]:
        """A whole legal game, with a varied set-up and options. `spoil` makes a step illegal."""

    def text(self, position: P) -> str:
        """A drawing for the terminal."""

    def svg(self, position: P) -> str:
        """A drawing as a whole SVG document."""


def game_named(name: str) -> Game[Any, Any]:
    return cast(Game[Any, Any], import_module(GAMES[one_of("game", name, GAMES)]).GAME)
