"""`new` and `show`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import Any

import click

from gyoji.commands import common
from rules.hanami.board import BUILT_IN
from rules.reading.document import read_document
from rules.reading.node import Node, Report
from rules.reading.words import fold
from rules.record import new_record, read_record
from rules.writing import write_atomically
from solver.wording import basis_lines

_Views = tuple[str, Callable[[], str], Callable[[], str]]  # a title, the text and the SVG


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
@click.option("--players", type=click.IntRange(2, 4), help="For a board. Default: all of it.")
def show(file: str, output: Path | None, after_play: bool, players: int | None) -> None:
    """Draw a position or a board in the terminal, or as a picture.

    FILE is a game file, a Hanami board file, nihon or tokyo.

    \b
    Example:
      gyoji show game.yaml -o game.png
    """
    picture = output and common.output_format(output, "svg", "png")
    is_name = fold(file) in BUILT_IN and not Path(file).is_file()
    document = Node(file, None, Report(file)) if is_name else read_document(file)
    if is_name or document.by_key().keys() & {"map", "players"} == {"map"}:
        title, text, svg = _board_views(document, players)
    elif players:
        raise click.UsageError("--players is for a board; a game file names its players.")
    else:
        title, text, svg = _position_views(document, after_play)
    if output is None:
        common.say(*([title, ""] if title else []), text().rstrip("\n"))
    elif picture == "svg":
        write_atomically(output, svg())
    else:
        from rules.drawing import to_png

        write_atomically(output, to_png(svg()))


def _position_views(document: Node, after_play: bool) -> _Views:
    record = common.warned(read_record(document))
    if after_play:
        from solver import crosscheck

        record = crosscheck.after_play(record)
    elif record.play:
        common.note("note: drawing the position before `play`; --after-play takes the one after")
    game, position = record.game, record.position
    return record.title, partial(game.text, position), partial(game.svg, position)


def _board_views(document: Node, players: int | None) -> _Views:
    from rules.hanami.files.boards import read_board
    from rules.hanami.views import text
    from rules.hanami.views.picture import position as picture

    board = document.read(lambda node: read_board(node, players or 4), None)
    document.report.raise_errors()
    assert board
    title = Path(document.report.file).stem + (f", for {players} players" if players else "")
    return title, partial(text.draw_board, board), partial(picture.draw_board, board, title)
