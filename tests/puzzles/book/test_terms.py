"""The rules pages introduce the terms that the hints and solutions use."""

import pytest

from puzzles.book.content import Paragraph, Strong
from puzzles.hanami.pages import rules_summary as hanami
from puzzles.hibachi.pages import rules_summary as hibachi
from rules.hanami.box import HanamiBox
from rules.hibachi.box import HibachiBox


def terms_in(page):
    blocks = (block for column in page for section in column for block in section.blocks)
    lines = (block.line for block in blocks if isinstance(block, Paragraph))
    return {run.text.lower() for line in lines for run in line if isinstance(run, Strong)}


@pytest.mark.parametrize("term", ["menu", "market", "token", "opens", "turn order"])
def test_a_hibachi_term_is_set_in_bold_where_it_is_explained(term):
    assert any(term in terms_in(page) for page in hibachi.rules_pages(HibachiBox()))


def test_the_copy_is_explained_on_the_page_whose_example_has_one():
    assert "copy" in terms_in(hanami.rules_pages(HanamiBox())[0])
