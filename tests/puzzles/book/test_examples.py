"""Each claim of the worked examples, on both engines."""

from pathlib import Path

import pytest

import gyoji
from puzzles.book import book_html
from puzzles.book.pages import pages_for
from puzzles.hanami.pages import example as hanami
from puzzles.hibachi.pages import example as hibachi
from puzzles.verifying import verify
from rules.boxes import box_for
from rules.game import game_named
from rules.hanami.engine.contest import add_up, strength, touching
from rules.hanami.notation import read_actions
from rules.hanami.tiles import Token
from rules.hanami.views.picture.puzzle import position_after
from rules.record import loads
from tests.puzzles.book.samples import SMALL, book_of, sample, throwing_puzzle


@pytest.mark.parametrize("text", [hanami.FILE, hibachi.FILE, hibachi.FILE + "edition: retail"])
def test_an_example_has_its_answer_and_no_other(text):
    result = verify(loads(text))
    assert (result.faults, str(result.crosscheck)) == ((), "agree")
    assert result.verified


@pytest.mark.parametrize(
    ("turn", "lantern", "rice", "winner"),
    [
        *((f"{tile} at C2, boat 1 at C3", *rest) for tile, *rest in hanami.TRIALS),
        ("cat 2 at C2", "4 to 4", "2 to 3", "green"),
    ],
)
def test_the_hanami_example_counts_right(turn, lantern, rice, winner):
    record = loads(f"{hanami.FILE}play:\n  - blue: {turn}")
    after = position_after(record.position, read_actions(turn, record.position))
    for token, claim in ((Token.LANTERN, lantern), (Token.RICE, rice)):
        tiles = touching(after.board, after.tiles, "B2")
        parts = ((it.placed.owner, strength(it.placed, it.faced, token)) for it in tiles)
        assert "{blue} to {green}".format(**add_up(parts, after.players)) == claim
    ruling = gyoji.adjudicate(record).to_json()
    assert (ruling["winners"], ruling["crosscheck"]) == ([winner.replace("you", "blue")], "agree")


@pytest.mark.parametrize("game", ["hanami", "hibachi"])
def test_an_example_says_so_when_the_box_is_not_its_own(game):
    pages, ours = pages_for(game), game_named(game).our_box
    assert "standard" not in str(pages.example(ours)[0].blocks[0])
    theirs = box_for(game, Path(__file__).parents[3] / f"examples/boxes/{game}.yaml")
    assert "standard" in str(pages.example(theirs)[0].blocks[0])


def test_the_html_book_has_each_example_before_the_puzzles_and_links_to_it():
    page = book_html(book_of(sample(SMALL[0]), sample(SMALL[1]), throwing_puzzle()))
    for index in (0, 1):
        assert page.index(f'id="example-{index}"') < page.index('id="puzzle-1"')
        assert page.count(f'href="#example-{index}"') == 2
