import pytest
import yaml
from jsonschema import Draft202012Validator

from puzzles.schemas import schema_for
from rules.game import GAMES, game_named, randomly_played
from rules.hanami.board import DATA as BOARDS
from rules.record import NOTES, Record
from solver.differential import random_record
from tests.samples import DATA

ANY_GAME = Draft202012Validator(schema_for("game"))


@pytest.mark.parametrize("kind", ["game", *GAMES, "board", "book", "export"])
def test_each_schema_is_one(gyoji, kind):
    schema = gyoji("schema", kind).json
    Draft202012Validator.check_schema(schema)
    assert not Draft202012Validator(schema).is_valid({"nonsense": 1})


@pytest.mark.parametrize("name", GAMES)
def test_a_game_schema_has_the_keys_of_the_reader(name):
    keys = {"game", "format", "box", "play", *game_named(name).keys, *NOTES}
    assert set(schema_for(name)["properties"]) - {"turn"} == keys


@pytest.mark.parametrize("name", randomly_played())
def test_examples_and_written_files_fit(name):
    for path in (DATA / name).glob("*.yaml"):
        ANY_GAME.validate(yaml.safe_load(path.read_text()))
    record = random_record(game_named(name), 0, 1)
    ANY_GAME.validate(record.to_data())
    for cut in range(10, 30, 3):
        reached = record.game.adjudicate(record.position, record.play[:cut]).position
        ANY_GAME.validate(Record(record.game, reached).to_data())


def test_a_board_fits():
    Draft202012Validator(schema_for("board")).validate(
        yaml.safe_load((BOARDS / "tokyo.yaml").read_text())
    )


@pytest.mark.parametrize(
    "slip",
    [
        {"game": "hibachi", "mony": {}},
        {"game": "hibachi", "menu": ["egg+meat"]},
        {"game": "hibachi", "chips": {"egg": ["red 150"]}},
        {"game": "hanami", "board": "nihon", "ties": ["rise"]},
        {"game": "hanami", "board": "nihon", "options": {"moved_copy": "fixed"}},
        {"game": "hanami"},
    ],
)
def test_slips_do_not_fit(slip):
    assert not ANY_GAME.is_valid({"players": ["red", "blue"], **slip})
