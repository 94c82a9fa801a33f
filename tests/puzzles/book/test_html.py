"""The HTML book's pages, in Chromium: progress, layout, keyboard and what is embedded."""

import re

import pytest

from puzzles.book import book_html
from tests.puzzles.book import samples
from tests.puzzles.book.reader import PHONE, PUZZLES, Reader, view_of
from tests.puzzles.book.samples import MARKUP

RELEASED_KEYS = {"copy": "56035994a7eec25a", "throw": "f5554c745c8b6385"}
FOCUS = "document.activeElement.dataset.spot || document.activeElement.lastChild.textContent"
IS_ON_TOP = """(node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const found = (y) => document.elementFromPoint((left + right) / 2, y);
    return left >= 0 && right <= innerWidth
        && [top + 3, bottom - 3].every((y) => node.contains(found(y)));
}"""


def solve(reader, name):
    reader.play(*reader.open(name).solution.actions)
    return reader.check()


def in_view(reader, selector):
    nodes = reader.view.locator(selector).all()
    return bool(nodes) and all(node.evaluate(IS_ON_TOP) for node in nodes)


@pytest.mark.parametrize(("name", "asked"), [("copy", "Play your turn"), ("throw", "Pick a chip")])
def test_check_with_nothing_chosen_asks_for_an_answer(reader, name, asked):
    reader.open(name)
    assert reader.check().startswith(asked)


def test_hints_come_one_at_a_time_and_the_solution_on_request(reader):
    reader.open("torii")
    reader.press("Hint")
    assert reader.text(".hints") == "Count first."
    reader.press("Hint")
    assert reader.text(".hints") == "Count first.\nThen look again."
    assert "no reply" not in reader.view.inner_text()
    reader.view.locator(".solution summary").tap()
    assert "no reply" in reader.view.inner_text()


def test_an_answer_entered_after_the_solution_is_only_seen(reader):
    puzzle = reader.open("dango")
    reader.page.keyboard.press("s")
    reader.view.get_by_text("answer seen").wait_for()
    reader.page.keyboard.press("s")
    reader.play(*puzzle.solution.actions)
    assert "marked as seen" in reader.check()
    assert reader.text(".progress") == "answer seen"
    reader.press("Forget this puzzle")
    assert solve(reader, "dango").startswith("Solved!")
    reader.page.keyboard.press("s")
    assert reader.text(".progress") == "✓ solved"


def test_forgetting_in_one_tab_erases_nothing_else(reader, book_file):
    other = Reader(reader.page.context.new_page(), book_file)
    reader.page.evaluate("localStorage.setItem('gyoji:another-book', '{\"solved\":true}')")
    solve(reader, "copy")
    reader.page.locator("#forget").dispatch_event("click")
    assert "1 of" in reader.troubles.pop()
    solve(other, "copy")
    solve(other, "cover")
    reader.view.get_by_text("✓ solved").wait_for()
    reader.press("Hint")
    reader.open("cover")
    reader.press("Forget this puzzle")
    other.page.get_by_text(f"1 of {len(PUZZLES)} solved").wait_for()
    other.page.reload()
    other.open("copy")
    assert other.text(".progress") == "✓ solved"
    assert other.page.evaluate("localStorage.getItem('gyoji:another-book')")
    other.page.close()


def test_progress_that_a_released_book_stored_is_read(reader):
    store = "([key, value]) => localStorage.setItem(`gyoji:${key}`, JSON.stringify(value))"
    reader.page.evaluate(store, [RELEASED_KEYS["copy"], {"solved": True, "seen": True}])
    reader.page.evaluate(store, [RELEASED_KEYS["throw"], {"seen": True, "hints": 1}])
    reader.page.reload()
    reader.open("copy")
    assert reader.text(".progress") == "✓ solved"
    reader.open("throw")
    reader.press("Hint")
    assert (reader.text(".progress"), reader.text(".hints")) == ("answer seen", "Count first.")


@pytest.mark.parametrize(("name", "pick"), [("full", "cat 1"), ("throw", "chip 300")])
def test_all_that_is_needed_is_in_view_on_a_phone_or_one_tap_away(reader, name, pick):
    reader.open(name)
    reader.view.locator(".board").evaluate("board => board.scrollIntoView()")
    assert in_view(reader, ".board, .options button, .actions button")
    reader.button("Standings").tap()
    assert in_view(reader, ".standings table")
    assert reader.view.locator(".standings").evaluate("it => it.scrollWidth <= it.clientWidth")
    reader.button("Hint").tap()
    assert in_view(reader, ".hints li:visible")
    reader.button(pick).tap()
    assert in_view(reader, ".options button")


def test_nothing_is_wider_than_a_phone(reader):
    for view in ("#contents", "#rules-0", "#rules-1", view_of("full"), view_of("throw")):
        reader.page.goto(reader.url + view)
        reader.page.locator(view).wait_for()
        assert reader.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_how_to_play_heads_each_games_first_puzzle_and_a_map_locates_a_crop(reader):
    first = next(iter(PUZZLES))
    for name in (first, "full", "throw"):
        reader.open(name)
        assert reader.view.locator("header + .guide").count() == (name != "full")
        assert reader.view.locator(".brief .picture").count() == (name == "full")


def test_the_keyboard_is_enough_and_the_focus_follows_the_work(browser, book_file):
    reader = Reader(browser.new_page(), book_file)
    keys = reader.page.keyboard

    def focus():
        return reader.page.evaluate(FOCUS)

    def enter(name, key="Tab"):
        for _ in range(20):
            if focus() == name:
                keys.press("Enter")
                return focus()
            keys.press(key)
        pytest.fail(f"{key} never reaches {name}")

    reader.open("copy")
    hand = reader.choices
    assert enter("copy") == "C2"
    keys.press("Escape")
    assert focus() in hand
    enter("copy")
    assert enter("C2") == "C2"
    assert enter("C1", "ArrowUp") in hand
    for button in ("Undo", "Restart", "Hint", "Hint", "Hint"):
        assert enter(button) == button
    for name, key in [("copy", "Shift+Tab"), ("C2", "Tab"), ("C1", "ArrowUp")]:
        enter(name, key)
    enter("boat 2")
    enter("C3")
    assert enter("Check") == "Check"
    assert reader.said.startswith("Solved!")
    reader.open("throw")
    assert enter("chip 300").startswith("A:")
    assert enter(reader.choices[2]) == "Check"
    keys.press("Enter")
    assert focus() == reader.choices[0]
    reader.page.reload()
    assert reader.page.locator("#tally").inner_text() == f"1 of {len(PUZZLES)} solved"
    assert reader.troubles == []


def test_markup_stays_text(browser, tmp_path):
    (file := tmp_path / "book.html").write_text(book_html(samples.book_full_of_markup()), "utf-8")
    reader = Reader(browser.new_page(), file)
    assert reader.page.title() == MARKUP
    contents = reader.page.locator("#contents").inner_text()
    assert contents.count(MARKUP) == 4
    assert contents.count(MARKUP.replace("*", "")) == 2  # the introductions are Markdown
    reader.page.get_by_text("Start solving").click()
    reader.view = reader.page.locator("#puzzle-1")
    reader.button("Hint").click()
    assert reader.text(".hints") == MARKUP
    assert "zz<i>#import]]>" in reader.text(".facts")
    assert reader.troubles == []


def test_the_font_is_embedded_with_its_licence(reader, book_file):
    loaded = "document.fonts.load('1em \"Libertinus Serif\"').then(([face]) => face.status)"
    assert reader.page.evaluate(loaded) == "loaded"
    assert "SIL OPEN FONT LICENSE Version 1.1" in book_file.read_text("utf-8")


def test_the_page_names_nothing_outside_itself(book_file):
    addresses = set(re.findall(r"\w+://[^\"'\s]+", book_file.read_text("utf-8")))
    assert addresses == {"http://www.w3.org/2000/svg", "http://scripts.sil.org/OFL"}
