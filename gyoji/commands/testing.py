"""`test`."""

from typing import Any

import click

import gyoji
from gyoji.commands import common
from gyoji.testing import DEFAULT_GAMES, DEFAULT_TIMEOUT


class _WithCommand(click.Command):
    """All that follows `--` is the engine's command, which click would mix with the paths."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        ctx.meta["engine"] = args[end + 1 :]
        return super().parse_args(ctx, args[:end])

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "-- COMMAND [ARG]..."]


def _options(
    context: click.Context, option: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, str]:
    if any("=" not in pair for pair in pairs):
        raise click.BadParameter("write NAME=VALUE, as in moved_copy=keep-direction.")
    return dict(pair.split("=", 1) for pair in pairs)


@click.command(cls=_WithCommand)
@click.argument("game")
@common.paths_argument
@click.option(
    "--games",
    type=click.IntRange(0, common.MOST_GAMES),
    default=DEFAULT_GAMES,
    help=f"How many random games to ask. Default: {DEFAULT_GAMES}.",
)
@common.seed_option
@common.ground_option
@click.option(
    "--skip-rule",
    "skip_rules",
    multiple=True,
    metavar="ID",
    help="Ask nothing that exercises this rule. It can be repeated.",
)
@click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_options,
    help="Test by another reading than the default. It can be repeated.",
)
@common.edition_option
@common.box_option
@click.option("--save", type=common.FOLDER, help="Write each shrunk failure here, as a case.")
@click.option("--junit", type=common.FILE, help="Also write a JUnit XML report.")
@common.force_option
@common.timeout_option("How long one answer may take.", DEFAULT_TIMEOUT)
@common.shows_result
def test(game: str, seconds: float, **options: Any) -> gyoji.Result:
    """Test your own engine on cases, by default the built-in ones, and on random games.

    COMMAND is started once. It reads a question from each line of its standard input, and writes
    a line of JSON in answer. Each wrong answer is shrunk to a small case. docs/testing.md has the
    format, and examples/adapters has a start in Python and in JavaScript.

    \b
    Example:
      gyoji test hanami --save found -- node engine.mjs
    """
    engine = click.get_current_context().meta["engine"]
    if not engine:
        raise click.UsageError("Give the command that starts your engine after `--`.")
    return gyoji.test(game, engine, timeout=seconds, listener=common.terminal(), **options)
