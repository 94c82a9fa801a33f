"""`aim`."""

from typing import Any

import click

import gyoji
from gyoji.commands import common
from gyoji.commands.terminal import note
from rules.boxes import Boxes
from rules.english import quoted
from rules.reading.words import fold


def _share(context: click.Context, option: click.Parameter, typed: str | None) -> float | None:
    """Read `0.6` or `60%`."""
    if typed is None:
        return None
    text = fold(typed).replace(",", ".")
    try:
        return float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        raise click.BadParameter(f"expected a share like 0.6 or 60%, not {quoted(typed)}") from None


@click.command()
@click.argument("file")
@click.option(
    "--hit-rate",
    callback=_share,
    metavar="SHARE",
    help="How often you land in the bowl that you aim at. Default: 0.6.",
)
@click.option("--along", type=float, metavar="MM", help="Or your spread along the line of throw,")
@click.option("--across", type=float, metavar="MM", help="and your spread across it.")
@click.option("--seat", metavar="X,Y", help="Where you throw from. Default: the hero's seat.")
@click.option(
    "--at",
    multiple=True,
    metavar="[NAME=]POINT",
    help="Give the outcome set of this point, or of a space's middle. Repeat it for more.",
)
@click.option(
    "--cutoff",
    callback=_share,
    default="0.01",
    metavar="SHARE",
    help="Leave out rarer outcomes. Default: 0.01.",
)
@click.option("--chip", type=int, help="Consider only this chip. Default: all in hand.")
@click.option("--no-solve", is_flag=True, help="Give only the outcome sets of --at.")
@click.option("--after-play", is_flag=True, help="Take the position after the file's play.")
@click.option("-o", "--output", type=common.FILE, help="Draw a heat map, as a .svg or .png file.")
@common.box_option
@common.seed_option
@common.shows_result
@common.budget_option
def aim(file: str, no_solve: bool, after_play: bool, box: Boxes, **options: Any) -> gyoji.Result:
    """Hibachi: work out outcome sets, and where to aim.

    It gives the chip and aim point that most often land in a forced win. Points are in
    millimetres. Collisions are not modelled.

    \b
    Example:
      gyoji aim game.yaml --hit-rate 0.6 --at meat --at gap=160,230 -o map.png
    """
    record = common.load_file(file, box)
    if after_play:
        record = gyoji.after_play(record)
    elif record.play:
        note("note: taking the position before `play`; --after-play takes the one after")
    return gyoji.aim(record, solve=not no_solve, **options)
