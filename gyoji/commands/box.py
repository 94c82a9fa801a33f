"""`box`."""

import click

import gyoji
from gyoji.commands import common
from solver.budget import Budget


@click.command()
@click.argument("file", required=False)
@click.option("--new", "game", metavar="GAME", help="Print a box with our values, to correct.")
@common.edition_option
@common.shows_result
@common.budget_option
def box(file: str | None, game: str | None, edition: str | None, budget: Budget) -> gyoji.Result:
    """Describe your own copy of a game once, for every command.

    With FILE, say what differs from our box, and which built-in rulings come out otherwise.

    \b
    Examples:
      gyoji box --new hanami > our-copy.yaml
      gyoji box our-copy.yaml
    """
    if game and not file:
        return gyoji.new_box(game, edition)
    if file and not (game or edition):
        return gyoji.examine_box(file, budget, common.terminal())
    raise click.UsageError("Give either a box FILE, or --new GAME.")
