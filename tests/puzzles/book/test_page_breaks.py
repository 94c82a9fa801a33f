"""No page holds only the last few lines of a puzzle or a solution."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from puzzles.book import Paper, book_pdf
from tests.puzzles.book.printed import bookmarks, opened, text_of
from tests.puzzles.book.samples import book_of, studied

STORED = sorted((Path(__file__).parents[2] / "released" / "files" / "puzzles").glob("*.yaml"))


@pytest.fixture(scope="module")
def puzzles():
    return [studied(file.read_text()) for file in STORED[::2]]


def assert_breaks_well(pdf, count):
    """Returns how many solutions have their tries overleaf."""
    pages, overleaf = bookmarks(pdf), 0
    for number in range(1, count + 1):
        first = pages["Openers", number]
        if "Solution p." not in text_of(pdf, first):
            facing = text_of(pdf, first + 1)
            assert first % 2 == 0 and f"{number} continued" in facing and "Solution p." in facing
    for page in range(pages["Solutions"] + 1, pages["Themes"]):
        top = text_of(pdf, page).replace(" ", "")
        is_tries = bool(re.match(r"PUZZLE\d+:TEMPTING", top))
        assert is_tries or re.match(r"\d+\D.{,200}Puzzlep\.", top), (page, top[:80])
        overleaf += is_tries
    return overleaf


@pytest.mark.parametrize("paper", [Paper.A4, Paper.LETTER, Paper.TRADE])
def test_a_page_opens_with_a_solution_or_else_with_all_of_ones_tries(puzzles, paper):
    overleaf = assert_breaks_well(opened(book_pdf(book_of(*puzzles, paper=paper))), len(puzzles))
    assert not overleaf or paper is Paper.TRADE


def test_an_explanation_of_several_pages_is_printed_in_full(puzzles):
    words = tuple(f"Step{number} is like this. " * 30 for number in range(20))
    long = replace(puzzles[0], explanation=words, reasoning=words)
    pdf = opened(book_pdf(book_of(long, long, paper=Paper.TRADE)))
    printed = " ".join(text_of(pdf, number + 1) for number in range(len(pdf.pages)))
    assert len(re.findall(r"Step\d", printed)) == 2 * 20 * 30
    assert len(pdf.pages) - bookmarks(pdf)["Solutions"] > 6


def test_a_worked_examples_table_is_on_the_page_that_introduces_it(puzzles):
    pdf = opened(book_pdf(book_of(puzzles[0], paper=Paper.TRADE)))
    pages = (text_of(pdf, number + 1) for number in range(len(pdf.pages)))
    (page,) = (text for text in pages if "7 to 4" in text)
    assert "three ordinary tiles" in page
