"""The list of commands. Each is imported only when it is run."""

from importlib import import_module
from typing import cast

import click

from rules.reading.words import fold, one_of
from rules.version import __version__

COMMANDS = {
    "serve": "serve",
    "adjudicate": "rulings",
    "park": "hanami",
    "score": "hanami",
    "action": "hibachi",
    "bowl": "hibachi",
    "cook": "hibachi",
    "rules": "reference",
    "box": "box",
    "new": "positions",
    "show": "positions",
    "solve": "rulings",
    "analyse": "advice",
    "review": "advice",
    "aim": "aim",
    "verify": "puzzles",
    "annotate": "puzzles",
    "generate": "puzzles",
    "book": "book",
    "check": "assurance",
    "prove": "assurance",
    "compare": "assurance",
    "test": "testing",
    "export": "corpus",
    "faq": "corpus",
    "schema": "reference",
}
_OTHER_SPELLINGS = {"analyze": "analyse"}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        name = one_of("command", _OTHER_SPELLINGS.get(fold(cmd_name), cmd_name), COMMANDS)
        return cast(click.Command, getattr(import_module(f"gyoji.commands.{COMMANDS[name]}"), name))


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="gyoji", message="%(prog)s %(version)s")
def gyoji() -> None:
    """Rule on games of Hanami and Hibachi with two independent engines, and make puzzles.

    Exit codes: 0 yes, 1 no, 2 bad input, 3 no verdict.

    \b
    Example:
      gyoji park --tokens rice "blue rice 3" "green cat 2"
    """
