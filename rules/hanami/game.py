"""Hanami, as the rest of gyoji sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from rules.game import Game
from rules.hanami.box import HanamiBox
from rules.hanami.engine.referee import adjudicate
from rules.hanami.files.box import BOX_KEYS, check_box, read_box, write_box
from rules.hanami.files.expected import read_expected
from rules.hanami.files.read import KEYS, read_file
from rules.hanami.files.write import write_position
from rules.hanami.model import Position
from rules.hanami.new_game import new_game
from rules.hanami.steps import Turn
from rules.hanami.views import schema, text
from rules.hanami.views.box import differences, template
from rules.random_games import RandomPlayer
from rules.reading.node import Fields, Node
from rules.ruling import Award, Ruling
from rules.state import GameState


class Hanami(Game[Position, Turn]):
    name = "hanami"
    keys = KEYS
    ordered_keys = frozenset({"players", "piles"})
    box_keys = BOX_KEYS
    our_box = HanamiBox()

    read_box = staticmethod(read_box)
    check_box = staticmethod(check_box)
    write_box = staticmethod(write_box)
    box_template = staticmethod(template)
    box_differences = staticmethod(differences)
    box_of = staticmethod(HanamiBox.of)

    def read(
        self, fields: Fields, box: HanamiBox | None = None
    ) -> tuple[Position, tuple[Turn, ...]]:
        return read_file(fields, box or read_box(fields, self.our_box, ""), adjudicate)

    def read_expected(self, node: Node, position: Position) -> dict[str, Any]:
        return read_expected(node, position)

    def write(self, position: Position) -> dict[str, Any]:
        return write_position(position)

    def adjudicate(self, position: Position, play: Sequence[Turn]) -> Ruling[Position]:
        return adjudicate(position, play)

    def new(
        self, players: int, random: Random, setup: Mapping[str, Any], box: HanamiBox | None = None
    ) -> Position:
        return new_game(players, random, setup, box or self.our_box)

    def text(self, position: Position) -> str:
        return text.draw(position)

    def export(self, position: Position, play: Sequence[Turn]) -> dict[str, Any]:
        from rules.hanami.views.export import export

        return export(position, play)

    def export_award(self, award: Award) -> dict[str, Any]:
        from rules.hanami.views.export import export_award

        return export_award(award)

    def import_entry(self, entry: dict[str, Any]) -> dict[str, Any]:
        from rules.hanami.files.exported import import_entry

        return import_entry(entry)

    def import_solution(self, solution: Any) -> Any:
        from rules.hanami.files.exported import import_solution

        return import_solution(solution)

    def schema_defs(self, kind: str) -> dict[str, Any]:
        return schema.schema_defs(kind)

    def start(self, position: Position) -> GameState[Position, Turn]:
        from rules.hanami.engine.game_state import HanamiState

        return HanamiState(position)

    def random_player(
        self, random: Random, box: HanamiBox | None = None
    ) -> RandomPlayer[Position, Turn]:
        from rules.hanami.engine.random_player import HanamiPlayer

        return HanamiPlayer(random, box or self.our_box)

    def svg(self, position: Position) -> str:
        from rules.hanami.views.picture.position import draw

        return draw(position)


GAME = Hanami()
