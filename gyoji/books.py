"""`make_book`."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from gyoji.evidence import keep_disagreement, saved_lines
from gyoji.files import Paths, output_format, path_list
from gyoji.result import QUIET, Listener, Result, Status
from puzzles.book import Book, Refused, book_for_press, book_html, book_pdf, gather, read_outline
from puzzles.book.cards import write_cards
from puzzles.book.outline import heading, paper_named, stock_named
from puzzles.book.pdf import check_printable
from puzzles.game import puzzle_game
from puzzles.verifying import Verification, play_notes
from rules.boxes import Boxes
from rules.english import counted
from rules.errors import BadInput, Problem
from rules.record import Record
from rules.writing import write_atomically
from solver.budget import DEFAULT_RLIMIT, DEFAULT_SECONDS, Budget

_MAKERS: dict[str, Callable[[Book], str | bytes]] = {"pdf": book_pdf, "html": book_html}


@dataclass(frozen=True)
class BookResult(Result):
    files: Sequence[str] = ()
    puzzles: int = 0
    refused: Sequence[Verification] = ()  # if there are any, nothing was written
    cards: Sequence[str] = ()  # those of the files that are cards

    @property
    def status(self) -> Status:
        unsettled = not all(each.crosscheck.settled for each in self.refused)
        return Status.worst(unsettled=unsettled, no=bool(self.refused))

    def to_json(self) -> dict[str, Any]:
        refused = [each.to_json() for each in self.refused]
        return {"files": list(self.files), "puzzles": self.puzzles, "refused": refused}

    def text_lines(self) -> Iterator[str]:
        puzzles, cards = counted(self.puzzles, "puzzle"), set(self.cards)
        yield from (f"Wrote {name}: {puzzles}" for name in self.files if name not in cards)
        if cards:
            yield f"Wrote {len(cards)} files in {Path(self.cards[0]).parent}: cards of {puzzles}"

    def messages(self) -> Iterator[str]:
        for each in self.refused:
            yield from (f"refused: {each.record.file}", *(f"  {fault}" for fault in each.faults))
        if count := len(self.refused):
            yield f"No book was written: {counted(count, 'puzzle')} did not pass `verify`."


def make_book(
    outputs: Paths,
    paths: Paths = (),
    *,
    count: int = 24,
    game: str | None = None,
    edition: str | None = None,
    box: Boxes = None,
    seed: int = 0,
    jobs: int = 1,
    seconds: float = DEFAULT_SECONDS,
    rlimit: int = DEFAULT_RLIMIT,
    listener: Listener = QUIET,
    cover: str | Path | None = None,
    cards: str | Path | None = None,
    **style: Any,
) -> BookResult:
    """Write .pdf and .html books of the puzzles in `paths`, or else of `count` new ones.

    `style` has any of `title`, `author`, `paper`, `stock`, `large_print` and `fonts`. With a
    `cover`, the .pdf is the interior alone, for a print-on-demand service. The folder `cards`
    gets each puzzle as two pictures and a text, to post; `outputs` may then be empty.
    """
    formats = {str(output): output_format(output, *_MAKERS) for output in path_list(outputs)}
    if cover:
        _check_cover(cover, formats)
    outline = read_outline(path_list(paths), count, [puzzle_game(game)] if game else [], box)
    outline = outline.in_edition(edition) if edition else outline
    style.update({key: heading(style.get(key) or "") for key in ("title", "author")})
    style["paper"] = style.get("paper") and paper_named(style["paper"])
    style["stock"] = style.get("stock") and stock_named(style["stock"])
    outline = replace(outline, book=replace(outline.book, **{k: v for k, v in style.items() if v}))
    records = [source for source in outline.sources if isinstance(source, Record)]
    listener.warn(*(warning for record in records for warning in record.warnings))
    if "pdf" in formats.values():
        check_printable(outline.book)  # now, rather than after a minute of composing
    listener.note(*play_notes(*records))
    try:
        with listener.progress("Proving", outline.size) as advance:
            book = gather(outline, seed, jobs, partial(Budget.of, seconds, rlimit), advance)
    except Refused as refused:
        for each in refused.failures:
            listener.note(*saved_lines(keep_disagreement(each.record, each.crosscheck, True)))
        return BookResult(refused=refused.failures)
    contents = _contents(book, formats, cover)
    posts = list(map(str, write_cards(book, Path(cards)))) if cards else []
    for output, content in contents.items():
        write_atomically(output, content)
    return BookResult([*contents, *posts], len(book.puzzles), cards=posts)


def _check_cover(cover: str | Path, formats: dict[str, str]) -> None:
    output_format(cover, "pdf")
    if "pdf" not in formats.values():
        raise BadInput("a cover needs its interior: give -o FILE.pdf too")
    if os.path.realpath(cover) in map(os.path.realpath, formats):
        raise BadInput([Problem("the cover and the interior need a file each", str(cover))])


def _contents(
    book: Book, formats: dict[str, str], cover: str | Path | None
) -> dict[str, str | bytes]:
    """What each file is to hold. All are made before any is written."""
    made: dict[str, str | bytes] = {}
    if cover:
        made["pdf"], made["cover"] = book_for_press(book)
        formats = {**formats, str(cover): "cover"}
    made |= {kind: _MAKERS[kind](book) for kind in formats.values() if kind not in made}
    return {output: made[kind] for output, kind in formats.items()}
