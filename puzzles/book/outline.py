"""What a book is to hold, as read from a `book.yaml`, puzzle files and folders."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from puzzles.book.imprint import checked_date, checked_isbn, read_picture
from puzzles.book.model import LONGEST_TITLE, Book, Cover, Imprint, Paper, Stock
from puzzles.game import COMPOSERS, Criteria
from puzzles.identity import Task, checked_criteria
from puzzles.recipe import LATEST, Recipe, recipe_numbered
from rules.boxes import Boxes, load_boxes
from rules.english import listed, one_line, quoted
from rules.errors import BadInput, Problem
from rules.folders import load_all
from rules.game import game_named
from rules.reading.document import read_document
from rules.reading.node import Fields, Node
from rules.reading.words import fold, one_of
from rules.record import Record, read_record

MOST_PUZZLES = 1_000

_WORDS = ("title", "subtitle", "author", "introduction")
_PRINT = (
    "publisher",
    "copyright",
    "isbn",
    "date",
    "cover_picture",
    "blurb",
    "spine_title",
    "stock",
)
BOOK_KEYS = (*_WORDS, *_PRINT, "paper", "large_print", "font", "order", "puzzles", "chapters")
CHAPTER_KEYS = ("title", "introduction", "order", "puzzles")
ENTRY_KEYS = (
    "file",
    "id",
    "generate",
    "count",
    "seed",
    "players",
    "difficulty",
    "theme",
    "edition",
    "recipe",
)
_ORDERS = ("difficulty", "given")


@dataclass(frozen=True)
class Batch:
    """Puzzles to generate. With no seed of its own, it takes the book's."""

    game: str
    count: int
    seed: int | None = None
    criteria: Criteria = field(default_factory=Criteria)
    recipe: Recipe = LATEST


Source = Record[Any, Any] | Batch | Task  # a task makes the puzzle with one id


@dataclass(frozen=True)
class Part:
    """A chapter. With no title, it is puzzles that get one chapter for each grade."""

    sources: Sequence[Source]
    title: str = ""
    introduction: str = ""
    by_difficulty: bool = False


@dataclass(frozen=True)
class Outline:
    book: Book  # with no chapters yet
    parts: Sequence[Part]

    @property
    def sources(self) -> list[Source]:
        return [source for part in self.parts for source in part.sources]

    @property
    def size(self) -> int:
        return sum(s.count if isinstance(s, Batch) else 1 for s in self.sources)

    def in_edition(self, edition: str) -> "Outline":
        """The outline with its batches of that edition. Files and ids name their own."""

        def changed(source: Source) -> Source:
            if not isinstance(source, Batch):
                return source
            old = source.criteria
            asked = old.players, old.difficulty, old.theme, old.box
            return replace(source, criteria=checked_criteria(source.game, *asked, edition))

        parts = [replace(part, sources=[*map(changed, part.sources)]) for part in self.parts]
        return replace(self, parts=parts)


def read_outline(
    paths: Sequence[str | Path], count: int, games: Sequence[str] = (), box: Boxes = None
) -> Outline:
    """The outline in `paths`. If they name no puzzle, it has `count` new ones among `games`."""
    box = load_boxes(box)
    outlines: list[Outline] = []
    loose: list[Source] = []
    problems: list[Problem] = []
    for path in paths:
        try:
            if Path(path).is_dir():
                loose += _records(Path(path), box)
            elif _is_book(document := read_document(path)):
                outlines.append(_read_book(document, box))
            else:
                loose.append(read_record(document, box))
        except BadInput as bad:
            problems += bad.problems
    if len(outlines) > 1:
        problems.append(Problem("a book is made from one `book.yaml`, not from several"))
    if problems:
        raise BadInput(problems)
    outline = outlines[0] if outlines else Outline(Book(()), ())
    if not (loose or outline.sources):
        loose += _shares(count, games or list(COMPOSERS), box)
    outline = replace(outline, parts=[*outline.parts, Part(loose)])
    if outline.size > MOST_PUZZLES:
        raise BadInput(f"{outline.size:,} puzzles are over the limit of {MOST_PUZZLES:,} in a book")
    return outline


def heading(text: str) -> str:
    """A title or a name, on one line."""
    if len(text) > LONGEST_TITLE:
        raise BadInput(f"{quoted(text)} is over the limit of {LONGEST_TITLE} letters")
    return one_line(text)


def _shares(count: int, games: Sequence[str], box: Boxes) -> Iterator[Batch]:
    for place, game in enumerate(games):
        if share := len(range(place, count, len(games))):
            yield Batch(game, share, criteria=checked_criteria(game, None, None, None, box))


def _records(path: Path, box: Boxes) -> list[Record[Any, Any]]:
    found = list(load_all([path], box))
    problems = [p for bad in found if isinstance(bad, BadInput) for p in bad.problems]
    if problems or not found:
        raise BadInput(problems or [Problem("has no puzzle files", str(path))])
    return [record for record in found if isinstance(record, Record)]


def _is_book(document: Node) -> bool:
    keys = document.by_key()
    of_a_book = {"puzzles", "chapters"}.intersection(keys)
    return bool(of_a_book or (keys and not {"game", "players"}.intersection(keys)))


def _heading(node: Node) -> str:
    return node.read(lambda found: heading(found.text()), "")


def paper_named(name: str) -> Paper:
    """The paper that `name` means, such as `US Letter` or `6 x 9 in`."""
    bare = re.sub(r'^us[ _-]?|(?<=\d)\s*(?:inches|in\b|")|\s', "", fold(name))
    return Paper(one_of("paper", bare.replace("×", "x"), Paper))


def stock_named(name: str) -> Stock:
    return Stock(one_of("stock", name, Stock))


def _imprint(fields: Fields) -> Imprint:
    return Imprint(
        publisher=_heading(fields["publisher"]),
        copyright=fields["copyright"].read(Node.text, ""),
        isbn=fields["isbn"].read(lambda node: checked_isbn(node.text()), ""),
        date=fields["date"].read(lambda node: checked_date(node.text()), None),
    )


def _cover(fields: Fields) -> Cover:
    return Cover(
        picture=fields["cover_picture"].read(lambda node: read_picture(_path(node)), b""),
        blurb=fields["blurb"].read(Node.text, ""),
        spine_title=_heading(fields["spine_title"]),
    )


def _by_difficulty(fields: Fields, default: bool) -> bool:
    return fields["order"].read(
        lambda n: one_of("order", n.text(), _ORDERS) == "difficulty", default
    )


def _read_book(document: Node, box: Boxes) -> Outline:
    fields = document.fields(BOOK_KEYS)
    if _entries(document) > MOST_PUZZLES:  # before any of their files is read
        raise document.refusal(f"has more than the limit of {MOST_PUZZLES:,} puzzles in a book")
    book = Book(
        chapters=(),
        title=_heading(fields["title"]),
        subtitle=_heading(fields["subtitle"]),
        author=fields["author"].read(_names, ""),
        introduction=fields["introduction"].read(Node.text, ""),
        paper=fields["paper"].read(lambda node: paper_named(node.text()), Paper.A4),
        large_print=fields["large_print"].read(Node.flag, False),
        fonts=[font for item in fields["font"].items() if (font := item.read(_path, None))],
        imprint=_imprint(fields),
        cover=_cover(fields),
        stock=fields["stock"].read(lambda node: stock_named(node.text()), Stock.WHITE),
    )
    sort_chapters = _by_difficulty(fields, False)
    chapters = (
        item.read(lambda n: _chapter(n, sort_chapters, box), None)
        for item in fields["chapters"].items()
    )
    parts = [chapter for chapter in chapters if chapter]
    parts.append(
        Part(_sources(fields["puzzles"], box), "" if _by_difficulty(fields, True) else "Puzzles")
    )
    document.report.raise_errors()
    return Outline(book, parts)


def _entries(node: Node) -> int:
    """How many entries a book or a chapter lists."""
    lists = node.by_key()
    chapters = lists["chapters"].items() if "chapters" in lists else []
    own = len(_listed(lists["puzzles"])) if "puzzles" in lists else 0
    return own + sum(map(_entries, chapters))


def _listed(node: Node) -> list[Node]:
    """A list's entries. Commas split a text, unless it is the name of one file."""
    if node.is_text and ("," not in node.text() or os.path.exists(_located(node))):
        return [node]
    return node.phrases()


def _names(node: Node) -> str:
    return heading(listed(item.text() for item in node.items()))


def _chapter(node: Node, by_difficulty: bool, box: Boxes) -> Part:
    if not node.is_mapping:
        raise BadInput("a chapter needs a `title` and its `puzzles`")
    fields = node.fields(CHAPTER_KEYS)
    fields.require("title", "puzzles")
    if fields["puzzles"].value == []:
        fields["puzzles"].error("a chapter needs at least one puzzle")
    return Part(
        _sources(fields["puzzles"], box),
        _heading(fields["title"]),
        fields["introduction"].read(Node.text, ""),
        _by_difficulty(fields, by_difficulty),
    )


def _sources(node: Node, box: Boxes) -> list[Source]:
    nothing: Sequence[Source] = ()
    return [
        source for item in _listed(node) for source in item.read(partial(_entry, box=box), nothing)
    ]


def _entry(node: Node, box: Boxes) -> Sequence[Source]:
    if not node.is_mapping:
        return _records(_path(node), box)
    fields = node.fields(ENTRY_KEYS)
    if not fields["generate"].is_empty and not {"file", "id"} & fields.keys():
        return [_batch(fields, box)]
    if fields.keys() == {"file"}:
        return _records(_path(fields["file"]), box)
    if fields.keys() == {"id"}:
        return [Task.from_id(fields["id"].text(), box)]
    raise BadInput("an entry is a file's name, a lone `id`, or `generate: GAME` with its options")


def _located(node: Node) -> Path:
    """The path in `node`, relative to the book's own file. Either kind of slash will do."""
    return node.report.folder / os.path.expanduser(node.text().replace("\\", "/"))


def _path(node: Node) -> Path:
    if not os.path.exists(path := _located(node)):
        raise BadInput(f"there is no file or folder {quoted(node.text())}")
    return path


def _edition(game: str, node: Node) -> str:
    if not game_named(game).editions:
        raise BadInput(f"{game} has only one edition")
    game_named(game).our_box.with_edition(node.text())  # refuses one that it does not know
    return node.text()


def _batch(fields: Fields, box: Boxes) -> Batch:
    game = one_of("game", fields["generate"].text(), COMPOSERS)
    players = fields["players"].read(lambda node: node.number(2, 4), None)
    grade = fields["difficulty"].read(
        lambda n: checked_criteria(game, None, n.text(), None).difficulty, None
    )
    theme = fields["theme"].read(lambda n: checked_criteria(game, None, None, n.text()).theme, None)
    edition = fields["edition"].read(partial(_edition, game), None)
    return Batch(
        game,
        fields["count"].read(lambda node: node.number(1, MOST_PUZZLES), 1),
        fields["seed"].read(lambda node: node.number(0, 10**18), None),
        checked_criteria(game, players, grade, theme, box, edition),
        fields["recipe"].read(lambda node: recipe_numbered(node.number(1, 9_999)), LATEST),
    )
