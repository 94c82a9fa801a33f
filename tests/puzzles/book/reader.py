"""A reader of the sample book, in a browser."""

import re

from rules.hanami import steps
from tests.puzzles.book import samples
from tests.puzzles.book.samples import FULL_BOARD, SMALL, sample

PHONE = {"width": 375, "height": 667}
PUZZLES = {path.stem: sample(path) for path in SMALL}
PUZZLES |= {"full": sample(FULL_BOARD), "throw": samples.throwing_puzzle()}


def view_of(name):
    return f"#puzzle-{list(PUZZLES).index(name) + 1}"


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
        view = view_of(name)
        self.page.goto(self.url + view)
        self.view = self.page.locator(view)
        self.view.wait_for()
        self.view.locator(".solution").evaluate("details => { details.open = false }")
        self.page.keyboard.press("r")
        return PUZZLES[name]

    def button(self, label):
        name = re.compile(f"^{re.escape(label)}( ×.|:.*)?$")
        return self.view.get_by_role("button", name=name).and_(self.view.locator("button"))

    # A click is sent straight to its target, which is several times quicker than a tap.
    def press(self, *labels):
        for label in labels:
            self.button(label).first.dispatch_event("click")

    def tap(self, *spaces):
        for space in spaces:
            self.view.locator(f".spot[data-spot='{space}']").first.dispatch_event("click")

    def play(self, *actions):
        for action in actions:
            words = str(action).split()
            spaces = [word for word in words if re.fullmatch(r"[A-Z]+\d+", word)]
            if isinstance(action, steps.AbilityUse | steps.Move):
                self.press(words[0].replace("-", " "))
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
        return self.said

    @property
    def said(self):
        return self.text(".verdict")

    @property
    def choices(self):
        return self.view.locator(".options button[aria-disabled=false]").evaluate_all(
            "buttons => buttons.map((button) => button.lastChild.textContent)"
        )

    @property
    def standings(self):
        """The cells of each row, by the start of its heading."""
        rows = self.view.locator(".standings tr").evaluate_all(
            "rows => rows.map((row) => [...row.cells].map((cell) => cell.innerText.trim()))"
        )
        return {re.match(r"\w+", name)[0]: cells for name, *cells in rows}

    def text(self, selector):
        return self.view.locator(selector).inner_text()

    def at(self, space):
        return self.view.locator(f".spot[data-spot='{space}']").first.get_attribute("aria-label")
