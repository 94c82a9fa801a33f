import re
from dataclasses import replace
from pathlib import Path

import pytest

from puzzles.book import Book, Paper, book_pdf
from puzzles.book.model import chapters_by_difficulty
from rules.errors import BadInput
from rules.record import loads
from tests.puzzles.book import samples
from tests.puzzles.book.printed import bookmarks, links_from, opened, text_of
from tests.puzzles.book.samples import DATA, FULL_BOARD, MARKUP, book_of, sample


def both_games(**settings):
    puzzles = [samples.throwing_puzzle(), sample(FULL_BOARD, tries=["cat 1 at R6"])]
    return Book(chapters_by_difficulty(puzzles), **settings)


def read(book):
    return opened(book_pdf(book))


@pytest.fixture(scope="module")
def pdf():
    return read(both_games(author="Ayşe Łoś", introduction="Take *care*:\n\n1. look\n2. count"))


@pytest.fixture(scope="module")
def pages(pdf):
    return bookmarks(pdf)


def test_the_parts_come_in_order(pdf, pages):
    assert "2 puzzles for Hanami and Hibachi" in text_of(pdf, 1)
    parts = ["Contents", "About this book", "How to play Hanami", "How to play Hibachi"]
    parts += ["Easy", "Hard", "First hints", "Second hints", "Solutions", "Index of puzzles"]
    assert [title for title in pages if title in parts] == parts
    assert all(title in text_of(pdf, pages[title]) for title in parts)


def test_an_authors_markdown_is_set(pdf, pages):
    assert "Take care: 1. look 2. count" in text_of(pdf, pages["About this book"])


def test_it_gives_credit_and_claims_no_more_than_is_true(pdf):
    for words in ("Reiner Knizia", "Keymaster", "Marco Teubner", "Grail", "unofficial"):
        assert words in text_of(pdf, 2)
    assert "computed" in text_of(pdf, 4)


def test_a_puzzle_has_its_facts_and_not_its_answer(pdf, pages):
    hanami, hibachi = text_of(pdf, pages["Easy", 1]), text_of(pdf, pages["Hard", 2])
    for words in (
        "blossom 4",
        "Swap two tokens",
        "0 of 4 full",
        "parks 4 3 3",
    ):
        assert words in hanami
    for words in ("¥1,100", "egg, meat, rice", "head chef", "knocking red 600 from fish to out"):
        assert words in hibachi
    assert "R4 to Q9" not in hanami


def test_a_solution_has_its_actions_reasoning_and_tries(pdf, pages):
    solutions = " ".join(text_of(pdf, n) for n in range(pages["Solutions"], len(pdf.pages) + 1))
    for words in (
        "move R4 to Q9",
        "It leaves no reply",
        "It loses by one token",
        "cook egg, meat and rice",
    ):
        assert words in solutions


def test_puzzles_hints_and_solutions_link_both_ways(pdf, pages):
    assert {pages["First hints"], pages["Solutions"]} <= links_from(pdf, pages["Easy", 1])
    assert {pages["Easy", 1], pages["Hard", 2]} <= links_from(pdf, pages["First hints"])
    assert pages["Easy", 1] in links_from(pdf, pages["Solutions"])
    assert f"Solution p. {pages['Solutions']}" in text_of(pdf, pages["Easy", 1])


@pytest.mark.parametrize(("paper", "size"), [(Paper.LETTER, (612, 792)), (Paper.ROYAL, (504, 720))])
def test_other_papers_keep_a_puzzle_to_one_page(paper, size):
    pdf = read(both_games(paper=paper))
    assert tuple(round(side) for side in pdf.pages[0].mediabox[2:]) == size
    pages = bookmarks(pdf)
    assert pages["Hard"] == pages["Easy", 1] + 1
    assert "Solution p." in text_of(pdf, pages["Hard", 2])


def test_large_print_has_no_small_text_outside_the_diagrams():
    sizes = []
    page = read(both_games(large_print=True)).pages[3]
    page.extract_text(
        visitor_text=lambda text, _, __, font, size: text.strip() and sizes.append(size)
    )
    assert min(sizes) >= 16


def test_a_pile_is_listed_but_not_in_its_order():
    puzzle = sample(DATA / "book" / "plan.yaml")
    position = puzzle.record.position
    turned = replace(position, piles={"blue": position.piles["blue"][::-1]})
    again = replace(puzzle, record=replace(puzzle.record, position=turned))
    printed = book_pdf(book_of(puzzle))
    assert printed == book_pdf(book_of(again))
    assert re.search(rb"/Alt ?\(lantern 4\)", printed)


def test_markup_stays_text():
    pdf = read(samples.book_full_of_markup())
    squeezed = ["".join(page.extract_text().split()) for page in pdf.pages]
    assert sum("".join(MARKUP.split()) in page for page in squeezed) >= 5
    assert "\\x1b[31m" in squeezed[3]
    assert any("zz<i>#import]]>" in page for page in squeezed)
    assert pdf.metadata.title == MARKUP


def test_an_endless_title_is_cut_short_and_the_puzzle_keeps_to_one_spread():
    text = FULL_BOARD.read_text().replace("title: ", "title: " + "word " * 1500)
    pdf = read(book_of(samples.from_record(loads(text)), paper=Paper.A5))
    first = bookmarks(pdf)["Openers", 1]
    spread = " ".join(text_of(pdf, number) for number in range(first, first // 2 * 2 + 2))
    assert "word…" in spread
    assert "Swap two tokens" in spread


def test_turkish_polish_and_greek_print():
    title = "İğne ışık Żółć Ωμέγα"
    assert title in text_of(read(book_of(sample(FULL_BOARD), title=title)), 1)


def test_a_missing_glyph_offers_the_font_option():
    with pytest.raises(BadInput, match=r"花.*--font"):
        book_pdf(book_of(sample(FULL_BOARD), title="花見"))


def test_a_font_supplies_missing_letters():
    font = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
    if not font.exists():
        pytest.skip("DejaVu Sans is not installed")
    book = book_of(sample(FULL_BOARD), author="ⵜⴰⵎⴰⵣⵉⵖⵜ")
    with pytest.raises(BadInput, match="--font"):
        book_pdf(book)
    assert book.author in text_of(read(replace(book, fonts=[font])), 1)


def test_a_file_that_is_no_font_is_named():
    with pytest.raises(BadInput, match=r"puzzle-02\.yaml: holds no font"):
        book_pdf(book_of(sample(FULL_BOARD), fonts=[FULL_BOARD]))
