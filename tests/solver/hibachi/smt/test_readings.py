import pytest

from rules.errors import BadInput
from rules.game import game_named
from rules.record import Record, loads
from solver.budget import Budget
from solver.hibachi.smt.readings import example

GAME = game_named("hibachi")


@pytest.mark.parametrize(
    ("option", "other", "result", "expected"),
    [
        ("bonus_chip", "returned", lambda ruling: ruling.legal, [False, True]),
        ("sale_price", "falling", lambda ruling: ruling.position.money["blue"], [2100, 2000]),
        ("rotation", "round-start", lambda ruling: ruling.position.head_chef, ["red", "blue"]),
    ],
)
def test_the_readings_part_ways_on_one_chip(option, other, result, expected):
    record = loads(Record(GAME, *example(option, Budget())).to_yaml())
    assert not record.warnings
    assert sum(map(len, record.position.chips.values())) == 1
    positions = record.position, GAME.with_option(record.position, option, other)
    assert [result(GAME.adjudicate(each, record.play)) for each in positions] == expected


def test_the_readings_of_chili_per_part_ways_on_two_misses():
    record = loads(Record(GAME, *example("chili_per", Budget())).to_yaml())
    assert not record.warnings
    assert [(space, len(chips)) for space, chips in record.position.chips.items()] == [("miss", 2)]
    positions = record.position, GAME.with_option(record.position, "chili_per", "player")
    assert [GAME.adjudicate(each, ()).position.chilies["blue"] for each in positions] == [2, 1]


def test_an_unknown_option_is_bad_input():
    with pytest.raises(BadInput, match="sale_price"):
        example("sale_prize", Budget())
