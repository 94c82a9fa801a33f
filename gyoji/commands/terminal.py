"""Printing: results on standard output, and all else on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

import click

from gyoji.result import Listener
from rules.english import printable

_LINES_IN_A_LOG = 10


def say(*lines: str) -> None:
    """Control characters in users' text are spelt out."""
    sys.stdout.write("".join(f"{printable(line)}\n" for line in lines))


def note(*lines: str) -> None:
    sys.stderr.write("".join(f"{printable(line)}\n" for line in lines))


def warn(*warnings: object) -> None:
    """Each warning once, however often its file is read."""
    said = click.get_current_context().meta.setdefault("warnings", set())
    note(*(f"warning: {line}" for line in dict.fromkeys(map(str, warnings)) if line not in said))
    said.update(map(str, warnings))


@dataclass
class Terminal(Listener):
    previews: bool = True  # off when the result is to be JSON
    previewed: int = 0  # how many of the result's lines are printed already

    note = staticmethod(note)
    warn = staticmethod(warn)

    def preview(self, *lines: str) -> None:
        if self.previews:
            say(*lines)
            self.previewed += len(lines)

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Callable[[], None]]:
        """A bar or, away from a terminal, a few lines."""
        if not sys.stderr.isatty():
            counter = count(1)

            def advance() -> None:
                done = next(counter)
                if done == total or done % max(5, total // _LINES_IN_A_LOG) == 0:
                    note(f"{label}: {done}/{total}")

            yield advance
            return

        from rich import progress
        from rich.console import Console

        columns = (label, progress.BarColumn(), progress.MofNCompleteColumn())
        # No refresh thread, which a forked worker could catch holding a lock.
        with progress.Progress(
            *columns, console=Console(stderr=True), transient=True, auto_refresh=False
        ) as bar:
            task = bar.add_task(label, total=total)
            yield lambda: bar.update(task, advance=1, refresh=True)
