import json

from rules.hibachi.game import GAME
from tests.rules.hibachi.helpers import game, record


def test_steps_become_fields():
    found = record(
        "chips: {egg: [red hidden]}",
        "blue: throws 300 -> -500,0 knocking red ? from egg to miss",
        "table: deals egg, egg",
    )
    data = GAME.export(found.position, found.play)
    assert data["position"]["chips"] == [{"owner": "red", "value": None, "space": "egg"}]
    assert data["play"] == [
        {
            "type": "throw",
            "player": "blue",
            "value": 300,
            "landing": "out",
            "point": [-500, 0],
            "knocks": [{"owner": "red", "value": None, "from": "egg", "to": "miss"}],
            "face_up": False,
        },
        {"type": "deal", "player": "table", "cards": ["egg", "egg"]},
    ]


def test_a_whole_game_is_plain_json():
    data = GAME.export(*game(1))
    assert json.loads(json.dumps(data)) == data
