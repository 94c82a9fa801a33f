"""Hibachi as a `Game`. What only some commands need is imported on use."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from rules.errors import BadInput
from rules.game import Game
from rules.hibachi.box import HibachiBox
from rules.hibachi.components import Edition
from rules.hibachi.engine.referee import adjudicate
from rules.hibachi.engine.setup import new_game
from rules.hibachi.files.box import BOX_KEYS, check_box, read_box, write_box
from rules.hibachi.files.expected import read_expected
from rules.hibachi.files.read import KEYS, read_file
from rules.hibachi.files.write import write_position
from rules.hibachi.model import Position
from rules.hibachi.steps import Step
from rules.hibachi.views.box import differences, in_words_of, template
from rules.random_games import RandomPlayer
from rules.ruling import Award
from rules.state import GameState


class Hibachi(Game[Position, Step]):
    name = "hibachi"
    keys = KEYS
    editions = (Edition.RETAIL.value,)
    ordered_keys = frozenset({"players", "deck", "recipe_deck"})
    box_keys = BOX_KEYS
    our_box = HibachiBox()

    read_box = staticmethod(read_box)
    check_box = staticmethod(check_box)
    write_box = staticmethod(write_box)
    box_template = staticmethod(template)
    box_differences = staticmethod(differences)
    in_words_of = staticmethod(in_words_of)
    box_of = staticmethod(HibachiBox.of)
    read = staticmethod(read_file)
    read_expected = staticmethod(read_expected)
    write = staticmethod(write_position)
    adjudicate = staticmethod(adjudicate)

    def edition(self, position: Position) -> str | None:
        return position.edition.value if position.is_retail else None

    def options(self, position: Position) -> dict[str, str]:
        return position.options_in_force

    def box_options(self, box: HibachiBox) -> dict[str, str]:
        return box.equip(Position(("red", "blue"), components=box.components)).options_in_force

    def export(self, position: Position, play: Sequence[Step]) -> dict[str, Any]:
        from rules.hibachi.views.export import export

        return export(position, play)

    def export_award(self, award: Award) -> dict[str, Any]:
        from rules.hibachi.views.export import export_award

        return export_award(award)

    def import_entry(self, entry: dict[str, Any]) -> dict[str, Any]:
        from rules.hibachi.files.exported import import_entry

        return import_entry(entry)

    def new(
        self, players: int, random: Random, setup: Mapping[str, Any], box: HibachiBox | None = None
    ) -> Position:
        if stray := [flag for flag in setup if flag != "edition"]:
            raise BadInput(f"Hibachi has no --{stray[0].replace('_', '-')}")
        box = (box or self.our_box).with_edition(setup.get("edition"))
        return box.equip(new_game(players, random, box.components))

    def start(self, position: Position) -> GameState[Position, Step]:
        from rules.hibachi.engine.game_state import HibachiState

        return HibachiState(position)

    def random_player(
        self, random: Random, box: HibachiBox | None = None
    ) -> RandomPlayer[Position, Step]:
        from rules.hibachi.engine.random_player import HibachiPlayer

        return HibachiPlayer(random, box or self.our_box)

    def text(self, position: Position) -> str:
        from rules.hibachi.views.text import draw

        return draw(position)

    def svg(self, position: Position) -> str:
        from rules.hibachi.views.picture.position import draw

        return draw(position)


GAME = Hibachi()
