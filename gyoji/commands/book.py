"""`book`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import click

from gyoji.commands import common
from gyoji.commands.progress import progress_bar
from puzzles.book import Book, Paper, Refused, book_html, book_pdf, gather, read_outline
from puzzles.book.outline import MOST_PUZZLES, heading
from puzzles.book.pdf import check_printable
from puzzles.game import COMPOSERS
from puzzles.verifying import play_notes
from rules.english import counted
from rules.record import Record
from rules.writing import write_atomically
from solver.budget import Budget

_MAKERS: dict[str, Callable[[Book], str | bytes]] = {"pdf": book_pdf, "html": book_html}


@click.command()
@click.argument("paths", nargs=-1, callback=common.expand_wildcards)
@click.option(
    "-o",
    "--output",
    "outputs",
    type=click.Path(dir_okay=False, path_type=Path),
    multiple=True,
    required=True,
    help="A .pdf or .html file. Give it twice for both.",
)
@click.option("--title")
@click.option("--author")
@click.option("--paper", type=click.Choice(Paper, case_sensitive=False), help="Default: a4.")
@click.option("--large-print", is_flag=True, help="Larger text and diagrams.")
@click.option(
    "--font",
    "fonts",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    help="A font file or folder, for letters that the built-in fonts lack.",
)
@click.option(
    "--count",
    type=click.IntRange(1, MOST_PUZZLES),
    default=24,
    help="How many puzzles to generate if no PATH names any. Default: 24.",
)
@click.option(
    "--game",
    type=click.Choice(list(COMPOSERS), case_sensitive=False),
    help="Generate them for this game only.",
)
@common.seed_option
@common.jobs_option
@common.json_option
@common.limit_options
def book(
    paths: tuple[str, ...],
    outputs: tuple[Path, ...],
    count: int,
    game: str | None,
    seed: int,
    jobs: int,
    as_json: bool,
    seconds: float,
    rlimit: int,
    **style: Any,
) -> None:
    """Make a book of proved puzzles, to print or to play in a browser.

    PATHS are puzzle files, folders of them, or a book.yaml. With none, the puzzles are generated.
    The timeout is for each file.

    \b
    Example:
      gyoji book --count 12 --title "Rainy Day Puzzles" -o book.pdf -o book.html
    """
    formats = {output: common.output_format(output, *_MAKERS) for output in outputs}
    outline = read_outline(paths, count, [game] if game else [])
    style.update({key: heading(style[key] or "") for key in ("title", "author")})
    outline = replace(outline, book=replace(outline.book, **{k: v for k, v in style.items() if v}))
    records = [source for source in outline.sources if isinstance(source, Record)]
    common.warn(*(warning for record in records for warning in record.warnings))
    if "pdf" in formats.values():
        check_printable(outline.book)  # now, rather than after a minute of composing
    common.note(*play_notes(*records))
    try:
        with progress_bar("Proving", outline.size) as advance:
            made = gather(outline, seed, jobs, partial(Budget.of, seconds, rlimit), advance)
    except Refused as refused:
        _refuse(refused, as_json)
    contents = {output: _MAKERS[kind](made) for output, kind in formats.items()}
    for output, content in contents.items():
        write_atomically(output, content)
    size = len(made.puzzles)
    data = {"files": list(map(str, contents)), "puzzles": size, "refused": []}
    common.report(as_json, data, (f"Wrote {name}: {counted(size, 'puzzle')}" for name in contents))


def _refuse(refused: Refused, as_json: bool) -> NoReturn:
    failures = refused.failures
    for failure in failures:
        common.note(f"refused: {failure.record.file}", *(f"  {fault}" for fault in failure.faults))
        common.keep_disagreement(failure.record, failure.crosscheck, solving=True)
    common.note(f"No book was written: {counted(len(failures), 'puzzle')} did not pass `verify`.")
    data = {"files": [], "puzzles": 0, "refused": [failure.to_json() for failure in failures]}
    common.report(as_json, data, [])
    common.leave_with_worst(unsettled=not all(f.crosscheck.settled for f in failures), no=True)
