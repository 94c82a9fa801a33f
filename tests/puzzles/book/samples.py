"""Puzzles put together from files' own solutions, so that pages can be tested without proofs."""

from dataclasses import replace
from pathlib import Path

from puzzles.book import Book, Chapter
from puzzles.claims import assemble, read_answer, read_claims
from puzzles.game import composer_for
from puzzles.hibachi.explain.solution import Lesson
from puzzles.hibachi.grade.difficulty import Judged
from puzzles.puzzle import Difficulty, Puzzle, Try
from rules.reading.document import parse_document
from rules.record import load, loads
from solver.budget import Budget

DATA = Path(__file__).parents[2] / "data"
SMALL = sorted((DATA / "book").glob("*.yaml"))  # one for each ability and special tile
FULL_BOARD = DATA / "hanami" / "puzzle-02.yaml"
KNOCK = DATA / "hibachi" / "solve-knock-the-high-bid-away.yaml"
MARKUP = "</script><script>alert(1)</script> #import ]]> *b* $x$ {{ 1 }}"


def from_record(record, tries=(), **changes):
    def answer(text):
        return read_answer(parse_document(text), record)

    puzzle = Puzzle(
        record=record,
        solution=read_answer(record.notes["solution"], record),
        difficulty=Difficulty.EASY,
        themes=("two-parks",),
        tries=tuple(Try(answer(move), "It loses by one token.") for move in tries),
        hints=("Count first.", "Then look again."),
        reasoning=("It leaves no reply.",),
        question="Find the only win.",
    )
    if record.game.name == "hibachi":
        lines = Lesson(Judged(record.position, puzzle.solution, Budget())).lines
        puzzle = replace(puzzle, lines=lines)
    return replace(puzzle, **changes)


def sample(path, more="", **changes):
    """`more` is lines to add to the file."""
    return from_record(loads(path.read_text() + more) if more else load(path), **changes)


def studied(text):
    """A file's puzzle with today's computed words, whatever words it has."""
    record = loads(text)
    claims, composer = read_claims(record), composer_for(record.game.name)
    study = composer.study(record.position, claims.solution, Budget())
    bare = replace(claims, tries=(), hints=(), idea="", explanation=())
    return assemble(record, bare, claims.solution, study)


def throwing_puzzle():
    """Its two outcomes win by different lines."""
    path = DATA / "book" / "hibachi" / "two-lines.yaml"
    return sample(path, tries=["{chip: 400, aim: C}"], difficulty=Difficulty.HARD)


def book_of(*puzzles, **settings):
    return Book([Chapter("Openers", puzzles)], **settings)


def book_full_of_markup():
    name = "<i>#import]]>"
    text = (DATA / "book" / "copy.yaml").read_text().replace("green", f"zz{name}")
    text = text.replace(f"[blue, zz{name}]", f"[blue, 'zz{name}']") + f"title: '{MARKUP}'\n"
    puzzle = from_record(loads(text), hints=(MARKUP,), reasoning=(MARKUP,))
    chapters = [Chapter(MARKUP, [puzzle], MARKUP)]
    return Book(chapters, title=MARKUP, author=MARKUP, introduction=MARKUP + "\x1b[31m")
