"""Running pure tasks in other processes, with the results in order and no worker left behind."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import TypeVar

from rules.errors import NoVerdict

T = TypeVar("T")
R = TypeVar("R")

MOST_JOBS = 61  # Windows can wait on no more processes
# Enough that one slow task does not leave the other workers idle.
_QUEUED_A_WORKER = 6


def in_order(work: Callable[[T], R], tasks: Iterator[T], jobs: int) -> Generator[R, None, None]:
    """Like `map`. Closing the generator stops the workers at once."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    jobs = min(jobs, MOST_JOBS)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_become_worker)
    pending: deque[Future[R]] = deque()
    try:
        while True:
            room = jobs * _QUEUED_A_WORKER - len(pending)
            pending.extend(pool.submit(work, task) for task in islice(tasks, room))
            if not pending:
                return
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise NoVerdict(
            "a worker process died: memory ran out, or a script that passes `jobs` lacks "
            '`if __name__ == "__main__":`'
        ) from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def _become_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
