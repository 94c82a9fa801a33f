"""The page in Chromium, on a phone's screen."""

import pytest

import gyoji
from tests.gyoji.workbench.running import EXAMPLES, PHONE, User
from tests.puzzles.book.conftest import browser  # noqa: F401

THREAT = (EXAMPLES / "threat.yaml").read_text()


@pytest.fixture
def user(browser, server):  # noqa: F811
    with browser.new_context(viewport=PHONE) as context:
        context.set_default_timeout(60_000)
        user = User(context.new_page(), server.address)
        yield user
        assert user.troubles == []
        assert user.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_dispute_is_entered_and_ruled_on(user):
    user.choose_job("Settle a Hanami dispute")
    user.page.get_by_label("How many").select_option("3")
    user.fill("Player 3", "Kim")
    user.fill("Player 2", "<i>Jo</i>")
    user.press("Start")
    for pieces, spaces in (
        (["rice token"], ["C3"]),
        (["water"], ["C4", "D3"]),
        (["blue rice 3"], ["C2"]),
        (["blue copy"], ["D2", "C2"]),
        (["<i>Jo</i>", "<i>Jo</i> cat 1"], ["B2"]),
        (["<i>Jo</i> rice 4"], ["B3"]),
    ):
        user.press(*pieces)
        user.tap(*spaces)
    user.press("Get the ruling")
    user.sees("The rice at C3 goes to blue, 6 against 5.")
    user.sees("Both engines agree")
    assert user.page.locator("i").count() == 0
    whole = user.text
    user.press("Undo")
    user.page.reload()
    user.sees("C3 is not surrounded")
    user.press("Redo")
    assert user.text == whole


def test_a_tile_is_put_down_by_keyboard(user):
    user.paste(THREAT)
    user.press("Set up")
    user.page.get_by_role("button", name="blue cat 1", exact=True).focus()
    for key in ("Enter", "ArrowUp", "Enter"):
        user.page.keyboard.press(key)
    user.settle()
    space = user.page.evaluate("document.activeElement.dataset.spot")
    assert str(gyoji.loads(user.text).position.tiles[space].tile) == "cat 1"
    user.page.keyboard.press("Escape")
    assert user.page.evaluate("document.activeElement.ariaLabel") == "blue cat 1"


def test_a_turn_is_played_after_an_illegal_try(user):
    user.paste(THREAT + "abilities: {blue: bicycle}\n")
    user.press("Play", "boat 1")
    user.tap("C2")
    user.sees("Rule: terrain")
    user.press("ability bicycle")
    user.tap("B1", "C1")
    user.press("cat 2")
    user.tap("C2")
    user.press("End turn")
    assert str(gyoji.loads(user.text).play[0]) == "bicycle B1 to C1, cat 2 at C2"


def test_a_hibachi_round_is_settled(user):
    user.choose_job("Settle a Hibachi round")
    user.press("Start")
    for chip in ("red 400", "blue face down"):
        user.press(chip)
        user.tap("egg")
    user.unfold("Market")
    user.press("Add egg to the market")
    user.unfold("Menu")
    user.press(*(f"{card}, for a recipe in the menu" for card in ("egg", "fish", "rice")))
    user.unfold("red: money")
    user.press("Add fish to red's hand", "Add rice to red's hand", "Settle the round")
    user.press("blue 300", "buys egg for 400", "cooks egg+fish+rice", *["Draw at random"] * 3)
    user.sees("blue must throw")
    user.press("All have thrown? Put the chips down instead")
    position = gyoji.loads(user.text).position
    assert (position.money["red"], position.cooked["red"], position.phase) == (1600, 1, "actions")


def test_the_heat_map_goes_when_the_position_changes(user):
    user.paste((EXAMPLES / "last-throw.yaml").read_text())
    user.press("Solve", "Aim")
    user.sees("Aim the 500 at the cross")
    assert user.page.locator(".layer path").count() > 5
    user.paste((EXAMPLES / "two-bowls.yaml").read_text())
    user.press("Solve")
    assert user.page.locator(".layer path").count() == 0


def test_a_late_answer_is_dropped(user):
    held = []
    user.page.route("**/api/jobs/solve", lambda route: held.append(route))
    user.paste((EXAMPLES / "last-tie.yaml").read_text())
    user.press("Solve")
    user.page.locator("#panel").get_by_role("button", name="Solve").click()
    user.sees("Searching")
    with user.page.expect_event("requestfailed", lambda it: it.url.endswith("/solve")):
        user.paste(THREAT)
        held[0].continue_()
    user.press("Solve")
    user.sees("Can the player to move win this turn?")


def test_a_puzzle_is_printed(user):
    user.paste((EXAMPLES / "last-tie.yaml").read_text())
    user.press("Puzzle")
    user.sees("One solution")
    user.fill("Title", "<b>Mine</b>")
    user.press("Add to the book")
    user.sees("1. <b>Mine</b>")
    assert user.download("Download the PDF").startswith(b"%PDF")


def test_the_text_is_edited(user):
    user.paste(THREAT)
    user.press("File")
    user.fill("The file's text", THREAT + "passes: many\n")
    user.press("Use this text")
    user.sees(f"Line {len(THREAT.splitlines()) + 1}:")
    assert user.text == THREAT
    user.fill("The file's text", THREAT + "passes: 1\n")
    user.press("OK", "Use this text")
    assert user.text == THREAT + "passes: 1\n"


def test_the_work_is_downloaded_without_a_server(user):
    user.paste(THREAT)
    user.page.route("**/api/**", lambda route: route.abort())
    user.press("File")
    user.sees("The server is not answering")
    assert user.download("Download").decode() == THREAT


def test_two_tabs_keep_their_own_work_and_share_the_book(user, server):
    last_tie = (EXAMPLES / "last-tie.yaml").read_text()
    user.paste(THREAT)
    other = User(user.page.context.new_page(), server.address)
    assert other.text == THREAT
    other.paste(last_tie)
    other.press("Puzzle", "Add to the book")
    other.sees("Your book")
    user.page.reload()
    user.press("Puzzle")
    assert user.text == THREAT
    user.sees("Your book")
    other.page.reload()
    other.settle()
    assert other.text == last_tie
    title = other.page.inner_text("#bar span")
    other.page.close()
    user.press("New")
    user.unfold("Positions from other tabs")
    user.press(title)
    assert user.text == last_tie


def test_a_picked_file_keeps_its_comments_where_they_were(user):
    text = THREAT.replace("rice 3\n", "rice 3  # mine\n  # theirs\n").replace("\n", "\r\n")
    user.pick("game.yaml", text.encode())
    user.sees("One gap left")
    user.press("File")
    assert user.download("Download").decode() == text
    user.press("Set up", "blue cat 1")
    user.tap("C1")
    user.press("File")
    added = text.replace("blossom 2\r\n", "blossom 2\r\n  C1: blue cat 1\r\n")
    assert user.download("Download").decode() == added
    user.pick("box.yaml", (EXAMPLES / "boxes" / "hanami.yaml").read_bytes())
    user.sees("The box is open. This position and new hanami positions use it.")
    assert gyoji.loads(user.text).box.name == "Our copy"
    user.pick("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0")
    user.sees("photo.png was not opened. It is not a text file.")


def test_a_knock_is_entered(user):
    user.paste((EXAMPLES / "last-throw.yaml").read_text())
    user.press("Play", "red 400")
    user.unfold("say so before you tap")
    user.page.get_by_label("blue 400 on egg").select_option("miss")
    user.tap("egg")
    assert user.text.endswith("red: throws 400 -> egg knocking blue 400 from egg to miss\n")


def test_cooking_says_what_it_costs_in_chilies(user):
    user.paste(
        "{game: hibachi, edition: retail, players: [red, blue], phase: cooking,"
        " menu: [egg+fish+rice], hands: {red: [fish, rice]}, chilies: {red: 4}}"
    )
    user.press("Play")
    user.sees("cooks egg+fish+rice (2 chilies)")
    user.unfold("Spend chilies and keep cards")
    user.page.get_by_role("button", name="fish (4 chilies)").click()
    user.sees("red pays 4 chilies")


def test_a_dispute_is_entered_by_keyboard_alone(user):
    def keys(names):
        for name in names.split():
            user.page.keyboard.press(
                f"Arrow{name}" if name in ("Up", "Down", "Left", "Right") else name
            )
            user.settle()
        return user.page.evaluate("(it => it.ariaLabel ?? it.innerText)(document.activeElement)")

    keys("Tab Enter")
    assert keys("Tab " * 6) == "Start"
    assert keys("Enter Right Right") == "rice token"
    assert keys("Enter Right Right Up Up Up Down Down").startswith("C3")
    assert keys("Enter Escape Down Down").startswith("blue ")
    assert keys("Enter Up Enter Escape Up Up Up") == "Get the ruling"
    assert keys("Enter") == "Ruling"
    position = gyoji.loads(user.text).position
    assert (list(position.tokens), list(position.tiles)) == (["C3"], ["C2"])


def test_a_refusal_names_the_control(user):
    user.choose_job("Make a puzzle")
    user.press("Start")
    user.sees("add it under Set up, “blue: hand”")
    user.press("water")
    user.tap("C2")
    user.press("blue rice 3")
    user.tap("C2")
    user.sees("tick “as a boat”")


def test_an_ability_is_used_by_keyboard(user):
    user.paste(THREAT + "abilities: {blue: dango}\n")
    user.press("Play")
    user.page.get_by_role("button", name="ability dango").focus()
    for key in ("Enter", "Enter", "ArrowRight", "ArrowRight", "Enter"):
        user.page.keyboard.press(key)
        user.settle()
    user.sees("So far: dango cat 2 at C")
