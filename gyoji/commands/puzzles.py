"""`verify`, `annotate` and `generate`."""

from pathlib import Path
from typing import Any

import click

import gyoji
from gyoji.commands import common
from gyoji.commands.terminal import note, warn
from puzzles.recipe import LATEST
from rules.boxes import Boxes
from solver.budget import Budget


@click.command()
@click.argument("paths", nargs=-1, callback=common.expand_wildcards, required=True)
@common.box_option
@common.shows_result
@common.limit_options
def verify(paths: tuple[str, ...], **limits: Any) -> gyoji.Result:
    """Prove puzzles unique, and check all that their files claim.

    The timeout is for each puzzle.

    \b
    Example:
      gyoji verify my-puzzles/
    """
    return gyoji.verify(paths, listener=common.terminal(), **limits)


@click.command()
@click.argument("file")
@click.option("-o", "--output", type=common.FILE, help="Write here.")
@click.option("--force", is_flag=True, help="Overwrite the output or, with no -o, FILE itself.")
@click.option("--after-play", is_flag=True, help="Annotate the position after the file's play.")
@common.box_option
@common.shows_result
@common.budget_option
def annotate(
    file: str, output: Path | None, force: bool, after_play: bool, box: Boxes, budget: Budget
) -> gyoji.Result:
    """Add a solution, grade, themes, idea, explanation, tries and hints to your position.

    It prints the annotated file, with your comments kept. JSON stays JSON.

    \b
    Example:
      gyoji annotate idea.yaml -o puzzle.yaml
    """
    record = gyoji.load(file, box)
    warn(*record.warnings)
    if record.play:
        taken = "after `play`" if after_play else "before `play`; --after-play takes the one after"
        note(f"note: annotating the position {taken}")
    if output is None and force and file != "-":
        output = Path(file)
    return gyoji.annotate(record, output, force=force, after_play=after_play, budget=budget)


@click.command()
@click.argument("game", required=False)
@click.option("--count", type=click.IntRange(1, 100_000), default=10, help="Default: 10.")
@common.seed_option
@click.option("-o", "--output", type=common.FOLDER, help="The folder for the files.")
@click.option("--players", type=click.IntRange(2, 4))
@click.option("--difficulty", help="easy, medium, hard or expert.")
@click.option("--theme", help="See --list-themes.")
@click.option(
    "--start", type=click.IntRange(0, 10**9), default=0, help="The first index of the run."
)
@click.option(
    "--recipe", type=int, default=LATEST.number, help="Compose as for older ids: 1 makes v1."
)
@common.jobs_option
@click.option("--id", "ids", multiple=True, metavar="ID", help="Make this puzzle again.")
@click.option("--list-themes", is_flag=True, help="List the themes, and make nothing.")
@common.edition_option
@common.box_option
@common.force_option
@common.shows_result
def generate(game: str | None, list_themes: bool, **options: Any) -> gyoji.Result:
    """Write proved puzzles, one file each.

    GAME is hanami or hibachi.

    \b
    Example:
      gyoji generate hanami --count 10 --seed 1 --difficulty hard -o my-puzzles
    """
    if list_themes:
        return gyoji.list_themes(game)
    if not (options["ids"] or (game and options["output"])):
        raise click.UsageError("Give a GAME (or --id), and a folder with -o.")
    return gyoji.generate(game, listener=common.terminal(), **options)
