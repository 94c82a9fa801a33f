"""A child process that reads a line of JSON and answers with one, and that cannot be trusted to."""

import json
import os
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, Queue
from threading import Thread
from typing import IO, Any, cast

from rules import limits
from rules.english import quoted
from rules.errors import BadInput

_SECONDS_TO_EXIT = 1.0
_LOG_LINE_BYTES = 10_000


class ProtocolError(Exception):
    """The other engine gave no usable answer. The text says why, with `it` for the engine."""


class Program:
    """A thread serves each pipe, so that neither a full pipe nor silence can block gyoji."""

    def __init__(
        self, process: "subprocess.Popen[bytes]", seconds: float, log: Callable[[str], None]
    ) -> None:
        self._process, self._seconds, self._log = process, seconds, log
        self._questions: Queue[bytes | None] = Queue()
        self._answers: Queue[bytes] = Queue(1)  # so that endless output costs no memory
        self._last_logged: deque[str] = deque(maxlen=1)
        self._is_writing = False
        self._logger = Thread(target=self._pass_on_log, daemon=True)
        self._logger.start()
        for job in (self._write, self._read):
            Thread(target=job, daemon=True).start()

    def __call__(self, question: dict[str, Any]) -> Any:
        """Return the JSON value of the next line of output. Raises `ProtocolError`."""
        self._is_writing = True
        self._questions.put(json.dumps(question, separators=(",", ":")).encode() + b"\n")
        line = self._next_line()
        if len(line) > limits.ANSWER_BYTES:
            raise ProtocolError(f"it wrote a line longer than {limits.ANSWER_BYTES:,} bytes")
        try:
            return json.loads(line)
        except (ValueError, RecursionError):
            text = line.decode(errors="replace").strip()
            raise ProtocolError(
                f"it wrote {quoted(text) if text else 'an empty line'}, which is not JSON. Its "
                "output must be only answers, each on one line; send all else to standard error"
            ) from None

    def _next_line(self) -> bytes:
        deadline = time.monotonic() + self._seconds
        while time.monotonic() < deadline:
            # A process that it started can keep the pipe open after it has gone.
            has_ended = self._process.poll() is not None
            with suppress(Empty):
                if line := self._answers.get(timeout=0.2):
                    return line
                has_ended = True
            if has_ended:
                raise ProtocolError(self._how_it_ended())
        if self._is_writing:
            advice = "It stopped reading its standard input, so the pipe is full"
        else:
            advice = "It may hang, or not have ended its line and flushed it; see also --timeout"
        raise ProtocolError(f"it gave no answer within {self._seconds:g} seconds. {advice}")

    def _how_it_ended(self) -> str:
        try:
            code = self._process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return "it closed its standard output before answering"
        self._logger.join(_SECONDS_TO_EXIT)
        how = f"exited with code {code}" if code >= 0 else f"was killed by signal {-code}"
        last = "".join(f"; it last wrote {quoted(line)}" for line in self._last_logged)
        return f"it {'crashed: it ' if code else ''}{how} before answering{last}"

    def _write(self) -> None:
        with suppress(OSError), cast(IO[bytes], self._process.stdin) as pipe:
            while question := self._questions.get():
                pipe.write(question)
                pipe.flush()
                self._is_writing = False

    def _read(self) -> None:
        with cast(IO[bytes], self._process.stdout) as pipe:
            while line := pipe.readline(limits.ANSWER_BYTES + 1):
                self._answers.put(line)
        self._answers.put(b"")

    def _pass_on_log(self) -> None:
        with cast(IO[bytes], self._process.stderr) as pipe:
            while line := pipe.readline(_LOG_LINE_BYTES):
                text = line.decode(errors="replace").rstrip("\r\n")
                self._last_logged.extend(filter(None, [text.strip()]))
                self._log(text)

    def close(self) -> None:
        """End its input, give it a moment to exit, and then kill it and all that it started."""
        process = self._process
        try:
            self._questions.put(None)
            with suppress(subprocess.TimeoutExpired):
                process.wait(_SECONDS_TO_EXIT)
        finally:
            with suppress(OSError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            self._logger.join(_SECONDS_TO_EXIT)


@contextmanager
def started(
    command: Sequence[str], seconds: float, log: Callable[[str], None]
) -> Iterator[Program]:
    """Run a command with no shell. `seconds` is for one answer; `log` gets its standard error."""
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
    except (OSError, ValueError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).lower()
        advice = "; give each word of the command apart, unquoted" if " " in command[0] else ""
        raise BadInput(f"cannot start {quoted(command[0])}: {cause}{advice}") from None
    program = Program(process, seconds, log)
    try:
        yield program
    finally:
        program.close()
