"""Hanami, as the rest of gyoji sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from random import Random
from typing import Any

from rules.catalogue import Catalogue
from rules.game import Game
from rules.hanami.catalogue import catalogue
from rules.hanami.engine.referee import adjudicate
from rules.hanami.files.expected import read_expected
from rules.hanami.files.read import KEYS, read_file
from rules.hanami.files.write import write_position
from rules.hanami.model import Position
from rules.hanami.new_game import new_game
from rules.hanami.steps import Turn
from rules.hanami.views import schema, text
from rules.random_games import RandomPlayer, random_game
from rules.reading.node import Fields, Node
from rules.ruling import Ruling
from rules.state import GameState


class Hanami:
    name = "hanami"
    keys = KEYS
    ordered_keys = frozenset({"players", "piles"})

    @property
    def catalogue(self) -> Catalogue:
        return catalogue()

    def read(self, fields: Fields) -> tuple[Position, tuple[Turn, ...]]:
        return read_file(fields, adjudicate)

    def read_expected(self, node: Node, position: Position) -> dict[str, Any]:
        return read_expected(node, position)

    def write(self, position: Position) -> dict[str, Any]:
        return write_position(position)

    def write_step(self, step: Turn) -> dict[str, str]:
        return {step.player: str(step)}

    def export(self, position: Position, play: Sequence[Turn]) -> dict[str, Any]:
        from rules.hanami.views.export import export

        return export(position, play)

    def schema_defs(self, kind: str) -> dict[str, Any]:
        return schema.schema_defs(kind)

    def adjudicate(self, position: Position, play: Sequence[Turn]) -> Ruling[Position]:
        return adjudicate(position, play)

    def players(self, position: Position) -> tuple[str, ...]:
        return position.players

    def options(self, position: Position) -> Mapping[str, str]:
        return asdict(position.options)

    def with_option(self, position: Position, name: str, value: str) -> Position:
        return replace(position, options=replace(position.options, **{name: value}))

    def new(self, players: int, random: Random, setup: Mapping[str, Any]) -> Position:
        return new_game(players, random, setup)

    def start(self, position: Position) -> GameState[Position, Turn]:
        from rules.hanami.engine.game_state import HanamiState

        return HanamiState(position)

    def random_player(self, random: Random) -> RandomPlayer[Position, Turn]:
        from rules.hanami.engine.random_player import HanamiPlayer

        return HanamiPlayer(random)

    def random_game(
        self, players: int, random: Random, spoil: bool
    ) -> tuple[Position, tuple[Turn, ...]]:
        return random_game(self.start, self.random_player(random), players, spoil)

    def text(self, position: Position) -> str:
        return text.draw(position)

    def svg(self, position: Position) -> str:
        from rules.hanami.views.picture.position import draw

        return draw(position)


GAME: Game[Position, Turn] = Hanami()
