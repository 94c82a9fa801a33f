"""`park` and `score`: Hanami rulings with no file."""

from typing import Any

import click

import gyoji
from gyoji.commands import common


@click.command()
@click.argument("tiles", nargs=-1, metavar="TILE...")
@click.option(
    "--tokens", multiple=True, required=True, metavar="TYPES", help="Such as lantern,rice."
)
@common.box_option
@common.shows_result
@common.budget_option
def park(**words: Any) -> gyoji.Result:
    """Hanami: who takes each token of a surrounded park.

    Each TILE touches the park. "copy of ..." says what a copy faces, and adds no tile.

    \b
    Example:
      gyoji park --tokens lantern,rice "blue lantern 2" "green cat 2" \\
        "blue copy of green cat 2"
    """
    return common.one_line(gyoji.park(**words))


@click.command()
@click.argument("players", nargs=-1, required=True, metavar="PLAYER...")
@common.box_option
@common.shows_result
@common.budget_option
def score(**words: Any) -> gyoji.Result:
    """Hanami: who wins, and which tie-break decides it.

    \b
    Example:
      gyoji score "blue: 3 blossom, 3 lantern, 2 rice" \\
        "green: 3 blossom, 1 lantern, 5 rice"
    """
    return common.one_line(gyoji.score(**words))
