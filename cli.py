"""The `gyoji` command: turns every way of failing into a message and an exit code."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

INTERRUPTED = 130
PIPE_CLOSED = 141


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and give its exit code."""
    import click

    from gyoji.commands.group import gyoji
    from gyoji.commands.terminal import note, warn
    from gyoji.result import Status
    from rules.errors import BadInput, NoVerdict
    from rules.reading.document import on_doubt

    listening = on_doubt.set(warn)
    try:
        try:
            with gyoji.make_context("gyoji", list(arguments)) as context:
                gyoji.invoke(context)
        finally:
            on_doubt.reset(listening)
            sys.stdout.flush()
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        error.show()
        return Status.BAD_INPUT
    except BadInput as bad:
        note(*(f"error: {problem}" for problem in bad.problems))
        return Status.BAD_INPUT
    except NoVerdict as limit:
        note(f"no verdict: {limit}")
        return Status.NO_VERDICT
    except BrokenPipeError:
        return PIPE_CLOSED
    except OSError as error:
        note(f"error: {error.filename or 'the output'}: {(error.strerror or str(error)).lower()}")
        return Status.BAD_INPUT
    except Exception as error:
        # Python's own exit code for a crash is 1, which a script would take for "no".
        if os.environ.get("GYOJI_DEBUG"):
            raise
        note(f"no verdict: a bug in gyoji: {error!r}. Set GYOJI_DEBUG=1 to see where.")
        return Status.NO_VERDICT
    return Status.YES


def _terminate(number: int, frame: object) -> NoReturn:
    raise KeyboardInterrupt


def main() -> NoReturn:
    gc.set_threshold(50_000)  # imports and searches make many objects, and hardly any garbage
    try:
        # Unwinding stops the workers and removes half-written drafts.
        signal.signal(signal.SIGTERM, _terminate)
        for name in ("stdin", "stdout", "stderr"):
            if getattr(sys, name) is None:  # closed by the caller, as with `>&-`
                setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                # A file or a pipe gets UTF-8, which is what gyoji reads back.
                encoding = None if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        code = INTERRUPTED
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()  # or Python would collect once more as it exits
    sys.exit(code)


if __name__ == "__main__":
    main()
