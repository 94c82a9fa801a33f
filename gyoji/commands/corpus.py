"""`export` and `faq`: what is made from the cases."""

from pathlib import Path
from typing import Any

import click

import gyoji
from gyoji.commands import common
from gyoji.commands.terminal import say
from rules.english import counted


@click.command()
@common.paths_argument
@click.option(
    "-o", "--output", "folder", required=True, type=common.FOLDER, help="The folder to write into."
)
@click.option(
    "--games",
    type=click.IntRange(0, common.MOST_GAMES),
    default=0,
    help="Add this many random games of each game. Default: none.",
)
@common.seed_option
@common.edition_option
@common.box_option
@common.ground_option
@common.force_option
@common.shows_result
@common.limit_options
def export(**options: Any) -> gyoji.Result:
    """Write cases, by default the built-in ones, as plain JSON for other implementations.

    Both engines confirm every result first. The timeout is for each case or game. Retail Hibachi
    has a file of its own, and --edition says which edition its random games are played in.

    \b
    Example:
      gyoji export -o rulings --games 20
    """
    return gyoji.export(listener=common.terminal(), **options)


@click.command()
@common.paths_argument
@click.option(
    "-o",
    "--output",
    "page",
    default="faq.md",
    type=common.FILE,
    help="The Markdown page, with its diagrams in a folder of that name. Default: faq.md.",
)
@common.box_option
@common.force_option
@common.limit_options
def faq(page: Path, **options: Any) -> None:
    """Write cases, by default the built-in ones, as an FAQ with diagrams.

    Both engines confirm every answer first. The timeout is for each case.

    \b
    Example:
      gyoji faq my-cases -o club-faq.md
    """
    made = gyoji.make_faq(page, **options)
    say(f"{page}: {counted(made.answers, 'answer')}, {counted(len(made.diagrams), 'diagram')}")
