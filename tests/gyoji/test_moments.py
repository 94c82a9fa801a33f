from random import Random

import pytest

import gyoji as api
from rules.game import game_named
from rules.record import Record
from tests.samples import write


@pytest.fixture(params=["hanami", "hibachi"])
def record(request):
    game = game_named(request.param)
    start, play = game.random_game(2, Random(3), False)
    return Record(game, start, play[:4])


def test_a_step_is_the_position_just_before_it(record):
    assert api.at_step(record, 1).position == record.position
    for step in (2, 5):
        ruling = record.game.adjudicate(record.position, record.play[: step - 1])
        assert api.at_step(record, step, "rules") == Record(record.game, ruling.position)


def test_show_draws_a_step(gyoji, record):
    write("game.yaml", record.to_yaml())
    run = gyoji("show", "game.yaml", "--step", 3)
    assert run.out == api.draw(api.at_step(record, 3)).to_text() != api.draw(record).to_text()


@pytest.mark.parametrize("command", ["show", "solve", "analyse", "analyze"])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--step 6", "there is no step 6: `play` has 4 steps"),
        ("--step 0", "there is no step 0"),
        ("--step 1 --after-play", "either --step or --after-play"),
    ],
)
def test_a_step_that_is_not_there_is_bad_input(gyoji, record, command, flags, cause):
    write("game.yaml", record.to_yaml())
    run = gyoji(command, "game.yaml", *flags.split())
    assert run.code == 2
    assert cause in run.err
