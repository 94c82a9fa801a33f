import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from rules.hibachi.components import DATA
from rules.hibachi.game import GAME
from rules.record import NOTES, Record
from tests.rules.hibachi.helpers import EXAMPLES, HARD, game

SCHEMA = json.loads((DATA / "file.schema.json").read_text("utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)


def test_the_schema_has_the_keys_and_options_of_the_reader():
    Draft202012Validator.check_schema(SCHEMA)
    assert set(SCHEMA["properties"]) == {"game", "format", "play", *GAME.keys, *NOTES}
    options = SCHEMA["properties"]["options"]["properties"]
    assert {name: entry["enum"] for name, entry in options.items()} == {
        name: list(option.values) for name, option in GAME.catalogue.options.items()
    }


def test_the_examples_and_written_files_fit():
    for path in EXAMPLES + HARD:
        VALIDATOR.validate(yaml.safe_load(path.read_text()))
    start, play = game(1)
    VALIDATOR.validate(Record(GAME, start, play).to_data())
    for cut in range(10, 40, 2):
        VALIDATOR.validate(Record(GAME, GAME.adjudicate(start, play[:cut]).position).to_data())


@pytest.mark.parametrize(
    "slip",
    [
        {"mony": {}},
        {"menu": ["egg+meat"]},
        {"chips": {"egg": ["red 150"]}},
        {"play": [{"red": "x"}]},
    ],
)
def test_slips_do_not_fit(slip):
    assert not VALIDATOR.is_valid({"game": "hibachi", "players": ["red", "blue"], **slip})
