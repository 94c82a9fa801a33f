import struct
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from markdown_it import MarkdownIt

import gyoji
from puzzles.book import write_cards
from puzzles.book.cards import card_names
from rules.errors import BadInput
from rules.record import loads
from tests.puzzles.book.samples import (
    DATA,
    MARKUP,
    book_full_of_markup,
    book_of,
    from_record,
    sample,
    throwing_puzzle,
)

COPY = DATA / "book" / "copy.yaml"
FORUM = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def book_cards(book):
    with TemporaryDirectory() as folder:
        paths = write_cards(book, Path(folder))
        return {
            p.name: p.read_text("utf-8") if p.suffix == ".md" else p.read_bytes() for p in paths
        }


@pytest.fixture(scope="module")
def cards():
    return book_cards(book_of(sample(COPY), throwing_puzzle()))


def titled(title):
    return from_record(loads(f"{COPY.read_text()}title: '{title}'\n", "mine.yaml"))


def test_each_puzzle_has_two_pictures_as_wide_as_a_phone_and_a_text(cards):
    endings = (".png", "-solution.png", ".md")
    assert list(cards) == [name + end for name in ("copy", "two-lines") for end in endings]
    pictures = [content for name, content in cards.items() if name.endswith(".png")]
    assert {struct.unpack(">I", png[16:20])[0] for png in pictures} == {3 * 375}
    assert len(set(pictures)) == 4


def test_the_text_has_the_position_in_the_open_and_the_answer_folded_away(cards):
    for name, puzzle in (("copy", sample(COPY)), ("two-lines", throwing_puzzle())):
        shown, folded = cards[f"{name}.md"].split("<details>", 1)
        move = str(getattr(puzzle.solution, "actions", [puzzle.solution])[0])
        for secret in (move, puzzle.hints[0], f"{name}-solution.png"):
            assert secret in folded
            assert secret not in shown
    assert all(words in cards["copy.md"] for words in ("## Your hand", "Around it:", "| green |"))
    assert all(words in cards["two-lines.md"] for words in ("## Market", "With aim C", "¥"))


def test_users_text_stays_text():
    text = book_cards(book_full_of_markup())
    (tokens,) = (FORUM.parse(it) for name, it in text.items() if name.endswith(".md"))
    inline = [part for token in tokens for part in token.children or ()]
    assert "".join(part.content for part in tokens[1].children) == MARKUP
    assert not any(part.type == "html_inline" for part in inline)
    assert sum(part.type in ("image", "link_open") for part in inline) == 2
    assert all("details>" in token.content for token in tokens if token.type == "html_block")


def test_a_line_cannot_open_a_block():
    hints = ("1. one", "- dash", "# top", "[a](b) ~~c~~ &amp; `d` \\*", "===", "    code")
    html = FORUM.render(book_cards(book_of(sample(COPY, hints=hints)))["copy.md"])
    for hint in hints:
        assert f"<p>{hint.strip().replace('&', '&amp;')}</p>" in html


def test_names_stay_in_the_folder_and_never_clash():
    files = ["a/x.yaml", "b/X.json", "x-solution.yaml", "x-2.yaml", "..\\..\\y:z.yaml", "...yaml"]
    assert card_names([*files, "nul.yaml", "é" * 200 + ".yaml"]) == [
        *("x", "X-2", "x-solution-2", "x-2-2", "y-z", "puzzle", "puzzle-nul", "é" * 90)
    ]


def test_a_letter_that_no_font_has_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"no font has the letters.*--font"):
        write_cards(book_of(sample(COPY), titled("花見")), tmp_path)
    assert not any(tmp_path.iterdir())


def test_cards_need_no_book_and_replace_only_cards(tmp_path):
    folder = tmp_path / "new" / "cards"
    for _ in range(2):
        result = gyoji.make_book((), COPY, cards=folder)
    assert sorted(result.files) == sorted(map(str, folder.iterdir()))
    (folder / "copy.md").write_text("My notes")
    with pytest.raises(BadInput, match="is not a card"):
        gyoji.make_book((), COPY, cards=folder)
    assert (folder / "copy.md").read_text() == "My notes"


def test_a_long_name_stays_whole():
    name = "Wolfeschlegelsteinhausen-Smith junior"
    text = (DATA / "book" / "hibachi" / "two-lines.yaml").read_text().replace("red", name)
    (post,) = (v for k, v in book_cards(book_of(from_record(loads(text)))).items() if ".md" in k)
    assert name in post.split("## Players")[1].split("##")[0]
