"""`rules` and `schema`."""

import textwrap

import click

from gyoji.commands import common
from rules.errors import BadInput
from rules.game import GAMES, game_named
from rules.lookup import find_rules, not_covered
from rules.reading.words import fold
from solver.budget import Budget
from solver.wording import rule_lines

_WIDTH = 88


@click.command()
@click.argument("words", nargs=-1, metavar="[GAME] [ID or WORDS]")
@click.option("--example", is_flag=True, help="Print a file on which the rule's readings differ.")
@common.json_option
@common.budget_option
def rules(words: tuple[str, ...], example: bool, as_json: bool, budget: Budget) -> None:
    """Look up rules, their grounds and their options.

    \b
    Examples:
      gyoji rules "cover a boat"
      gyoji rules hibachi sale --example
    """
    game = fold(words[0]) if words and fold(words[0]) in GAMES else None
    query = " ".join(words[1:] if game else words)
    found = find_rules(query, game)
    if gap := not_covered(query, game):
        common.note(f"note: {gap}")
    if example:
        from solver.readings import reading_example

        if not query:
            raise BadInput("--example needs a rule, as in `gyoji rules hanami move --example`")
        text = reading_example(game_named(found[0].game), found[0].id, budget)
        common.report(as_json, {"rule": found[0].to_json(), "example": text}, text.splitlines())
        return
    blocks = ["\n".join(map(_wrapped, rule_lines(rule))) for rule in found]
    common.report(as_json, {"rules": [rule.to_json() for rule in found]}, ["\n\n".join(blocks)])


def _wrapped(line: str) -> str:
    indent = " " * (len(line) - len(line.lstrip(" -")))
    return textwrap.fill(line, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)


@click.command()
@click.argument("kind", default="game")
def schema(kind: str) -> None:
    """Print a JSON Schema, for an editor to check files with.

    KIND is game (the default, for a file of either game), hanami, hibachi, board, book or export.

    \b
    Example:
      gyoji schema hanami > hanami.schema.json
    """
    from puzzles.schemas import schema_for

    common.say_json(schema_for(kind))
