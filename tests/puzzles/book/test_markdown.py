from puzzles.book import book_html
from puzzles.book.content import Listing, Paragraph, Styled
from puzzles.book.markdown import blocks_of, line_of
from tests.puzzles.book.samples import DATA, book_of, sample


def plain(words):
    return Paragraph([Styled(words)])


def test_emphasis_nests():
    assert line_of("a *b **c***") == [
        Styled("a "),
        Styled("b ", False, True),
        Styled("c", True, True),
    ]


def test_lists_nest_and_keep_their_first_number():
    inner = Listing([[plain("b")]])
    assert blocks_of("3. a\n   - b\n4. c") == [Listing([[plain("a"), inner], [plain("c")]], 3)]


def test_all_other_markup_stays_as_typed():
    text = "# <b>x</b> &amp; [a](b) ![c](d) `e` 2 * 3"
    assert blocks_of(text) == [plain(text)]


def test_a_name_is_never_markup():
    assert line_of("_ann_ wins", ["_ann_", "bo"]) == [Styled("_ann_ wins")]


def test_the_html_book_shows_an_authors_markdown_but_not_in_titles():
    puzzle = sample(DATA / "book" / "copy.yaml", more="reasoning: x\n", reasoning=("It **wins**.",))
    page = book_html(book_of(puzzle, title="*Mine*", introduction="- *one* <i>"))
    assert "<li><p><em>one</em> &lt;i&gt;</p></li>" in page
    assert "It <strong>wins</strong>." in page
    assert "<title>*Mine*</title>" in page
