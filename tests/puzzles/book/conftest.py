import os
import shutil

import pytest

from puzzles.book import book_html
from tests.puzzles.book.reader import PHONE, PUZZLES, Reader
from tests.puzzles.book.samples import book_of

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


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


@pytest.fixture(scope="session")
def book_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("book") / "book.html"
    file.write_text(book_html(book_of(*PUZZLES.values())), "utf-8")
    return file


@pytest.fixture(scope="module")
def phone(browser, book_file):
    context = browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True, offline=True)
    context.set_default_timeout(20_000)
    return Reader(context.new_page(), book_file)


@pytest.fixture
def reader(phone):
    phone.page.evaluate("localStorage.clear()")
    yield phone
    troubles, phone.troubles[:] = list(phone.troubles), []
    assert troubles == []
