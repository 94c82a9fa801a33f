"""The HTML book, played in Chromium as a reader would."""

import os
import re
import shutil
from itertools import permutations

import pytest

from puzzles.book import book_html
from puzzles.book.pages import pages_for
from rules.hanami import steps
from rules.hanami.engine.referee import adjudicate
from rules.hanami.notation import read_actions
from tests.puzzles.book import samples
from tests.puzzles.book.samples import FULL_BOARD, MARKUP, SMALL, book_of, sample

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"width": 360, "height": 740}
TRY = "torii blossom R7 with lantern R9, cat 1 at R6"
PUZZLES = {path.stem: sample(path) for path in SMALL}
PUZZLES |= {"full": sample(FULL_BOARD, tries=[TRY]), "throw": samples.throwing_puzzle()}


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if program is None:
        stop = pytest.fail if os.environ.get("GYOJI_REQUIRE_BROWSER") == "1" else pytest.skip
        stop("the HTML book was not tested: there is no `chromium` on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = FLAGS + ["--no-sandbox"] * (os.geteuid() == 0)
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def book_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("book") / "book.html"
    file.write_text(book_html(book_of(*PUZZLES.values())), "utf-8")
    return file


class Reader:
    def __init__(self, page, file):
        self.page, self.url = page, file.as_uri()
        self.troubles = []
        page.on("pageerror", self.troubles.append)
        page.on("dialog", lambda dialog: (self.troubles.append(dialog.message), dialog.accept()))
        page.on("console", lambda message: self.troubles.append(message.text))
        page.on("request", lambda r: r.url.startswith("file:") or self.troubles.append(r.url))
        page.goto(self.url)

    def open(self, name):
        view = f"#puzzle-{list(PUZZLES).index(name) + 1}"
        self.page.goto(self.url + view)
        self.view = self.page.locator(view)
        self.view.wait_for()
        self.page.keyboard.press("r")
        return PUZZLES[name]

    def button(self, label):
        return self.view.locator(
            "button", has_text=re.compile(f"^{re.escape(label)}( ×.|,.*|:.*)?$")
        )

    # A forced tap still lands on whatever is on top. It only skips the wait for animations.
    def press(self, *labels):
        for label in labels:
            self.button(label).first.tap(force=True)

    def tap(self, *spaces):
        for space in spaces:
            self.view.locator(f".spot[data-spot='{space}']").first.tap(force=True)

    def play(self, *actions):
        for action in actions:
            words = str(action).split()
            spaces = [word for word in words if re.fullmatch(r"[A-Z]+\d+", word)]
            if isinstance(action, steps.AbilityUse | steps.Move):
                self.press(words[0])
            if isinstance(action, steps.Place | steps.Dango | steps.Taiyaki):
                self.press(str(action.tile))
            if isinstance(action, steps.Takoyaki):
                self.press(action.give, action.take)
            if isinstance(action, steps.SwapTokens):
                self.press(" ".join(words[1:3]), " ".join(words[4:6]))
            else:
                self.tap(*spaces)

    def check(self):
        self.press("Check")
        return self.text(".verdict")

    def text(self, selector):
        return self.view.locator(selector).inner_text()

    def at(self, space):
        return self.view.locator(f".spot[data-spot='{space}']").first.get_attribute("aria-label")


@pytest.fixture(scope="module")
def phone(browser, book_file):
    context = browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True, offline=True)
    context.set_default_timeout(20_000)
    return Reader(context.new_page(), book_file)


@pytest.fixture
def reader(phone):
    yield phone
    troubles, phone.troubles[:] = list(phone.troubles), []
    assert troubles == []


@pytest.mark.parametrize("name", [path.stem for path in SMALL if path.stem != "plan"])
def test_every_kind_of_action_can_be_played(reader, name):
    reader.play(*reader.open(name).solution.actions)
    assert reader.check().endswith("Solved!")


def test_the_answer_is_accepted_in_any_order_and_either_way_round(reader):
    position = reader.open("full").record.position
    turn = "torii lantern R9 with blossom R7, boat 2 at Q7, move R4 to Q9, cat 1 at R6"
    reader.play(*read_actions(turn, position))
    assert reader.at("R4") == "R4, land, green move"
    assert reader.at("Q9") == "Q9, land, green cat 4"
    assert reader.at("R7") == "R7, park, lantern token"
    assert reader.check().endswith("Solved!")


def test_the_orders_on_the_page_are_those_that_the_referee_accepts():
    for name in ("cover", "dango", "bicycle", "certain-draw", "full"):
        position, actions = PUZZLES[name].record.position, PUZZLES[name].solution.actions
        winning = {
            order
            for order in permutations(range(len(actions)))
            for turn in [steps.Turn(position.to_move, tuple(actions[i] for i in order))]
            if adjudicate(position, [turn]).winners == (position.to_move,)
        }
        right = pages_for("hanami").playable(PUZZLES[name], (500, 500)).stages[0].verdicts[0]
        assert set(right.orders) == winning


def test_wrong_answers_are_told_apart(reader):
    puzzle = reader.open("full")
    position = puzzle.record.position
    reader.play(*read_actions(TRY, position))
    assert "It loses by one token." in reader.check()
    reader.play(*read_actions("boat 2 at Q6", position))
    assert "not sure to end the game" in reader.check()
    reader.press("Undo")
    assert reader.at("Q6") == "Q6, water"
    assert "It loses by one token." in reader.check()


def test_only_one_tile_that_is_not_fast_is_offered_and_the_ability_only_first(reader):
    reader.play(*read_actions("cat 2 at R6", reader.open("full").record.position))
    enabled = reader.view.locator(".options button:enabled").all_inner_texts()
    assert enabled == ["cat 1", "boat 2"]


def test_a_park_with_two_tokens_asks_which(reader):
    reader.open("full")
    reader.press("torii")
    reader.tap("R5")
    offered = reader.view.locator(".options button").all_inner_texts()
    assert sorted(offered) == ["Cancel", "blossom R5", "rice R5"]


def test_a_plan_is_finished_for_each_tile_that_can_come(reader):
    plan = reader.open("plan").solution
    reader.play(*plan.actions)
    assert "right opening" in reader.check()
    for tile, finish in sorted(plan.then.items()):
        assert f"you draw {tile}" in reader.text(".task")
        assert reader.check() == "That finish does not win."
        reader.play(*finish)
        verdict = reader.check()
    assert verdict.endswith("Solved!")


def test_a_throw_is_a_chip_an_aim_and_then_a_line_for_each_outcome(reader):
    reader.open("throw")
    reader.press("chip 400", "C")
    assert "It loses by one token." in reader.check()
    reader.press("Undo", "chip 300", "C")
    assert "That is the throw" in reader.check()
    assert "egg" in reader.text(".task")
    lines = reader.view.locator(".options button").all_inner_texts()
    by_egg, by_fish = sorted(lines, key=lambda line: "fish" in line)
    reader.press(by_fish)
    assert "another case" in reader.check()
    reader.press("Undo", by_egg, "Check", by_fish)
    assert reader.check().endswith("Solved!")


def test_hints_come_one_at_a_time_and_the_solution_on_request(reader):
    reader.open("torii")
    assert reader.text(".hints") == ""
    reader.press("Hint")
    assert reader.text(".hints") == "Count first."
    assert "no reply" not in reader.view.inner_text()
    reader.view.locator("summary").tap()
    assert "no reply" in reader.view.inner_text()


def test_nothing_is_wider_than_a_phone(reader):
    for view in (
        "contents",
        "rules-0",
        "rules-1",
        f"puzzle-{len(PUZZLES)}",
        f"puzzle-{len(PUZZLES) - 1}",
    ):
        reader.page.goto(f"{reader.url}#{view}")
        reader.page.locator(f"#{view}").wait_for()
        assert reader.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_keyboard_is_enough_and_progress_is_remembered(browser, book_file):
    reader = Reader(browser.new_page(), book_file)
    reader.open("copy")
    keys = reader.page.keyboard

    def go_to(name, key):
        for _ in range(12):
            focus = "document.activeElement.dataset.spot || document.activeElement.textContent"
            if reader.page.evaluate(focus) == name:
                return keys.press("Enter")
            keys.press(key)
        pytest.fail(f"{key} never reaches {name}")

    go_to("copy", "Tab")
    keys.press("Escape")
    for name, key in [
        ("copy", "Tab"),
        ("C2", "Tab"),
        ("C1", "ArrowUp"),
        ("boat 2", "Tab"),
        ("C3", "Tab"),
    ]:
        go_to(name, key)
    keys.press("c")
    assert reader.text(".verdict").endswith("Solved!")
    reader.page.reload()
    assert reader.page.locator("#tally").inner_text() == f"1 of {len(PUZZLES)} solved"
    assert reader.troubles == []


def test_markup_stays_text(browser, tmp_path):
    (file := tmp_path / "book.html").write_text(book_html(samples.book_full_of_markup()), "utf-8")
    reader = Reader(browser.new_page(), file)
    assert reader.page.title() == MARKUP
    assert reader.page.locator("#contents").inner_text().count(MARKUP) == 6
    reader.page.get_by_text("Start solving").click()
    reader.view = reader.page.locator("#puzzle-1")
    reader.button("Hint").click()
    assert reader.text(".hints") == MARKUP
    assert "zz<i>#import]]>" in reader.text(".facts")
    assert reader.troubles == []


def test_the_page_names_nothing_outside_itself(book_file):
    addresses = set(re.findall(r"\w+://[^\"']+", book_file.read_text("utf-8")))
    assert addresses == {"http://www.w3.org/2000/svg"}
