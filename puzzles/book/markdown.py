"""An author's Markdown as content: paragraphs, emphasis and lists. All else stays as typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from string import punctuation

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from puzzles.book.content import Block, Listing, Paragraph, Run, Styled
from rules.english import one_line

_ESCAPES = {ord(mark): f"\\{mark}" for mark in punctuation}


def blocks_of(text: str, names: Iterable[str] = ()) -> list[Block]:
    """The blocks that `text` spells. Any of `names` in it is plain text, whatever its letters."""
    return _blocks(SyntaxTreeNode(_parser().parse(_shielded(text, names))).children)


def line_of(text: str, names: Iterable[str] = ()) -> list[Run]:
    """One line's runs, with their emphasis."""
    return list(_runs(SyntaxTreeNode(_parser().parseInline(_shielded(text, names)))))


def paragraphs_of(text: str) -> list[str]:
    """The paragraphs of a plain text, which blank lines part."""
    return [one_line(part) for part in re.split(r"\n\s*\n", text) if part.strip()]


@cache
def _parser() -> MarkdownIt:
    # The parser drops what is nested deeper than its limit, which no real list reaches.
    options = {"html": False, "maxNesting": 60}
    return MarkdownIt("zero", options).enable(["emphasis", "list", "escape", "newline"])


def _shielded(text: str, names: Iterable[str]) -> str:
    marked = sorted((name for name in names if set(name) & set("*_\\")), key=len, reverse=True)
    pattern = "|".join(map(re.escape, marked))
    return re.sub(pattern, lambda found: found[0].translate(_ESCAPES), text) if marked else text


def _blocks(nodes: Sequence[SyntaxTreeNode]) -> list[Block]:
    return [
        Paragraph(list(_runs(node))) if node.type == "paragraph" else _listing(node)
        for node in nodes
    ]


def _listing(node: SyntaxTreeNode) -> Listing:
    start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
    return Listing([_blocks(item.children) for item in node.children], start)


def _runs(node: SyntaxTreeNode, strong: bool = False, emphasis: bool = False) -> Iterator[Run]:
    for child in node.children:
        if child.type in ("softbreak", "hardbreak"):
            yield " " if child.type == "softbreak" else "\n"
        elif child.children:
            yield from _runs(
                child, strong or child.type == "strong", emphasis or child.type == "em"
            )
        elif child.content:
            yield Styled(child.content.replace("\t", " "), strong, emphasis)
