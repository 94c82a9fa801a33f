"""One played turn, told to its player, to a rival and to an onlooker."""

import pytest

from rules import loads
from rules.hanami.notation import read_actions
from solver.hanami import narration
from solver.hanami.played_turn import play_turn
from tests.samples import PUZZLE


def turn_of(text):
    position = loads(PUZZLE).position
    return play_turn(position, read_actions(text, position))


@pytest.mark.parametrize(
    ("reader", "takes"), [("blue", "You take"), ("green", "Blue takes"), (None, "Blue takes")]
)
def test_the_facts_of_a_turn_that_does_not_end_the_game(reader, takes):
    assert list(map(str, narration.facts(turn_of("rice 4 at C2"), reader))) == [
        f"{takes} the rice at B2 (4 to 3). [strength]",
        "The game goes on: one tie space is still free. [end]",
    ]


def test_an_illegal_turn_has_no_result():
    assert turn_of("cat 4 at C2") is None
