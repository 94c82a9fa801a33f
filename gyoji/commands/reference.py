"""`rules` and `schema`."""

from typing import Any

import click

import gyoji
from gyoji.commands import common
from rules.game import GAMES
from rules.reading.words import fold


@click.command()
@click.argument("words", nargs=-1, metavar="[GAME] [ID or WORDS]")
@click.option("--example", is_flag=True, help="Print a file on which the rule's readings differ.")
@common.box_option
@common.shows_result
@common.budget_option
def rules(words: tuple[str, ...], **options: Any) -> gyoji.Result:
    """Look up rules, their grounds and their options.

    \b
    Examples:
      gyoji rules "cover a boat"
      gyoji rules hibachi sale --example
    """
    game = fold(words[0]) if words and fold(words[0]) in GAMES else None
    return gyoji.find_rules(" ".join(words[1:] if game else words), game, **options)


@click.command()
@click.argument("kind", default="game")
def schema(kind: str) -> None:
    """Print a JSON Schema, for an editor to check files with.

    KIND is game (the default, for a file of either game), hanami, hibachi, board, book or export.

    \b
    Example:
      gyoji schema hanami > hanami.schema.json
    """
    common.say_json(gyoji.schema(kind))
