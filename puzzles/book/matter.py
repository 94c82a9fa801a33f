"""All that the PDF and the HTML book have in common: the words and pictures, in their order."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, zip_longest
from typing import Any

from puzzles.book.content import (
    Block,
    Grid,
    Paragraph,
    Picture,
    Run,
    Section,
    Strong,
    Verbatim,
    curled,
    prose,
    with_apostrophes,
)
from puzzles.book.cover import NIGHT, cover_art
from puzzles.book.markdown import blocks_of, line_of, paragraphs_of
from puzzles.book.model import LONGEST_TITLE, Book, Chapter
from puzzles.book.pages import Pages, pages_for, printed, tries_of
from puzzles.game import composer_for
from puzzles.identity import is_generated
from puzzles.puzzle import Difficulty, Puzzle
from rules.box import Box
from rules.box_text import differences
from rules.drawing import palette
from rules.english import counted, listed, one_line
from rules.errors import BadInput
from rules.game import GAMES

_COLOURS = {
    "ink": palette.INK,
    "soft": palette.SOFT_INK,
    "rule": palette.RULE,
    "cream": palette.CREAM,
    "accent": palette.ACCENT,
    "cover": NIGHT,
}
_SOLUTION_ROOM = (390, 400)
_RUNNING_TITLE = 50  # letters
_BYLINE_KEY = (
    "A solution also lists its *themes*, the ideas that it needs; they are explained at the end. "
    "A puzzle's *id*, if it has one, lets gyoji, the program that made this book, compose it again."
)
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth")

_PROMISE = prose(
    "The puzzles",
    "Each puzzle is a moment near the end of a game. It is your turn, and you can win by force. "
    "Everything that you need is printed with the puzzle, and the rules are at the front.",
    "Every puzzle has *exactly one answer*, and two independent programs have each confirmed it. "
    "A winning turn may have actions to spare, such as a tile placed where it changes nothing. "
    "That does not make another answer: the answer is what is left without them.",
    "The four grades, shown by diamonds, are computed from how much of the game a program must "
    "understand to find the answer. They have not been tested on people, so you may well disagree.",
)


def matter(book: Book, cover_rows: int, guide: Section) -> dict[str, Any]:
    """The book's words and pictures, by template key. `guide` says how to use this edition."""
    if not book.puzzles:
        raise BadInput("a book needs at least one puzzle")
    games = [name for name in GAMES if any(p.record.game.name == name for p in book.puzzles)]
    pages = [pages_for(name) for name in games]
    boxes = _boxes(book)
    title = book.title or "Win This Turn"
    contents = f"{counted(len(book.puzzles), 'puzzle')} for {listed(p.title for p in pages)}"
    pieces = (pages_for(box.game).ornaments(box) for box in boxes.values())
    ornaments = [art for arts in zip_longest(*pieces) for art in arts if art]
    numbers = count(1)
    return {
        "title": title,
        "short_title": _shortened(title, _RUNNING_TITLE),
        "subtitle": book.subtitle or contents,
        "author": book.author,
        "introduction": blocks_of(book.introduction),
        "imprint": _imprint(book),
        "about": [_PROMISE, guide, prose("The solutions", *(p.key for p in pages), _BYLINE_KEY)],
        "credits": _credits(pages, boxes.values()),
        "colours": _COLOURS,
        "cover": Picture(cover_art(ornaments, cover_rows, NIGHT), "A honeycomb of game pieces"),
        "frieze": Picture(cover_art(ornaments, 2, palette.PAPER), ""),
        "games": [_rules(box) | _example(box, boxes.values()) for box in boxes.values()],
        "chapters": [
            _chapter(chapter, numbers, list(boxes)) for chapter in book.chapters if chapter.puzzles
        ],
        "themes": [section for name in games if (section := _themes(book, name)).blocks],
        "hint_titles": _hint_titles(max(len(puzzle.hints) for puzzle in book.puzzles)),
    }


def _box_of(puzzle: Puzzle[Any]) -> tuple[str, Box]:
    """The box that a puzzle's rules pages describe, and a key that is the same for the same pages.

    What a bare game file changes is said on the puzzle's own page, so that takes ours.
    """
    box = puzzle.record.box
    if not box.name:
        box = puzzle.record.game.our_box.with_edition(box.further_edition)
    unlike = [item for item in differences(box).items() if not item[0].startswith("boards")]
    return f"{box.game} {box.name} {unlike}", box


def _boxes(book: Book) -> dict[str, Box]:
    """Each box that needs rules pages, by its key, in the order of the games."""
    boxes = dict(map(_box_of, book.puzzles))
    return dict(sorted(boxes.items(), key=lambda item: list(GAMES).index(item[1].game)))


def _rules(box: Box) -> dict[str, Any]:
    pages = pages_for(box.game)
    game = " ".join(filter(None, (box.further_edition, pages.title)))
    whose = f": {_shortened(box.name, _RUNNING_TITLE)}" if box.name else ""
    return {"rules_title": f"How to play {game}{whose}", "rules": pages.rules(box)}


def _example(box: Box, boxes: Iterable[Box]) -> dict[str, Any]:
    """The game's worked example, which only the first of its boxes has."""
    pages = pages_for(box.game)
    is_first = box is next(other for other in boxes if other.game == box.game)
    example = pages.example(box) if is_first else []
    return {"example_title": f"A worked {pages.title} example", "example": example}


def _shortened(text: str, most: int) -> str:
    line = one_line(text)
    return line if len(line) <= most else line[: most - 1] + "…"


def _imprint(book: Book) -> list[Block]:
    """The author's part of the copyright page."""
    imprint, day = book.imprint, book.imprint.date
    by = imprint.publisher and f"by {imprint.publisher}"
    when = f"on {day.day} {day:%B} {day.year}" if day else ""
    published = " ".join(filter(None, (by, when)))
    lines = (published and f"Published {published}", imprint.isbn and f"ISBN {imprint.isbn}")
    return [*blocks_of(imprint.copyright), *(Paragraph(Verbatim(it)) for it in lines if it)]


def _credits(pages: Sequence[Pages], boxes: Iterable[Box]) -> list[str]:
    return [
        " ".join(page.credit for page in pages)
        + " This book is unofficial: no designer or publisher of a game has made or approved it. "
        "Its drawings and its wording of the rules are its own, and do not replace the rulebook.",
        curled(" ".join(pages_for(box.game).caveat(box) for box in boxes)),
        "Composed, checked and typeset with gyoji.",
    ]


def _themes(book: Book, game: str) -> Section:
    used = {theme for p in book.puzzles if p.record.game.name == game for theme in p.themes}
    meanings = sorted(item for item in composer_for(game).themes.items() if item[0] in used)
    lines = [Paragraph([Strong(f"{_theme(name)}. "), curled(text)]) for name, text in meanings]
    return Section(pages_for(game).title, lines)


def _theme(name: str) -> str:
    return name.replace("-", " ")


def _hint_titles(levels: int) -> list[str]:
    if levels == 1:
        return ["Hints"]
    named = [f"{ordinal} hints" for ordinal in _ORDINALS]
    return [*named, *(f"Hints, part {n}" for n in range(len(named) + 1, levels + 1))][:levels]


def _grade(puzzle: Puzzle[Any]) -> int:
    return list(Difficulty).index(puzzle.difficulty) + 1


def _chapter(chapter: Chapter, numbers: Iterator[int], boxes: list[str]) -> dict[str, Any]:
    puzzles = [_puzzle(puzzle, next(numbers), boxes) for puzzle in chapter.puzzles]
    first, last = puzzles[0]["number"], puzzles[-1]["number"]
    grades = set(map(_grade, chapter.puzzles))
    return {
        "title": chapter.title,
        "introduction": blocks_of(chapter.introduction),
        "grade": grades.pop() if len(grades) == 1 else None,
        "span": f"puzzle {first}" if first == last else f"puzzles {first}–{last}",
        "puzzles": puzzles,
    }


def _puzzle(puzzle: Puzzle[Any], number: int, boxes: list[str]) -> dict[str, Any]:
    record = puzzle.record
    pages = pages_for(record.game.name)
    hero, facts = pages.hero(puzzle), pages.facts(puzzle)
    solved, answer = pages.solution(puzzle, _SOLUTION_ROOM)
    tries = [
        Paragraph([Strong(f"{pages.move(move)}?"), " ", why]) for move, why in tries_of(puzzle)
    ]
    idea = [Section("The idea", _worded(puzzle, "idea", [puzzle.idea]))] if puzzle.idea else []
    return {
        "number": number,
        "game": boxes.index(_box_of(puzzle)[0]),
        "kind": f"{pages.title}, {len(record.game.players(record.position))} players",
        "title": _shortened(_generated_marks(puzzle, record.title), LONGEST_TITLE)
        or f"{hero[0].upper()}{hero[1:]} to play and win",
        "question": curled(f"You are {hero}. {puzzle.question}"),
        "difficulty": str(puzzle.difficulty),
        "grade": _grade(puzzle),
        "locator": facts.locator,
        "beside": facts.beside,
        "facts": facts.below,
        "hints": [printed(puzzle, "hints", hint) for hint in puzzle.hints],
        "hint_lines": [_line(puzzle, "hints", hint) for hint in puzzle.hints],
        "solved": solved,
        "answer": [answer[0], *idea, *answer[1:], *_teaching(puzzle)],
        "leading": 1 + len(idea),  # how many of those sections give the key move and its idea
        "tries": [Section(f"Puzzle {number}: tempting, but wrong", tries)] if tries else [],
        "byline": _byline(puzzle),
        "id": puzzle.id,
    }


def _teaching(puzzle: Puzzle[Any]) -> Iterator[Section]:
    """The explanation with its figures, and any `reasoning` of the author's."""
    blocks = _worded(puzzle, "explanation", puzzle.explanation)
    if (figures := puzzle.figures).rows:
        blocks.append(Grid("l" * len(figures.header), figures.rows, figures.header, ruled=True))
    if puzzle.reasoning != puzzle.explanation:
        blocks += _worded(puzzle, "reasoning", puzzle.reasoning)
    if blocks:
        yield Section("Why it wins", blocks)


def _worded(puzzle: Puzzle[Any], key: str, texts: Sequence[str]) -> list[Block]:
    """A key's texts as blocks. They are Markdown only if the file has the key."""
    text = "\n\n".join(texts)
    if isinstance(printed(puzzle, key, text), Verbatim):
        return blocks_of(_generated_marks(puzzle, text), _names(puzzle))
    return [Paragraph(part) for part in paragraphs_of(text)]


def _generated_marks(puzzle: Puzzle[Any], text: str) -> str:
    """A generated file's text with the apostrophes of the hints and tries that stand beside it."""
    return with_apostrophes(text) if is_generated(puzzle.id) else text


def _line(puzzle: Puzzle[Any], key: str, text: str) -> list[Run]:
    words = printed(puzzle, key, text)
    return line_of(words, _names(puzzle)) if isinstance(words, Verbatim) else [words]


def _names(puzzle: Puzzle[Any]) -> Sequence[str]:
    return puzzle.record.game.players(puzzle.record.position)


def _byline(puzzle: Puzzle[Any]) -> str:
    details = {
        "Themes": ", ".join(map(_theme, puzzle.themes)),
        "Author": puzzle.record.note("author"),
    }
    return " · ".join(f"{name}: {value}" for name, value in details.items() if value)
