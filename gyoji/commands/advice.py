"""`analyse` and `review`."""

from pathlib import Path
from typing import Any

import click

import gyoji
from gyoji.advice import DEFAULT_MOVES
from gyoji.commands import common
from rules.boxes import Boxes
from solver.budget import Budget
from solver.solving import Engine


@click.command()
@click.argument("file")
@click.option(
    "--try",
    "tries",
    multiple=True,
    metavar="TURN",
    help="Judge this move of your own, written as in `play`. Repeat it for more.",
)
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    default=DEFAULT_MOVES,
    metavar="N",
    help=f"List the best N Hanami turns. Default: {DEFAULT_MOVES}. Hibachi lists every option.",
)
@click.option("-o", "--output", type=common.FILE, help="Also draw it, as a .svg or .png file.")
@click.option("--after-play", is_flag=True, help="Analyse the position after the file's play.")
@common.step_option
@common.box_option
@common.engine_option
@common.shows_result
@common.budget_option
def analyse(
    file: str,
    after_play: bool,
    step: int | None,
    box: Boxes,
    engine: Engine,
    budget: Budget,
    **options: Any,
) -> gyoji.Result:
    """Show what threatens, and which moves are safe.

    It looks one turn ahead, so a safe move need not be a good one. `analyze` works too.

    \b
    Example:
      gyoji analyse game.yaml --step 31 --try "cat 2 at C2" -o threats.png
    """
    record = common.load_moment(file, "analysing", after_play, step, engine, budget, box)
    return gyoji.analyse(record, engine=engine, budget=budget, **options)


@click.command()
@click.argument("file")
@click.option(
    "-o",
    "--output",
    type=common.FOLDER,
    help="Write each position that had one solution to this folder, as a puzzle.",
)
@common.force_option
@common.box_option
@common.engine_option
@common.shows_result
@common.budget_option
def review(file: str, output: Path | None, box: Boxes, **options: Any) -> gyoji.Result:
    """Find the wins that were missed or allowed in a recorded game.

    A player is judged only on what they could know at the time.

    \b
    Example:
      gyoji review game.yaml -o found
    """
    return gyoji.review(common.load_file(file, box), output, listener=common.terminal(), **options)
