"""`new` and `show`."""

from pathlib import Path
from typing import Any

import click

import gyoji
from gyoji.commands import common
from gyoji.commands.terminal import say
from gyoji.files import output_format


@click.command()
@click.argument("game")
@click.option("--players", type=click.IntRange(2, 4), default=2, help="Default: 2.")
@click.option("--seed", type=click.IntRange(0), help="The same seed gives the same set-up.")
@click.option("--board", help="Hanami: nihon (the default), tokyo, or a board file.")
@click.option("--tile-set", metavar="FILE", help="Hanami: a tile set of your own.")
@click.option("--abilities", help="Hanami: torii (the default), dealt or none.")
@click.option("--first-game", is_flag=True, help="Hanami: leave out the three special tiles.")
@click.option("--start-strong", is_flag=True, help="Hanami: all pick their five strongest tiles.")
@click.option("--hand", multiple=True, help='Hanami: one player\'s pick, as "blue: cat 4, move".')
@click.option("--token-draft", is_flag=True, help="Hanami: fill the parks by a random draft.")
@click.option("--draft", help='Hanami: the first picks of a draft, as "rice P8, lantern G4".')
@common.box_option
@common.edition_option
@common.shows_result
def new(game: str, players: int, seed: int | None, **flags: Any) -> gyoji.Result:
    """Print a fresh set-up as a file.

    GAME is hanami or hibachi.

    \b
    Example:
      gyoji new hanami --players 3 --seed 7 --board tokyo > game.yaml
    """
    return gyoji.new(game, players, seed, **{flag: value for flag, value in flags.items() if value})


@click.command()
@click.argument("file")
@click.option("-o", "--output", type=common.FILE, help="A .svg or .png file.")
@click.option("--after-play", is_flag=True, help="Draw the position after the file's play.")
@common.step_option
@click.option("--players", type=click.IntRange(2, 4), help="For a board. Default: all of it.")
@common.box_option
def show(file: str, output: Path | None, **options: Any) -> None:
    """Draw a position or a board in the terminal, or as a picture.

    FILE is a game file, a Hanami board file, nihon or tokyo.

    \b
    Example:
      gyoji show game.yaml -o game.png
    """
    if output:
        output_format(output, "svg", "png")
    drawing = gyoji.draw(file, listener=common.terminal(), **options)
    if output:
        drawing.save(output)
    else:
        say(drawing.to_text().removesuffix("\n"))
