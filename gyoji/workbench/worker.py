"""A process that does one job at a time: a line of JSON in, and a status and a line of JSON out."""

import json
import os
import sys
import threading
from dataclasses import replace
from queue import SimpleQueue

from gyoji.workbench.asked import Asked, Json, answered
from gyoji.workbench.jobs import JOBS
from gyoji.workbench.page_words import for_the_page
from rules.errors import BadInput
from rules.reading.words import one_of
from solver.budget import Budget

# Ruled on while the worker waits, so that the first real ruling has nothing left to import.
_WARM_UPS = (
    "{game: hanami, board: nihon, players: [a, b], play: [a: cat 2 at P9]}",
    "{game: hibachi, players: [a, b], play: [a: throws 100 -> miss]}",
)


def _do(request: Asked) -> Json:
    job = JOBS[one_of("job", request.get("job", str), JOBS)]
    try:
        return job(request, Budget.of())
    except BadInput as bad:
        raise BadInput(replace(it, cause=for_the_page(it.cause)) for it in bad.problems) from None


def main() -> None:
    lines: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        for line in sys.stdin.buffer:
            lines.put(line)
        os._exit(0)  # the server has gone, even if it was killed in the middle of a search

    threading.Thread(target=listen, daemon=True).start()
    for text in _WARM_UPS:
        if lines.empty():
            _do(Asked({"job": "ruling", "text": text}))
    while True:
        status, answer = answered(lambda: _do(Asked.parse(lines.get())))
        print(status, json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
