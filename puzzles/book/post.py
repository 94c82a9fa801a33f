"""A puzzle as a forum post, in Markdown in which all text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from urllib.parse import quote

from puzzles.book.content import (
    Block,
    Boxed,
    Column,
    Gallery,
    Grid,
    Icon,
    Line,
    Listing,
    Paragraph,
    Picture,
    Run,
    Section,
    Steps,
    Strong,
    Styled,
    runs_of,
)
from rules.english import printable

SIGNATURE = "This puzzle is unofficial, and was checked with gyoji."

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
# Markup, and what forums make more of: mentions, formulas, emoji codes and bare addresses.
_MARKUP = re.compile(r"[&<>\\`*_\[\]#|~^$@{}]|:(?=\S)|(?<=www)\.|=(?==)", re.IGNORECASE)
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


@dataclass(frozen=True)
class Post:
    """All that a puzzle's cards say, and the names of their files."""

    file: str
    picture: str
    solved_picture: str
    title: str
    kind: str
    question: str
    diagram: Picture
    facts: Column
    reminders: Section
    hints: Steps
    solved: Picture
    answer: Column
    tries: Column
    credit: str


def post_text(post: Post) -> str:
    """The puzzle, complete without its picture, and then its hints and solution, folded away."""
    parts = [
        f"# {_line(post.title)}",
        _line(post.kind),
        _line(post.question),
        f"![The puzzle, which is described below]({quote(post.picture)})",
        "## The position",
        _block(post.diagram),
        *_column([*post.facts, post.reminders]),
        _line(post.credit),
        "---",
    ]
    for mark, hint in zip(post.hints.marks, post.hints.lines, strict=True):
        parts += _folded(f"Hint {mark}", [_line(hint)])
    picture = f"[The solution as a picture]({quote(post.solved_picture)})"
    parts += _folded("Solution", [*_column([*post.answer, *post.tries]), picture])
    return "\n\n".join(parts) + "\n"


def _folded(summary: str, parts: Iterable[str]) -> list[str]:
    return [f"<details>\n<summary>{summary}</summary>", *parts, "</details>"]


def _column(sections: Column) -> Iterator[str]:
    for section in sections:
        if section.heading:
            yield f"## {_line(section.heading)}"
        yield from map(_block, section.blocks)


def _block(block: Block) -> str:
    match block:
        case Paragraph(line):
            return _line(line)
        case Gallery(icons):
            return ", ".join(map(_line, icons))
        case Steps(lines, marks):
            return _bullets(f"({m}) {_line(line)}" for m, line in zip(marks, lines, strict=True))
        case Listing(items, start):
            marks = ["- " if start is None else f"{n}. " for n, _ in zip(count(start or 0), items)]
            bodies = ("\n\n".join(map(_block, item)) for item in items)
            return "\n".join(map(_hanging, marks, bodies))
        case Picture(_, description):
            return _bullets(map(_line, description.splitlines()))
        case Grid(_, rows, header) if header:
            cells = [map(_line, header), ["---"] * len(header), *(map(_line, row) for row in rows)]
            return "\n".join(f"| {' | '.join(row)} |" for row in cells)
    return _bullets(": ".join(_said_once(map(_line, row))) for row in block.rows)


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _hanging(mark: str, body: str) -> str:
    return mark + re.sub(r"\n(?=.)", "\n" + " " * len(mark), body)


def _said_once(cells: Iterable[str]) -> Iterable[str]:
    """The cells, without one that only repeats another's words, as a picture's name does."""
    return {tuple(re.findall(r"\w+", cell)): cell for cell in cells}.values()


def _line(line: Line) -> str:
    runs = runs_of(line)
    text = " ".join(filter(None, "".join(_run(runs, i) for i in range(len(runs))).split(" ")))
    return _OPENS_A_BLOCK.sub(r"\1\\", text)


def _run(runs: Sequence[Run], index: int) -> str:
    run, before, after = runs[index], runs[:index][-1:], runs[index + 1 : index + 2]
    match run:
        case Strong(text):
            return _marked(_unwrapped(text), "**")
        case Styled(text, strong, emphasis):
            return _marked(text, "*" * (2 * strong + emphasis))
        case Boxed(text):
            return _marked(text, "*")
        case Icon(_, name, caption):
            is_named_next = any(isinstance(it, Strong | str) and _has_words(it) for it in after)
            return _escaped(caption or ("" if is_named_next else name))
    if not run.strip() and any(isinstance(it, Icon) for it in before) and after:
        return ", "  # between pictures, which a space was enough to keep apart
    return _escaped(_unwrapped(run))


def _unwrapped(text: str) -> str:
    """Without the line breaks that fit a long name into a printed column."""
    return re.sub(r"(?<=.)\n(?=.)", "", text)


def _has_words(run: Strong | str) -> bool:
    return bool((run if isinstance(run, str) else run.text).strip())


def _marked(text: str, stars: str) -> str:
    """Emphasis, which Markdown accepts only with any spaces outside it."""
    return re.sub(r"\S(.*\S)?", lambda words: f"{stars}{words[0]}{stars}", _escaped(text))


def _escaped(text: str) -> str:
    flat = re.sub(r"[^\S\u00a0]", " ", printable(text))
    return _MARKUP.sub(lambda found: _ENTITIES.get(found[0]) or f"\\{found[0]}", flat)
