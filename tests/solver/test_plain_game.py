"""What shared code does for a game unlike the built-in ones: a grid, two players and draws."""

from dataclasses import replace
from typing import NamedTuple

import pytest
from jsonschema import Draft202012Validator

from puzzles import schemas
from rules import BadInput, loads
from rules import game as games
from rules.game import Game
from rules.reading.players import read_players
from rules.ruling import Event, Ruling
from solver.crosscheck import differences
from solver.readings import verdict_change
from solver.wording import verdict_line


class Position(NamedTuple):
    players: tuple
    rows: tuple


class Plain(Game):
    name = "hanami"  # to borrow a catalogue
    keys = ("players", "rows")
    player_counts = (2,)

    def read(self, fields, box):
        return Position(read_players(fields["players"], self.player_counts), ()), ()

    def write(self, position):
        return {"players": list(position.players), "rows": list(position.rows)}

    def adjudicate(self, position, play):
        return Ruling(position)


GAME = Plain()
RULING = Ruling(Position(("p1", "Team 2"), ("X.", ".O")))


def test_the_same_rows_in_another_order_are_a_disagreement():
    other = Ruling(RULING.position._replace(rows=(".O", "X.")))
    [found] = differences(GAME, RULING, other)
    assert found.startswith("position.rows: ")


@pytest.mark.parametrize(
    ("text", "sound"),
    [("p1 marks 5", True), ("Team 2 marks 5", True), ("p1 marks 1", False), ("p12 marks 5", False)],
)
def test_a_number_must_be_a_figure_unless_it_is_in_a_players_name(text, sound):
    ruling = replace(RULING, events=(Event("mark", text, {"square": 5}),))
    assert len(list(differences(GAME, ruling, ruling))) == (0 if sound else 1)


def test_a_draw_is_worded():
    draw = replace(RULING, over=True)
    assert verdict_line(draw) == "Legal. The game is over: nobody wins."
    assert verdict_change(RULING, draw) == "nobody would win"
    assert verdict_change(draw, RULING) == "the game would go on"


def test_a_file_is_held_to_the_games_own_player_count(monkeypatch):
    monkeypatch.setitem(games.GAMES, "hanami", __name__)
    with pytest.raises(BadInput, match="for 2 players, not 3"):
        loads("game: hanami\nplayers: [a, b, c]")


def test_a_game_that_stores_no_schema_is_held_to_its_keys_and_players(monkeypatch, tmp_path):
    monkeypatch.setattr(schemas, "game_named", lambda name: GAME)
    monkeypatch.setattr(schemas, "data_folder", lambda name: tmp_path)
    fits = Draft202012Validator(schemas._game_schema("hanami")).is_valid
    file = {"game": "hanami", "players": ["a", "b"], "rows": []}
    assert fits(file)
    assert not fits(file | {"rwos": []}) and not fits(file | {"players": ["a", "b", "c"]})
