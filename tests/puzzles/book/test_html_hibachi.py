"""Hibachi puzzles in the HTML book, played in Chromium."""

import pytest

from puzzles.hibachi.pages import choices
from puzzles.hibachi.pages.play import playable
from rules.record import load
from solver.hibachi.solve import solve
from solver.solving import Engine
from tests.puzzles.book.reader import PHONE, PUZZLES, Reader
from tests.puzzles.book.samples import KNOCK
from tests.puzzles.hibachi.test_wording import position_with
from tests.solver.hibachi.search.small import close_positions
from tests.solver.hibachi.search.test_chilies import LAST_THROW
from tests.solver.hibachi.search.test_forcing import position

POSITION = PUZZLES["throw"].record.position
RETAIL = position(f"{LAST_THROW}chilies: {{red: 1}}")


@pytest.mark.parametrize("start", [POSITION, load(KNOCK).position, RETAIL])
def test_every_throw_has_lines_if_it_wins_or_else_a_refutation_by_its_own_landing(start):
    play = playable(start, []).data
    winning = set()
    for chip in play.chips:
        for aim, throw in zip(play.aims, chip.throws, strict=True):
            if throw.cases:
                winning.add((chip.label, aim.name))
                assert len(throw.cases) >= len(aim.landings)
            else:
                assert throw.refuted.landing in aim.landings
                assert throw.refuted.reasons[0].endswith(".")
    solutions = solve(start, Engine.RULES).solutions
    assert winning == {(f"chip {it.chip}", it.aim) for it in solutions}


@pytest.mark.parametrize("most", [0, 150])
def test_every_choice_leads_on_to_a_win_however_few_lines_are_kept(monkeypatch, most):
    monkeypatch.setattr(choices, "_MOST_TURNS", most)
    throws = (throw for chip in playable(POSITION, []).data.chips for throw in chip.throws)
    turns = [turn for throw in throws for case in throw.cases or () for turn in case.turns]
    assert turns
    for turn in turns:
        sequels = [option.then for option in turn.options if option.then]
        assert sequels
        assert all(it.story[-1].startswith("You cook") for it in sequels if it.turn is None)


def test_a_reply_that_calls_for_another_plan_is_a_case_of_its_own():
    ((_, start),) = close_positions([100])
    cases = playable(start, []).data.chips[0].throws[1].cases
    meals = [[it.label for it in case.turns[-1].options if it.then] for case in cases]
    assert ["cook fish, meat and rice" in options for options in meals] == [True, False]


def test_a_retail_line_shows_the_chilies_that_a_miss_earns_and_a_meal_takes():
    play = playable(RETAIL, []).data
    miss = [aim.name for aim in play.aims].index("miss")
    (case,) = play.chips[0].throws[miss].cases
    assert "Your miss earns 1 chili, making 2." in case.start.story
    assert (play.scene.hands[0][-1], case.turns[-1].scene.hands[0][-1]) == (1, 2)
    assert "with chilies for" in case.turns[-1].options[-1].label


def test_a_wrong_throw_shows_the_landing_and_the_reply_that_beat_it(reader):
    reader.open("throw")
    reader.press("chip 400", "D")
    assert "it lands in the fish bowl with no knock" in reader.check()
    assert "Green buys the last fish for ¥600, over your 400." in reader.said
    assert reader.at("fish").endswith("black 400 may land here")
    reader.press("Another aim", "A")
    assert "head chef space" in reader.check()


def test_the_winning_lines_are_played_one_choice_at_a_time(reader):
    reader.open("throw")
    reader.press("chip 300", "C")
    assert "Your 300 lands in the egg bowl." in reader.check()
    assert reader.text(".prompt") == "You are offered egg for ¥300. You have ¥500."
    reader.press("decline")
    assert reader.said.startswith("That loses")
    assert "You still need egg" in reader.said
    reader.press("buy")
    assert reader.standings["black"][1] == "¥200"
    assert reader.at("egg") == "egg"
    reader.press("buy", "cook nothing")
    assert reader.said.startswith("That loses")
    reader.press("cook egg, meat and rice")
    assert (reader.text(".task"), reader.text(".progress")) == ("Case 2 of 2", "")
    assert reader.at("out") == "out, red 600"
    reader.press("buy", "decline", "Undo", "buy", "cook fish, meat and onion")
    assert reader.said.startswith("Solved!")


def test_chips_can_be_read_on_a_phone_and_an_aimed_one_lies_in_its_own_space(reader):
    reader.open("throw")
    reader.press("chip 300", "C")
    sizes = reader.view.locator(".pieces > g").evaluate_all(
        "chips => chips.map((chip) => chip.getScreenCTM().a * 21)"
    )
    assert min(sizes) >= 12
    spaces = reader.view.locator(".aimed").evaluate_all(
        """rings => rings.map((ring) => {
            ring.scrollIntoView();
            const { x, y, width, height } = ring.getBoundingClientRect();
            const under = document.elementsFromPoint(x + width / 2, y + height / 2);
            return under.find((node) => node.dataset.spot)?.dataset.spot;
        })"""
    )
    assert spaces == ["egg", "fish"]


def test_a_declined_card_is_the_one_that_the_loss_is_blamed_on():
    start = position_with(
        chips="{fish: [red 600], miss: [red 100, red 300], "
        "out: [blue 100, blue 200, blue 300, blue 400]}",
        market="{meat: 1, fish: 1}",
        money="{red: 200}",
    )
    (case,) = playable(start, []).data.chips[0].throws[0].cases
    (loss,) = (it.loss for turn in case.turns for it in turn.options if it.label == "decline")
    assert loss == "You still need meat, and have no chip left in the meat bowl."


FOCUSED = """() => {
    const node = document.activeElement, { x, y, width, height } = node.getBoundingClientRect();
    const inSight = node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return node.matches("button") && inSight ? node.lastChild.textContent : "";
}"""


@pytest.mark.parametrize("screen", [PHONE, {"width": 1280, "height": 800}], ids=["phone", "desk"])
def test_a_puzzle_is_played_wrong_and_then_right_by_keyboard_alone(browser, book_file, screen):
    reader = Reader(browser.new_page(viewport=screen), book_file)
    reader.open("throw")
    keys = reader.page.keyboard

    def focused():
        return reader.page.evaluate(FOCUSED).split(":")[0]

    def pick(*labels, key="ArrowRight"):
        for label in labels:
            for _ in range(8):
                if focused() == label:
                    break
                keys.press(key)
            assert focused() == label
            keys.press("Enter")
            assert focused(), f"the focus is lost or hidden after {label}"

    pick("chip 300", key="Tab")
    pick("A", "Check")
    assert reader.said.startswith("That throw is not sure to win.")
    assert (focused(), reader.text(".played")) == ("Another aim", "chip 300 with aim A")
    pick("Another aim", "C")
    keys.press("c")
    pick("decline")
    assert reader.said.startswith("That loses") and focused() == "decline"
    pick("buy", "buy", "cook egg, meat and rice")
    assert "Case 2. Your 300 lands in the fish bowl" in reader.said
    pick("buy")
    keys.press("u")
    pick("buy", "buy")
    keys.press("ArrowLeft")
    assert focused() == "cook fish, meat and onion"
    keys.press("Enter")
    assert reader.said.startswith("Solved!") and reader.troubles == []
    reader.page.close()
