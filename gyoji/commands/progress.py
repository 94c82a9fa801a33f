"""A progress bar on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from gyoji.commands.common import note

_LINES_IN_A_LOG = 10


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each item. Away from a terminal, it prints a few lines."""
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
