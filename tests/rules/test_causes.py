"""A ruling names the cause of the point at which it stops."""

import pytest

from rules.hibachi.engine.chips import tie_break
from rules.hibachi.game import GAME
from rules.record import loads
from tests.rules.hibachi.helpers import game, rule
from tests.samples import CUT_OUT

TIED = "phase: bowls; head_chef: blue; market: {meat: 2}; chips: {meat: [red 400, blue 400]}"
TIE = "blue and red tie at 400; blue is head chef, and comes first."


@pytest.mark.parametrize(
    ("keys", "play"),
    [
        (TIED, []),
        (TIED, ["blue: buys meat for 400"]),
        (TIED, ["red: stops"]),
        (TIED + "; money: {blue: 0}", []),
        (TIED + "; hands: {red: [meat]}", ["red: sells 0 meat"]),
        (TIED.replace("blue 400", "blue 400 500"), ["blue: buys meat for 900"]),
        ("phase: actions; head_chef: blue; chips: {reserve: [red 400, blue 400]}", []),
        ("phase: actions; head_chef: blue; chips: {bonus-throw: [red 400, blue 400]}", []),
        ("phase: actions; head_chef: blue; chips: {bonus-ingredient: [red 400, blue 400]}", []),
    ],
)
def test_a_tie_is_explained_once_wherever_play_stops(keys, play):
    assert [e.text for e in rule(keys, *play).events if e.rule == "chef-order"] == [TIE]


def test_every_tied_offer_of_a_game_is_explained_before_it_is_taken():

    tied = 0
    for start, play in map(game, range(3)):
        for stop in range(min(len(play), 90)):
            ruling = GAME.adjudicate(start, play[:stop])
            if ruling.waiting.rule == "purchase":
                tie = tie_break(ruling.position, ruling.position.progress.space)
                assert (ruling.events[-1].rule == "chef-order") == bool(tie)
                tied += bool(tie)
    assert tied


@pytest.mark.parametrize(
    ("abilities", "cause"),
    [("{}", "`abilities` lists none for them"), ("{blue: dango}", "they have used their dango")],
)
def test_a_missing_ability_is_told_from_a_used_one(abilities, cause):
    turn = "blue: dango cat 2 at B1, dango cat 2 at C1"
    record = loads(f"{CUT_OUT}abilities: {abilities}\nplay:\n  - {turn}\n")
    illegal = record.game.adjudicate(record.position, record.play).illegal
    assert illegal.reason == f"blue has no unused ability: {cause}"
