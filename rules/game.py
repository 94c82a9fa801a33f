"""What the rest of gyoji needs from a game's rules, and the list of games."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from importlib import import_module
from random import Random
from typing import Any, Generic, TypeVar, cast

from rules.box import Box
from rules.catalogue import Catalogue, catalogue_for
from rules.english import quoted
from rules.errors import BadInput, IllegalAction
from rules.json_text import with_types
from rules.random_games import RandomPlayer, random_game
from rules.reading.node import Fields, Node
from rules.reading.players import PLAYER_COUNTS
from rules.reading.words import fold, one_of
from rules.ruling import Award, Ruling
from rules.state import GameState
from rules.writing import to_yaml

P = TypeVar("P")  # a position
S = TypeVar("S")  # a step of `play`

# Modules are named, not imported, so that a command pays only for the game that it uses.
GAMES = {"hanami": "rules.hanami.game", "hibachi": "rules.hibachi.game"}


class Game(ABC, Generic[P, S]):
    """Each game's `game` module has one of these, named `GAME`.

    The defaults take a position to be a dataclass with `players` and, if the game has any,
    `options`, and a step to have a `player` and a `str` that is its notation.
    """

    name: str
    keys: Sequence[str]  # those of a file's position: all but `game`, `format`, `play` and notes
    box_keys: Sequence[str] = ()  # those among them that a box file can have
    player_counts: Sequence[int] = PLAYER_COUNTS
    editions: Sequence[str] = ()  # besides the default one

    @property
    def ordered_keys(self) -> frozenset[str]:
        """The keys whose lists must match in order: all, unless the game names fewer."""
        return frozenset(self.keys)

    @abstractmethod
    def read(self, fields: Fields, box: Any = None) -> tuple[P, tuple[S, ...]]:
        """The position, and one step for each item of `play`. Errors go to the nodes' report.

        A `box` already has the file's `box_keys` read into it.
        """

    @abstractmethod
    def write(self, position: P) -> dict[str, Any]:
        """The position in the file's own keys, as plain JSON values. It reads back whole."""

    @abstractmethod
    def adjudicate(self, position: P, play: Sequence[S]) -> Ruling[P]:
        """The procedural engine's ruling. It may raise `BadStep`."""

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_for(self.name)

    @property
    def our_box(self) -> Box:
        """The built-in components and the default options, as the game's own kind of `Box`."""
        return Box(game=self.name)

    def read_box(self, fields: Fields, base: Any, name: str) -> Box:
        """`base` with what the `box_keys` among the fields replace, credited to `name`."""
        return cast(Box, base)

    def check_box(self, box: Any, fields: Fields) -> None:
        """Note any error that keeps a box file from making a game."""
        return

    def box_of(self, position: P) -> Box:
        """The box that a position is played with."""
        return self.our_box

    def write_box(self, box: Any) -> dict[str, Any]:
        """The keys, other than `options`, that differ from ours or that a box supplied."""
        return {}

    def box_options(self, box: Any) -> Mapping[str, str]:
        """The value of every option that a box has."""
        return asdict(box.options) if self.catalogue.options else {}

    def box_template(self, box: Any) -> str:
        """A box's components as commented YAML, for an owner to correct."""
        raise BadInput(f"{self.name} has no components to replace")

    def box_differences(self, box: Any) -> Iterable[tuple[str, str]]:
        """Each component of a box that is not ours, and how it differs."""
        return ()

    def in_words_of(self, box: Any, text: str) -> str:
        """The text of a file, with the box's names in place of ours."""
        return text

    def read_expected(self, node: Node, position: P) -> dict[str, Any]:
        """`expect.position`, with only the keys given, spelt as `write` spells them."""
        return {
            key: with_types(value.plain(), key) for key, value in node.fields(self.keys).items()
        }

    def write_step(self, step: S) -> dict[str, str]:
        """One item of `play`."""
        return {cast(Any, step).player: str(step)}

    def export(self, position: P, play: Sequence[S]) -> dict[str, Any]:
        """`position` and `play` as JSON. Override it to spare other programs a notation parser."""
        return {"position": self.write(position), "play": [self.write_step(step) for step in play]}

    def export_award(self, award: Award) -> dict[str, Any]:
        return asdict(award)

    def import_entry(self, entry: dict[str, Any]) -> dict[str, Any]:
        """The file's keys for an entry of an export: the reverse of `export`."""
        return {**entry["position"], "play": entry["play"]}

    def import_solution(self, solution: Any) -> Any:
        """A solution of an export, as a file gives it."""
        return solution

    def positions_after(self, position: P, play: Sequence[S]) -> list[P]:
        """The position after each step, up to the first illegal one."""
        if not self.has_random_games:
            rulings = (self.adjudicate(position, play[: end + 1]) for end in range(len(play)))
            return [ruling.position for ruling in rulings if ruling.legal]
        state, positions = self.start(position), []
        with suppress(IllegalAction):
            for step in play:
                state.apply_step(step)
                positions.append(state.position)
        return positions

    def schema_defs(self, kind: str) -> dict[str, Any]:
        """Any `$defs` that code adds to the JSON Schema of a `file` or of an `export`."""
        return {}

    def players(self, position: P) -> tuple[str, ...]:
        return tuple(cast(Any, position).players)

    def edition(self, position: P) -> str | None:
        """Which of `editions` a position belongs to, or None for the default one."""
        return None

    def options(self, position: P) -> Mapping[str, str]:
        """The value in force of every option."""
        return asdict(cast(Any, position).options) if self.catalogue.options else {}

    def with_option(self, position: P, name: str, value: str) -> P:
        old: Any = position
        return cast(P, replace(old, options=replace(old.options, **{name: value})))

    def new(self, players: int, random: Random, setup: Mapping[str, Any], box: Any = None) -> P:
        """A fresh set-up. `setup` has the flags given to `gyoji new`; a stray one is bad input."""
        raise BadInput(f"{self.name} has no set-up to deal")

    def start(self, position: P) -> GameState[P, S]:
        """A game in play from this position."""
        raise BadInput(f"{self.name} cannot be played an action at a time")

    def random_player(self, random: Random, box: Any = None) -> RandomPlayer[P, S]:
        """What makes the choices of one random game, with a box or else with ours."""
        raise BadInput(f"{self.name} has no random player")

    @property
    def has_random_games(self) -> bool:
        return type(self).random_player is not Game.random_player

    def random_game(
        self, players: int, random: Random, spoil: bool, box: Box | None = None
    ) -> tuple[P, tuple[S, ...]]:
        """A whole legal game, with a varied set-up and options. `spoil` makes a step illegal."""
        return random_game(self.start, self.random_player(random, box), players, spoil)

    def text(self, position: P) -> str:
        """A drawing for the terminal."""
        return to_yaml(self.write(position))

    def svg(self, position: P) -> str:
        """A drawing as a whole SVG document."""
        raise BadInput(f"{self.name} has no pictures")


def game_named(name: str) -> Game[Any, Any]:
    return cast(Game[Any, Any], import_module(GAMES[one_of("game", name, GAMES)]).GAME)


def game_of(document: Node, kind: str = "game file") -> Game[Any, Any]:
    """The game that a file names."""
    if not document.is_mapping:
        raise document.refusal(
            f"is not a {kind}, which is UTF-8 text with a line like `game: hanami`"
        )
    for key, value in document.pairs():
        if key.is_text and fold(key.text()) == "game":
            with value.checked():
                return game_named(value.text())
            document.report.raise_errors()
    for key, value in document.pairs():
        if key.is_text and value.is_text and fold(value.text()) in GAMES:
            raise key.refusal(f"unknown key {quoted(key.text())}; did you mean `game`?")
    raise document.refusal("`game` is missing; add a line like `game: hanami`")


def randomly_played() -> list[str]:
    """The names of the games that have a random player."""
    return [name for name in GAMES if game_named(name).has_random_games]
