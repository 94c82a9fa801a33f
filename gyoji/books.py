"""`make_book`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from gyoji.evidence import keep_disagreement, saved_lines
from gyoji.files import Paths, output_format, path_list
from gyoji.result import QUIET, Listener, Result, Status
from puzzles.book import Book, Paper, Refused, book_html, book_pdf, gather, read_outline
from puzzles.book.outline import heading
from puzzles.book.pdf import check_printable
from puzzles.game import puzzle_game
from puzzles.verifying import Verification, play_notes
from rules.boxes import Boxes
from rules.english import counted
from rules.reading.words import one_of
from rules.record import Record
from rules.writing import write_atomically
from solver.budget import DEFAULT_RLIMIT, DEFAULT_SECONDS, Budget

_MAKERS: dict[str, Callable[[Book], str | bytes]] = {"pdf": book_pdf, "html": book_html}


@dataclass(frozen=True)
class BookResult(Result):
    files: Sequence[str] = ()
    puzzles: int = 0
    refused: Sequence[Verification] = ()  # if there are any, nothing was written

    @property
    def status(self) -> Status:
        unsettled = not all(each.crosscheck.settled for each in self.refused)
        return Status.worst(unsettled=unsettled, no=bool(self.refused))

    def to_json(self) -> dict[str, Any]:
        refused = [each.to_json() for each in self.refused]
        return {"files": list(self.files), "puzzles": self.puzzles, "refused": refused}

    def text_lines(self) -> Iterator[str]:
        return (f"Wrote {name}: {counted(self.puzzles, 'puzzle')}" for name in self.files)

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
    box: Boxes = None,
    seed: int = 0,
    jobs: int = 1,
    seconds: float = DEFAULT_SECONDS,
    rlimit: int = DEFAULT_RLIMIT,
    listener: Listener = QUIET,
    **style: Any,
) -> BookResult:
    """Write .pdf and .html books of the puzzles in `paths`, or else of `count` new ones.

    `style` has any of `title`, `author`, `paper`, `large_print` and `fonts`.
    """
    formats = {str(output): output_format(output, *_MAKERS) for output in path_list(outputs)}
    outline = read_outline(path_list(paths), count, [puzzle_game(game)] if game else [], box)
    style.update({key: heading(style.get(key) or "") for key in ("title", "author")})
    style["paper"] = style.get("paper") and Paper(one_of("paper", style["paper"], Paper))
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
    contents = {output: _MAKERS[kind](book) for output, kind in formats.items()}
    for output, content in contents.items():
        write_atomically(output, content)
    return BookResult(list(contents), len(book.puzzles))
