"""The quick ways to type a position, and the slip of a forgotten tile."""

from dataclasses import replace

import pytest
import yaml
from jsonschema import Draft202012Validator

from puzzles.schemas import schema_for
from rules import BadInput, Record, load, loads
from rules.hanami.game import GAME
from solver.differential import random_record
from tests.samples import CUT_OUT, ROOT

SCHEMA = Draft202012Validator(schema_for("game"))
TILES = "tiles: {B1: green rice 3, A2: green lantern 2, B3: blue copy facing C3}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('tiles: {green: "rice 3 at B1, lantern 2 at A2", blue: [copy at B3 facing C3]}', TILES),
        ("tiles: {green: rice 3 at B1, lantern 2 at A2, B3: blue copy pointing at C3}", TILES),
        ("tiles:\n Green: B1 3 rice and lantern2 a2\n blue: {B3: copy facing ne}", TILES),
        ("tiles: [green rice 3 at B1, green A2 lantern 2, blue copy facing C3 on B3]", TILES),
        ("tiles: {B1: green 3 rice, A2: lantern 2 green, B3: copy facing C3 (blue)}", TILES),
        ("tiles: {blue: cover on cat 2 at B1, green: }", "tiles: {B1: blue cover over cat 2}"),
        ("tiles: {A3: blue face down cat 2 as boat}", "tiles: {A3: blue cat 2 as boat face down}"),
        ("turn: green", "to_move: green"),
        ("tokens: {B2: blossom rice}", "tokens: {B2: [blossom, rice]}"),
        ("tokens: {B2: [paper lantern cherry blossom]}", "tokens: {B2: [blossom, lantern]}"),
        ("ties: 2 rice, lantern", "ties: [rice, rice, lantern]"),
        ("collected: {blue: 2 rice 1 blossom}", "collected: {blue: {rice: 2, blossom: 1}}"),
        ("collected: {blue: rice 2 blossom 1}", "collected: {blue: {rice: 2, blossom: 1}}"),
        ("collected: green 2 blossom", "collected: {green: {blossom: 2}}"),
        ("hands: {blue: rice 3 cover boat 1}", "hands: {blue: [rice 3, cover, boat 1]}"),
        ("hands: {blue: [3 rice, paper lantern 2]}", "hands: {blue: [rice 3, lantern 2]}"),
        ("play: [blue puts C2 rice 3]", "play: [blue: rice 3 at C2]"),
        ("play: [blue: copy facing C3 at C2]", "play: [blue: copy at C2 facing C3]"),
    ],
)
def test_a_quick_form_means_the_usual_one_and_fits_the_schema(typed, meant):
    assert loads(CUT_OUT + typed).to_data() == loads(CUT_OUT + meant).to_data()
    SCHEMA.validate(yaml.safe_load(CUT_OUT + typed))


def test_a_player_may_be_named_like_a_space():
    text = CUT_OUT.replace("blue, green", "B1, C1") + "tiles: {B1: C1 cat 2, C1: rice 3 at A2}"
    assert loads(text).to_data()["tiles"] == {"B1": "C1 cat 2", "A2": "C1 rice 3"}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("tiles:\n blue: cat 2 at B1\n green: cat 2 at B1", ":11: `B1` is repeated"),
        ("tiles:\n blue:\n - cat 2 at B1\n - cat 3", ":12: .*a tile and its space"),
        ("tiles: {gren: cat 2 at B1}", "did you mean `green`"),
        ("tiles: {blue: boat 2 at B1}", "no boat can lie"),
        ("turn: blue\nto_move: green", "is repeated"),
        ("tokens: {B2: rice rice}", "two tokens of one type"),
        ("collected: {blue: rice 2 blossom}", "unknown token type"),
        ("hands: {blue: [2 cats]}", "one `cat 2` or 2 tiles"),
    ],
)
def test_what_is_unclear_is_refused(typed, cause):
    with pytest.raises(BadInput, match=cause):
        loads(CUT_OUT + typed)


PARKS = """\
game: hanami
board: {map: ". 1 . 1 . 2 . 2 . 2 ."}
players: [blue, green]
partial: true
tokens: {B1: rice, D1: lantern, F1: blossom rice, H1: blossom lantern, J1: lantern rice}
abilities: {blue: torii, green: fruit-sandwich}
play:
"""


def last_turn(*steps):
    return str(loads(PARKS + "".join(f"- {step}\n" for step in steps)).play[-1])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("blue: torii B1 D1", "torii rice B1 with lantern D1"),
        ("blue: swap B1 with D1", "torii rice B1 with lantern D1"),
        ("green: swaps B1 and D1 and pass", "fruit-sandwich rice B1 with lantern D1, pass"),
        ("blue: use the torii to swap B1 <-> D1", "torii rice B1 with lantern D1"),
        ("blue: torii F1 H1", "torii rice F1 with lantern H1"),  # no park may hold a pair
        ("blue: torii B1 with lantern H1", "torii rice B1 with lantern H1"),
        ("blue: swap B1 rice for H1 blossom", "torii rice B1 with blossom H1"),
        ("blue: swap A1 with C1", "green-tea A1 with C1"),
        ("blue: swap rice for lantern", "takoyaki rice for lantern"),
    ],
)
def test_a_swap_may_leave_out_what_is_plain(typed, meant):
    assert last_turn(typed) == meant


def test_a_swap_is_read_at_its_point_in_the_play():
    first = "blue: torii B1 D1, cat 2 at K1"
    assert last_turn(first, "green: swap B1 D1") == "fruit-sandwich lantern B1 with rice D1"
    with pytest.raises(BadInput, match=r":9: B1 holds no token"):
        last_turn("blue: cat 1 at A1, cat 2 at C1", "green: swap B1 D1")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("torii B1 H1", "`torii rice B1 with blossom H1` or `torii rice B1 with lantern H1`"),
        ("torii B1 J1", "`torii rice B1 with lantern J1` or `torii rice B1 with rice J1`"),
        ("torii F1 rice J1", "put `with` between"),
    ],
)
def test_a_swap_with_two_readings_is_not_guessed(typed, cause):
    with pytest.raises(BadInput, match=cause):
        last_turn(f"blue: {typed}")


def gap_warnings(position):
    warnings = loads(Record(GAME, position).to_yaml()).warnings
    return [warning.cause for warning in warnings if "no tile is at" in warning.cause]


@pytest.mark.parametrize("file", sorted(ROOT.glob("tests/released/files/puzzles/hanami*"))[::3])
def test_each_forgotten_tile_beside_an_emptied_park_is_named(file):
    position = load(file).position
    emptied = position.board.parks.keys() - position.tokens.keys()
    assert emptied and not gap_warnings(position)
    for space in sorted({s for park in emptied for s in position.board.land_around[park]})[::4]:
        forgotten = replace(position, tiles={s: t for s, t in position.tiles.items() if s != space})
        [warning] = gap_warnings(forgotten)
        assert warning.startswith(f"no tile is at {space} (beside")
        assert not gap_warnings(replace(forgotten, partial=True))


def test_a_space_that_the_bicycle_freed_is_no_slip():
    games = (random_record(GAME, 0, index) for index in range(20))
    record = next(game for game in games if len(game.position.piles) == len(game.position.players))
    position = replace(GAME.adjudicate(record.position, record.play).position, abilities={})
    park = next(park for park in position.board.parks if park not in position.tokens)
    tiles = dict(position.tiles)
    slid = tiles.pop(position.board.land_around[park][0])
    assert gap_warnings(replace(position, tiles=tiles))
    tiles[next(space for space in position.board.land if space not in position.tiles)] = slid
    assert not gap_warnings(replace(position, tiles=tiles))
