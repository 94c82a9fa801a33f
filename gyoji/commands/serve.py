"""`serve`."""

import sys
import threading
import webbrowser
from contextlib import suppress

import click

import gyoji
from gyoji.commands import common
from gyoji.commands.terminal import note, say

USUAL_PORT = 8417  # a browser keeps the work by address, so this stays the same


@click.command()
@click.argument("file", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    help=f"0 takes any free one. Default: {USUAL_PORT}.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@common.box_option
def serve(file: str | None, port: int, no_browser: bool, box: tuple[gyoji.Box, ...]) -> None:
    """Set up a position by clicking, in your browser, and get the ruling.

    The page is served to this machine alone, until Ctrl-C. FILE is a game file to start with; it
    is never written.

    \b
    Example:
      gyoji serve game.yaml
    """

    def announce(address: str) -> None:
        say(address)
        sys.stdout.flush()
        note("The workbench is open at that address. Ctrl-C stops it.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    record = common.load_file(file, box) if file else None
    with suppress(KeyboardInterrupt):
        gyoji.serve(record, port, box=box, on_ready=announce)
