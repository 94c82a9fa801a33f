"""One puzzle of each game in Firefox, if it and geckodriver are on the PATH."""

import shutil

import pytest
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService, Keys

from tests.puzzles.book.reader import PUZZLES, view_of


@pytest.fixture
def firefox():
    program = shutil.which("firefox") or shutil.which("firefox-esr")
    driver = shutil.which("geckodriver")
    if not (program and driver):
        pytest.skip("the HTML book was not tested in Firefox: it needs `firefox` and `geckodriver`")
    options = FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program
    with Firefox(options, FirefoxService(driver)) as firefox:
        firefox.implicitly_wait(10)
        yield firefox


def test_both_games_can_be_solved_and_are_remembered(firefox, book_file):
    def find(selector):
        return firefox.find_element("css selector", f".view:not([hidden]) {selector}")

    def press(*labels):
        for label in labels:
            named = f"starts-with(., '{label}')"
            firefox.find_element("xpath", f"//section[not(@hidden)]//button[{named}]").click()

    firefox.get(book_file.as_uri() + view_of("copy"))
    press("copy")
    find("[data-spot=C2]").click()
    ActionChains(firefox).send_keys(Keys.ARROW_UP, Keys.ENTER).perform()
    press("boat 2")
    find("[data-spot=C3]").click()
    press("Check")
    assert find(".verdict").text.startswith("Solved!")

    firefox.get(book_file.as_uri() + view_of("throw"))
    press("chip 400", "D:", "Check")
    assert find(".verdict").text.startswith("That throw is not sure to win.")
    press("Restart", "chip 300", "C:", "Check")
    press("buy", "buy", "cook egg", "buy", "decline", "cook fish")
    assert find(".verdict").text.startswith("Solved!")
    firefox.refresh()
    assert firefox.find_element("id", "tally").text == f"2 of {len(PUZZLES)} solved"
