"""`check`, `prove` and `compare`: the commands that test gyoji, or another's cases."""

from typing import Any

import click

import gyoji
from gyoji.commands import common
from rules.boxes import Boxes
from solver.budget import Budget


@click.command()
@common.paths_argument
@common.box_option
@common.engine_option
@click.option("--rule", "rules", multiple=True, metavar="ID", help="Only this rule's cases.")
@click.option("--coverage", is_flag=True, help="Count the cases of each rule.")
@click.option("-v", "--verbose", is_flag=True, help="List the cases that pass too.")
@click.option("--junit", type=common.FILE, help="Write JUnit XML here.")
@common.force_option
@common.shows_result
@common.limit_options
def check(**options: Any) -> gyoji.Result:
    """Run files that have `expect`; by default the built-in rulings.

    The timeout is for each case. A box is for PATHS; for the built-in rulings, see `gyoji box`.

    \b
    Example:
      gyoji check my-cases --rule copy --junit report.xml
    """
    return gyoji.check(listener=common.terminal(), **options)


@click.command()
@click.argument("names", nargs=-1)
@click.option("--full", is_flag=True, help="Wider bounds, for as long as they take.")
@common.box_option
@common.shows_result
@common.budget_option
def prove(names: tuple[str, ...], full: bool, box: Boxes, budget: Budget) -> gyoji.Result:
    """Prove the engines' rulings equal, and the stated properties true.

    NAMES picks the proofs whose names contain any of them.

    \b
    Example:
      gyoji prove hanami --full
    """

    def by_default(option: str) -> bool:
        source = click.get_current_context().get_parameter_source(option)
        return source is click.core.ParameterSource.DEFAULT

    if full:
        rlimit = 2**32 - 1 if by_default("rlimit") else budget.rlimit
        budget = Budget(rlimit, None if by_default("seconds") else budget.deadline)
    return gyoji.prove(names, full, budget, common.terminal(), box)


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--games", "count", type=click.IntRange(1), default=100, help="Default: 100 of each.")
@common.seed_option
@common.edition_option
@common.box_option
@common.shows_result
def compare(**options: Any) -> gyoji.Result:
    """Have both engines rule on random games, each also with one illegal step.

    \b
    Example:
      gyoji compare hanami --games 1000
    """
    return gyoji.compare(listener=common.terminal(), **options)
