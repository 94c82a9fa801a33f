"""`park` and `score`: Hanami rulings with no file."""

import click

from gyoji.commands import common
from solver.budget import Budget
from solver.hanami.oneline import rulings


@click.command()
@click.argument("tiles", nargs=-1, metavar="TILE...")
@click.option(
    "--tokens", multiple=True, required=True, metavar="TYPES", help="Such as lantern,rice."
)
@common.json_option
@common.budget_option
def park(tiles: tuple[str, ...], tokens: tuple[str, ...], as_json: bool, budget: Budget) -> None:
    """Hanami: who takes each token of a surrounded park.

    Each TILE touches the park. "copy of ..." says what a copy faces, and adds no tile.

    \b
    Example:
      gyoji park --tokens lantern,rice "blue lantern 2" "green cat 2" \\
        "blue copy of green cat 2"
    """
    common.conclude_quick(rulings.park(tokens, tiles, budget), as_json)


@click.command()
@click.argument("players", nargs=-1, required=True, metavar="PLAYER...")
@common.json_option
@common.budget_option
def score(players: tuple[str, ...], as_json: bool, budget: Budget) -> None:
    """Hanami: who wins, and which tie-break decides it.

    \b
    Example:
      gyoji score "blue: 3 blossom, 3 lantern, 2 rice" \\
        "green: 3 blossom, 1 lantern, 5 rice"
    """
    common.conclude_quick(rulings.score(players, budget), as_json)
