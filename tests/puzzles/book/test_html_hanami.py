"""Hanami puzzles in the HTML book, played in Chromium."""

import pytest

from puzzles.book import book_html
from rules.hanami.notation import read_actions
from rules.record import loads
from tests.puzzles.book.reader import PUZZLES, Reader
from tests.puzzles.book.samples import DATA, SMALL, book_of, from_record


def play(reader, name, turn):
    reader.play(*read_actions(turn, reader.open(name).record.position))


@pytest.fixture
def altered(browser, tmp_path):
    """Opens a book of one sample puzzle, with some of its file's text replaced."""

    def opened(name, changes, **settings):
        text = (DATA / "book" / f"{name}.yaml").read_text()
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new)
        puzzle = from_record(loads(text), **settings)
        (file := tmp_path / "book.html").write_text(book_html(book_of(puzzle)), "utf-8")
        reader = Reader(browser.new_page(), file)
        reader.page.get_by_text("Start solving").click()
        reader.view = reader.page.locator("#puzzle-1")
        return reader, puzzle.record.position

    return opened


@pytest.mark.parametrize("name", [path.stem for path in SMALL if path.stem != "plan"])
def test_every_kind_of_action_can_be_played(reader, name):
    reader.play(*reader.open(name).solution.actions)
    assert reader.check().startswith("Solved!")


def test_the_answer_is_accepted_in_any_order_and_either_way_round(reader):
    turn = "torii lantern R9 with blossom R7, boat 2 at Q7, move R4 to Q9, cat 1 at R6"
    play(reader, "full", turn)
    assert reader.at("R4") == "R4, land, green move"
    assert reader.at("Q9") == "Q9, land, green cat 4"
    assert reader.at("R7") == "R7, park, lantern token"
    assert reader.check().startswith("Solved!")


def test_a_wrong_turn_gets_its_awards_its_ending_and_its_winner(reader):
    play(reader, "takoyaki", "rice 4 at E2")
    assert reader.check().split("\n\n") == [
        "The game ends, and green wins.",
        "B2: green takes the blossom (you 2, green 3).",
        "B2: green takes the rice (you 2, green 3).",
        "D2: green takes the lantern (you 5, green 6).",
        "It ends because no blossom, lantern or rice is left in the parks.",
        "Points: blossom to nobody (2–2), lantern to green (4–3), rice to green (3–2).",
    ]
    assert reader.standings["green"] == ["2", "4", "3"]


def test_a_turn_that_does_not_end_the_game_says_so(reader):
    play(reader, "plan", "cat 2 at E2")
    assert reader.check().startswith("The game goes on")


def test_a_spare_tile_that_spoils_the_win_loses_and_a_harmless_one_wins(reader):
    play(reader, "torii", "torii blossom B2 with rice D2, rice 4 at A2, cat 1 at D3")
    assert reader.check().startswith("The game ends, and green wins.")
    assert "D2: green takes the blossom (you 1, green 6)." in reader.said
    reader.press("Undo", "cat 1")
    reader.tap("F2")
    assert reader.check().startswith("Solved!")


def test_the_takoyaki_changes_the_standings_and_is_not_offered_again(reader):
    reader.open("takoyaki")
    assert "ability" in reader.text(".prompt")
    assert reader.standings["blue"] == ["2", "3", "2"]
    reader.press("takoyaki", "rice", "blossom")
    assert (reader.standings["blue"], reader.standings["Tie"]) == (["3", "3", "1"], ["0", "0", "1"])
    assert reader.text(".prompt") == "Pick a tile."
    assert "takoyaki" not in reader.choices
    assert reader.check() == "A turn must place a tile."
    reader.press("Undo")
    assert reader.standings["blue"] == ["2", "3", "2"]


@pytest.mark.parametrize(
    ("pick", "space", "rule"),
    [
        ("Restart", "R6", "Pick a tile from your hand first."),
        ("cat 1", "Q7", "Only a boat goes on water."),
        ("cat 1", "R7", "Nothing goes on a park."),
        ("cat 1", "R4", "The space must be empty."),
        ("boat 2", "R6", "A boat goes on water."),
        ("move", "R6", "You can move only a tile of your own."),
        ("torii", "R6", "Torii: the tokens must lie in two different parks"),
    ],
)
def test_a_space_where_the_tile_cannot_go_gives_the_rule(reader, pick, space, rule):
    reader.open("full")
    reader.press(pick)
    reader.tap(space)
    assert reader.said.startswith(rule)


def test_only_one_tile_that_is_not_fast_is_offered_and_the_ability_only_first(reader):
    play(reader, "full", "cat 2 at R6")
    assert reader.choices == ["cat 1", "boat 2"]
    reader.press("move")
    assert "only one tile that is not fast" in reader.said


def test_a_park_with_two_tokens_asks_which(reader):
    reader.open("full")
    reader.press("torii")
    reader.tap("R5")
    assert sorted(reader.choices) == ["Cancel", "blossom R5", "rice R5"]


def test_strengths_are_shown_on_request_as_tiles_go_down(reader):
    reader.open("takoyaki")
    assert reader.view.locator(".strength").count() == 0
    reader.press("Strengths")
    assert reader.at("D2").endswith("strength for lantern: blue 5 to green 6")
    reader.press("copy")
    reader.tap("E2", "E3")
    assert reader.at("D2").endswith("strength for lantern: blue 8 to green 6")
    assert reader.view.locator(".strength").count() == 3
    assert reader.standings["D2"] == ["8", "6"]
    reader.press("Strengths")


def test_a_plan_is_finished_for_each_tile_that_can_come(reader):
    plan = reader.open("plan").solution
    reader.play(*plan.actions)
    for tile in PUZZLES["plan"].record.position.piles["blue"][::-1]:
        assert f"you draw {tile}" in reader.text(".task")
        assert "undo the draw" in reader.check()
        assert reader.text(".progress") == ""
        reader.play(*plan.then[tile])
        verdict = reader.check()
    assert verdict.startswith("Solved!")


def test_a_player_with_no_tile_to_place_passes(altered):
    reader, _ = altered("takoyaki", {"[boat 1, copy, rice 4]": "[boat 1]"})
    assert reader.choices == ["takoyaki", "boat 1", "pass"]
    reader.press("takoyaki", "rice", "blossom", "pass")
    assert "B2: " in reader.check()


def test_an_authors_remark_on_a_try_follows_its_result(altered):
    tries = "tries: [{move: rice 4 at E2, reason: Too plain.}]\nsolution:"
    reader, position = altered("takoyaki", {"solution:": tries}, tries=["rice 4 at E2"])
    reader.play(*read_actions("rice 4 at E2", position))
    assert reader.check().endswith("It loses by one token.")
