"""`action`, `bowl` and `cook`: Hibachi rulings with no file."""

from typing import Any

import click

import gyoji
from gyoji.commands import common
from rules import limits

_players = click.argument("players", nargs=-1, required=True, metavar="PLAYER...")
_head_chef = click.option("--head-chef", metavar="NAME", help="Default: the first player.")


@click.command()
@click.argument("space")
@click.argument("players", nargs=-1, metavar="PLAYER...")
@_head_chef
@common.edition_option
@common.box_option
@common.shows_result
@common.budget_option
def action(**words: Any) -> gyoji.Result:
    """Hibachi: who wins an action space, and what they get.

    SPACE is bonus-throw, bonus-ingredient, reserve or head-chef. Give the players clockwise, each
    with their chips there, or as a name alone if they have none. More spaces may follow. In the
    retail edition `miss` is one too, and a player may have some `chilies` already.

    \b
    Example:
      gyoji action bonus-ingredient "red 300 200" "black 400"
      gyoji action miss "red 300 100 has 8 chilies" "blue ?" --edition retail
    """
    return common.one_line(gyoji.action(**words))


@click.command()
@_players
@click.option(
    "--stock",
    type=click.IntRange(0, limits.CARDS),
    metavar="N",
    help="How many of the ingredient the market has. Default: enough.",
)
@click.option(
    "--sells",
    multiple=True,
    metavar="NAME",
    help='Who sells a card first, or "black 2" for two. Repeat it for each seller.',
)
@click.option(
    "--money",
    multiple=True,
    metavar="NAME=YEN",
    help="What a player has. Repeat it for each. Default: enough.",
)
@_head_chef
@click.option(
    "--sale-price", metavar="READING", help="fixed, or falling. Default: the box's, or fixed."
)
@common.edition_option
@common.box_option
@common.shows_result
@common.budget_option
def bowl(sale_price: str | None, **words: Any) -> gyoji.Result:
    """Hibachi: a bowl's sale price, and who is offered a card at what price.

    Give the players clockwise, each with their chips in the bowl, or as a name alone if they have
    none. Every offer is taken, unless the player passes or cannot pay.

    \b
    Example:
      gyoji bowl "red 600 100" "blue 100" "black 500" --stock 3 --sells black
      gyoji bowl "red 600 100 passes once" "blue 300 has 200 yen" "black 500 sells 2"
    """
    if sale_price is not None:
        words["sale_price"] = sale_price
    return common.one_line(gyoji.bowl(**words))


@click.command()
@_players
@click.option(
    "--menu", multiple=True, metavar="RECIPE", help="A recipe on the menu. Repeat it for each."
)
@_head_chef
@common.edition_option
@common.box_option
@common.shows_result
@common.budget_option
def cook(**words: Any) -> gyoji.Result:
    """Hibachi: who can cook what, and who can force a third recipe first.

    Give the players clockwise, each with any of `cooked`, `holds` and `reserved`, and in the
    retail edition `chilies`.

    \b
    Example:
      gyoji cook --menu egg+meat+rice "red: cooked 2; holds egg meat rice" \\
        "blue: cooked 1; holds fish onion rice; reserved fish+onion+rice"
      gyoji cook --edition retail --menu egg+meat+rice "red: cooked 2; holds egg rice; 2 chilies"
    """
    return common.one_line(gyoji.cook(**words))
