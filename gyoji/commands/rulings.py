"""`adjudicate` and `solve`."""

from typing import Any

import click

import gyoji
from gyoji.commands import common
from rules.boxes import Boxes
from solver.budget import Budget
from solver.crosscheck import DEFAULT_LIMIT
from solver.solving import Engine


@click.command()
@click.argument("file")
@common.box_option
@common.engine_option
@common.shows_result
@click.option(
    "--save-case",
    type=common.FILE,
    help="Also write the file and this ruling as a case for `gyoji check`.",
)
@common.force_option
@common.budget_option
def adjudicate(file: str, box: Boxes, **options: Any) -> gyoji.Result:
    """Rule on a position and its play.

    FILE is a game file, or - for standard input.

    \b
    Example:
      gyoji adjudicate dispute.yaml --save-case cases/dispute.yaml
    """
    return gyoji.adjudicate(common.load_file(file, box), **options)


@click.command()
@click.argument("file")
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    default=DEFAULT_LIMIT,
    metavar="N",
    help=f"List the first N solutions. Default: {DEFAULT_LIMIT}.",
)
@click.option("--all", "everything", is_flag=True, help="List every solution.")
@click.option("--explain", is_flag=True, help="Give the reasons in full.")
@click.option("--after-play", is_flag=True, help="Solve the position after the file's play.")
@common.step_option
@common.box_option
@common.engine_option
@common.shows_result
@common.budget_option
def solve(
    file: str,
    limit: int,
    everything: bool,
    explain: bool,
    after_play: bool,
    step: int | None,
    box: Boxes,
    engine: Engine,
    budget: Budget,
) -> gyoji.Result:
    """List the ways to win this turn.

    \b
    Example:
      gyoji solve position.yaml --limit 5
    """
    record = common.load_moment(file, "solving", after_play, step, engine, budget, box)
    return gyoji.solve(record, engine, None if everything else limit, budget, explain)
