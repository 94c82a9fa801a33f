"""`new` and `show`."""

from pathlib import Path
from random import SystemRandom
from typing import Any

import click

from commands import common
from rules.record import new_record
from rules.writing import write_atomically
from solver.wording import basis_lines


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
@common.json_option
def new(game: str, players: int, seed: int | None, as_json: bool, **flags: Any) -> None:
    """Print a fresh set-up as a file.

    GAME is hanami or hibachi.

    \b
    Example:
      gyoji new hanami --players 3 --seed 7 --board tokyo > game.yaml
    """
    seed = SystemRandom().randrange(10**6) if seed is None else seed
    given = {flag: value for flag, value in flags.items() if value}
    record = new_record(game, players, seed, **given)
    comments = [f"Seed {seed}", *basis_lines(record.game.catalogue.set_up_basis())]
    lines = [*(f"# {comment}" for comment in comments), record.to_yaml().rstrip("\n")]
    common.report(as_json, record.to_data(), lines)


@click.command()
@click.argument("file")
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="A .svg or .png file."
)
@click.option("--after-play", is_flag=True, help="Draw the position after the file's play.")
def show(file: str, output: Path | None, after_play: bool) -> None:
    """Draw a position in the terminal, or as a picture.

    \b
    Example:
      gyoji show game.yaml -o game.png
    """
    picture = output and common.output_format(output, "svg", "png")
    record = common.load_file(file)
    if after_play:
        from solver import crosscheck

        record = crosscheck.after_play(record)
    elif record.play:
        common.note("note: drawing the position before `play`; --after-play takes the one after")
    if output is None:
        title = [record.title, ""] if record.title else []
        common.say(*title, record.game.text(record.position).rstrip("\n"))
    elif picture == "svg":
        write_atomically(output, record.game.svg(record.position))
    else:
        from rules.drawing import to_png

        write_atomically(output, to_png(record.game.svg(record.position)))
