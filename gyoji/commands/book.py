"""`book`."""

from pathlib import Path
from typing import Any

import click

import gyoji
from gyoji.commands import common
from puzzles.book import Paper, Stock
from puzzles.book.outline import MOST_PUZZLES
from puzzles.game import COMPOSERS


@click.command()
@common.paths_argument
@click.option(
    "-o",
    "--output",
    "outputs",
    type=common.FILE,
    multiple=True,
    help="A .pdf or .html file. Give it twice for both.",
)
@click.option(
    "--cards",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for each puzzle's pictures and text, to post. It needs no -o.",
)
@click.option("--title")
@click.option("--author")
@click.option(
    "--paper",
    type=click.Choice([paper.value for paper in Paper], case_sensitive=False),
    help="Trim sizes are in inches. Default: a4.",
)
@click.option(
    "--cover",
    type=common.FILE,
    help="For a print-on-demand service: the cover goes to this .pdf, and -o gets the interior.",
)
@click.option(
    "--stock",
    type=click.Choice([stock.value for stock in Stock], case_sensitive=False),
    help="The paper's colour, which sets the spine's width. Default: white.",
)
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
@common.edition_option
@common.box_option
@common.seed_option
@common.jobs_option
@common.shows_result
@common.limit_options
def book(**options: Any) -> gyoji.Result:
    """Make a book of proved puzzles, to print or to play in a browser.

    PATHS are puzzle files, folders of them, or a book.yaml. With none, the puzzles are generated.
    The timeout is for each file.

    \b
    Example:
      gyoji book --count 12 --title "Rainy Day Puzzles" -o book.pdf -o book.html
      gyoji book book.yaml --paper 6x9 -o interior.pdf --cover cover.pdf
      gyoji book my-puzzles/ --cards posts/
    """
    if not options["outputs"] and not options["cards"]:
        raise click.UsageError("Missing option '-o' / '--output', or '--cards'.")
    return gyoji.make_book(listener=common.terminal(), **options)
