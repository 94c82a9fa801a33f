"""No edition of a book shows a reader the names and notation of the files."""

import json
import re
from html import unescape

import pytest

from puzzles.book import book_html, book_pdf, write_cards
from rules.hanami.model import Ability
from rules.hibachi.components import ACTIONS
from tests.puzzles.book.printed import opened, tags, text_of
from tests.puzzles.book.samples import DATA, book_of, studied

NAMES = [name for name in (*ACTIONS, *Ability) if "-" in name]
CODE = re.compile("|".join([r"[a-z]\+[a-z]", r"[a-z]_[a-z]", *NAMES]))
SHOWN = {"label", "words", "prompt", "story", "loss", "reasons", "description", "Menu"}
ID = "my-own-17"
RESERVING = f"""
game: hibachi
id: {ID}
players: [red, blue]
head_chef: blue
money: {{red: 400}}
cooked: {{red: 2}}
hands: {{red: [egg, rice]}}
reserved: {{red: [egg+meat+rice]}}
menu: [egg+fish+noodles]
market: {{meat: 1}}
recipe_deck: [fish+onion+rice, broccoli+egg+shrimp]
chips: {{meat: [blue 300], miss: [red 100, red 300, red 600], out: [blue 100, blue 200, blue 400]}}
aims: {{A: [meat], B: [reserve], C: [head-chef, bonus-ingredient]}}
solution: {{chip: 400, aim: A}}
"""


@pytest.fixture(scope="module")
def book():
    files = (DATA / "book" / f"{name}.yaml" for name in ("green-tea", "rainy-day"))
    return book_of(studied(RESERVING), *(studied(file.read_text()) for file in files))


def test_the_pdf_and_its_descriptions(book):
    pdf = opened(book_pdf(book))
    *pages, index = (text_of(pdf, number + 1) for number in range(len(pdf.pages)))
    words = " ".join([*pages, *(str(tag.get("/Alt", "")) for tag in tags(pdf))])
    assert "cook the reserved egg, meat and rice" in words
    assert not CODE.search(words) and ID not in words and ID in index


def texts_in(data, key=""):
    if isinstance(data, dict):
        return [text for name, part in data.items() for text in texts_in(part, name)]
    if isinstance(data, list):
        return [text for part in data for text in texts_in(part, key)]
    return [data] if isinstance(data, str) and key in SHOWN else []


def test_the_html_and_all_that_it_says_in_play(book):
    page = book_html(book)
    plays = re.findall(r'<script type="application/json">(.*?)</script>', page, re.S)
    said = [text for play in plays for text in texts_in(json.loads(play))]
    assert "cook the reserved egg, meat and rice" in said
    body = re.sub(r"<(script|style)\b.*?</\1>", "", page, flags=re.S)
    labels = re.findall(r'aria-label="([^"]*)"', body)
    assert not CODE.search(unescape(" ".join([re.sub("<[^>]*>", " ", body), *labels, *said])))
    assert ID not in page[page.index('id="puzzle-1"') :] and ID in page


def test_the_cards(book, tmp_path):
    posts = [
        path.read_text("utf-8") for path in write_cards(book, tmp_path) if path.suffix == ".md"
    ]
    assert len(posts) == 3
    assert not CODE.search(re.sub(r"\]\(.*?\)", "", " ".join(posts)))
