"""Hibachi behind the `Game` protocol. What only some commands need is imported on use."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from random import Random
from typing import Any

from rules.catalogue import Catalogue
from rules.errors import BadInput
from rules.game import Game
from rules.hibachi.catalogue import catalogue
from rules.hibachi.engine.referee import adjudicate
from rules.hibachi.engine.setup import new_game
from rules.hibachi.files.expected import read_expected
from rules.hibachi.files.read import KEYS, read_file
from rules.hibachi.files.write import write_position
from rules.hibachi.model import Position
from rules.hibachi.steps import Step
from rules.random_games import RandomPlayer, random_game
from rules.state import GameState


class Hibachi:
    name = "hibachi"
    keys = KEYS
    ordered_keys = frozenset({"players", "deck", "recipe_deck"})

    read = staticmethod(read_file)
    read_expected = staticmethod(read_expected)
    write = staticmethod(write_position)
    adjudicate = staticmethod(adjudicate)

    @property
    def catalogue(self) -> Catalogue:
        return catalogue()

    def write_step(self, step: Step) -> dict[str, str]:
        return {step.player: str(step)}

    def export(self, position: Position, play: Sequence[Step]) -> dict[str, Any]:
        from rules.hibachi.views.export import export

        return export(position, play)

    def schema_defs(self, kind: str) -> dict[str, Any]:
        return {}

    def players(self, position: Position) -> tuple[str, ...]:
        return position.players

    def options(self, position: Position) -> Mapping[str, str]:
        return asdict(position.options)

    def with_option(self, position: Position, name: str, value: str) -> Position:
        return replace(position, options=replace(position.options, **{name: value}))

    def new(self, players: int, random: Random, setup: Mapping[str, Any]) -> Position:
        if setup:
            raise BadInput(f"Hibachi has no --{next(iter(setup)).replace('_', '-')}")
        return new_game(players, random)

    def start(self, position: Position) -> GameState[Position, Step]:
        from rules.hibachi.engine.game_state import HibachiState

        return HibachiState(position)

    def random_player(self, random: Random) -> RandomPlayer[Position, Step]:
        from rules.hibachi.engine.random_player import HibachiPlayer

        return HibachiPlayer(random)

    def random_game(
        self, players: int, random: Random, spoil: bool
    ) -> tuple[Position, tuple[Step, ...]]:
        return random_game(self.start, self.random_player(random), players, spoil)

    def text(self, position: Position) -> str:
        from rules.hibachi.views.text import draw

        return draw(position)

    def svg(self, position: Position) -> str:
        from rules.hibachi.views.picture.position import draw

        return draw(position)


GAME: Game[Position, Step] = Hibachi()
