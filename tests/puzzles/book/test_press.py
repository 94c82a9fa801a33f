"""The interior and the cover against the limits of a print-on-demand service."""

import datetime
from dataclasses import replace

import pytest

from puzzles.book import Book, Cover, Imprint, Paper, Stock, book_for_press, book_pdf, paper
from puzzles.book.model import chapters_by_difficulty
from rules.drawing import to_png
from rules.drawing.figure import Figure
from rules.errors import BadInput
from tests.puzzles.book.printed import bookmarks, lettering, opened, tags, text_of
from tests.puzzles.book.samples import DATA, FULL_BOARD, book_of, sample, studied, throwing_puzzle

ID = "hanami-v2-s3-0007"
PICTURE = to_png(Figure(30, 20, "").framed(2).svg())


@pytest.fixture(scope="module")
def book():
    puzzles = [throwing_puzzle(), sample(FULL_BOARD, tries=["cat 1 at R6"])]
    puzzles.append(sample(DATA / "book" / "plan.yaml", more=f"id: {ID}\n"))
    imprint = Imprint("Tuesday Press", "© *us*", "978-0-306-40615-7", datetime.date(2027, 3, 1))
    chapters = chapters_by_difficulty(puzzles)
    return Book(chapters, "Spring", author="Ann", paper=Paper.DIGEST, imprint=imprint)


@pytest.fixture(scope="module")
def files(book):
    return book_for_press(book)


@pytest.fixture(scope="module")
def interior(files):
    return opened(files[0])


def small_book(**settings):
    return book_of(sample(DATA / "book" / "copy.yaml"), paper=Paper.TRADE, **settings)


def left_edge(pdf, number):
    return min(x for x, _, _ in lettering(pdf, pdf.pages[number - 1]))


def spine_sizes(cover):
    page = cover.pages[0]
    middle = float(page.mediabox.width) / 2
    return [size for x, _, size in lettering(cover, page) if abs(x - middle) < 7]


def test_the_pages_are_of_the_trim_size_and_even_in_number(interior):
    assert {tuple(page.mediabox) for page in interior.pages} == {(0, 0, 396, 612)}
    assert len(interior.pages) % 2 == 0


def test_no_text_is_under_seven_points_or_in_a_margin_even_in_a_diagram(interior):
    sizes = set()
    for number, page in enumerate(interior.pages, 1):
        left, right = (27, 18) if number % 2 else (18, 27)
        for x, y, size in lettering(interior, page):
            sizes.add(size)
            assert (left <= x <= 396 - right, 18 <= y <= 612 - 18) == (True, True), number
    assert 7 <= min(sizes) < 7.03  # a solution's diagram is as small as it may be


def test_a_wide_table_beside_a_diagram_keeps_within_the_margin():
    puzzle = studied((DATA / "book" / "wide" / "table.yaml").read_text())
    pdf = opened(book_pdf(book_of(puzzle, paper=Paper.TRADE)))
    [number] = (n for n in range(1, len(pdf.pages) + 1) if "Goes to" in text_of(pdf, n))
    starts = [x for x, _, _ in lettering(pdf, pdf.pages[number - 1])]
    assert max(starts) < 432 - min(starts) - 10


def test_the_margins_are_mirrored(interior):
    assert (left_edge(interior, 3), left_edge(interior, 6)) == pytest.approx((45, 36))


def test_a_title_page_and_a_copyright_page_come_first(interior):
    assert "Spring 3 puzzles for Hanami and Hibachi Ann" in text_of(interior, 1)
    for words in ("© us", "Published by Tuesday Press on 1 March 2027", "ISBN 978-0-306-40615-7"):
        assert words in text_of(interior, 2)
    assert interior.metadata.creation_date.date() == datetime.date(2027, 3, 1)


def test_a_page_must_be_turned_before_each_further_hint(interior):
    pages = bookmarks(interior)
    for part in ("First hints", "Second hints", "Solutions"):
        assert pages[part] % 2 == 0  # a left-hand page, so all that is before it is overleaf
    assert pages["Hard", 3] < pages["First hints"] < pages["Second hints"] < pages["Solutions"]
    assert "Then look again" not in text_of(interior, pages["First hints"] + 1)


def test_each_puzzle_is_whole_on_one_spread(interior):
    pages = bookmarks(interior)
    for first in (pages["Easy", 1], pages["Easy", 2], pages["Hard", 3]):
        spread = range(first, first // 2 * 2 + 2)
        assert any("Solution p." in text_of(interior, number) for number in spread)


def test_ids_are_only_in_the_index(interior):
    having = [n for n in range(1, len(interior.pages) + 1) if ID in text_of(interior, n)]
    assert having == [bookmarks(interior)["Index of puzzles"]]


def test_it_is_tagged_with_headings_tables_lists_and_descriptions(interior):
    elements = tags(interior)
    kinds = [element["/S"] for element in elements]
    assert {"/H1", "/H2", "/H3", "/Table", "/TH", "/TD", "/L", "/LI"} <= set(kinds)
    descriptions = [element["/Alt"] for element in elements if element["/S"] == "/Figure"]
    assert all(descriptions)
    assert any("Q9" in words for words in descriptions)


def test_the_cover_is_one_page_with_bleed_and_a_spine(files, interior):
    cover = opened(files[1])
    (page,) = cover.pages
    inches = 2 * (5.5 + 0.125) + len(interior.pages) * 0.002252, 8.5 + 2 * 0.125
    assert [side / 72 for side in page.mediabox[2:]] == pytest.approx(inches, abs=1e-4)
    assert spine_sizes(cover) == []
    for x, y, size in lettering(cover, page):
        assert size >= 7
        assert not (9 + 396 - 18 - 144 < x < 9 + 396 and y < 9 + 18 + 86.4)  # the barcode's place


def test_the_same_book_gives_the_same_bytes(book, files):
    assert book_for_press(book) == files


def test_a_thin_book_is_padded_and_has_no_date_unless_one_is_set():
    thin = replace(sample(DATA / "book" / "copy.yaml"), hints=())
    book = book_of(thin, paper=Paper.FULL, stock=Stock.CREAM, cover=Cover(PICTURE))
    files = book_for_press(book)
    interior, cover = map(opened, files)
    assert (len(interior.pages), text_of(interior, 24).replace(" ", "")) == (24, "NOTES")
    assert cover.pages[0].mediabox.width == pytest.approx((17.25 + 24 * 0.0025) * 72, abs=0.01)
    assert b"/Image" in files[1]
    assert not any(b"CreationDate" in file or b"1970-" in file for file in files)


def test_a_thick_book_has_a_wider_gutter_and_a_title_on_its_spine(monkeypatch):
    monkeypatch.setattr(paper, "FEWEST_PAGES", 152)
    interior, cover = map(opened, book_for_press(small_book()))
    assert left_edge(interior, 3) == pytest.approx(49.5)
    assert min(spine_sizes(cover)) >= 7


def test_a_title_too_long_for_the_spine_is_refused(monkeypatch):
    monkeypatch.setattr(paper, "FEWEST_FOR_SPINE_TEXT", 24)
    with pytest.raises(BadInput, match=r"too long for the spine.*spine_title"):
        book_for_press(small_book(title="Many Words " * 18))


def test_a_blurb_too_long_for_the_back_is_refused():
    with pytest.raises(BadInput, match="`blurb` is too long"):
        book_for_press(small_book(cover=Cover(blurb="Buy it.\n\n" * 80)))


def test_a_book_too_thick_to_bind_is_refused(monkeypatch):
    monkeypatch.setattr(paper, "MOST_PAGES", 22)
    with pytest.raises(BadInput, match=r"has 24 pages.*at most 22"):
        book_for_press(small_book())


def test_a_diagram_that_would_need_small_text_is_refused(monkeypatch):
    monkeypatch.setattr(paper, "SMALLEST_TEXT", 40)
    with pytest.raises(BadInput, match=r"copy\.yaml.*puzzle 1 is too large.*--paper"):
        book_pdf(small_book())


@pytest.mark.parametrize("size", list(Paper))
def test_every_paper_leaves_the_margins_that_a_printer_asks_for(size):
    sheet = paper.format_of(Book((), paper=size))
    asked = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}
    for pages, inside in sheet.gutters:
        assert inside >= asked.pop(pages) * 72
        assert 2 * sheet.margin - inside >= 0.25 * 72
    assert not asked
    if sheet.is_trim:
        assert f"{sheet.width / 72:g}x{sheet.height / 72:g}" == size
