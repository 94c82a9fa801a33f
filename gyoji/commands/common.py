"""What the commands share: options, printing, writing and exit codes."""

import json
import os
import sys
from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import wraps
from glob import glob
from pathlib import Path
from typing import Any, NoReturn

import click

from rules.english import listed, printable
from rules.errors import BadInput, Problem
from rules.folders import natural_order
from rules.json_text import as_json as json_file
from rules.record import Record, load
from rules.writing import write_atomically
from solver import wording
from solver.budget import DEFAULT_RLIMIT, DEFAULT_SECONDS, Budget
from solver.check.expectation import unused_faults
from solver.oneline.ruling import QuickRuling
from solver.solving import Crosscheck, Engine

Command = Callable[..., None]


class Exit(IntEnum):
    YES = 0
    NO = 1
    BAD_INPUT = 2
    NO_VERDICT = 3


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
force_option = click.option("--force", is_flag=True, help="Overwrite a file of your own.")
seed_option = click.option(
    "--seed", type=click.IntRange(0, 10**18), default=0, help="The same seed gives the same result."
)
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=lambda: min(os.cpu_count() or 1, 8),
    help="How many processes to use, at most 61. The result is the same for any. "
    "Default: one a core, up to 8.",
)
engine_option = click.option(
    "--engine",
    type=click.Choice(Engine, case_sensitive=False),
    default="both",
    help="Which engines to run. Default: both.",
)


def _a_number(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    if value != value:
        raise click.BadParameter("nan is not a number of seconds.")
    return value


def expand_wildcards(
    context: click.Context, argument: click.Parameter, paths: tuple[str, ...]
) -> tuple[str, ...]:
    """Expand `*.yaml`, which Windows shells leave to the program. A real name is never expanded."""

    def matches(path: str) -> list[str]:
        found = [] if os.path.lexists(path) else glob(path, recursive=True)
        return sorted(found, key=lambda name: natural_order(Path(name))) or [path]

    return tuple(match for path in paths for match in matches(path))


def limit_options(command: Command) -> Command:
    """`--timeout` and `--z3-budget`, passed as `seconds` and `rlimit`."""
    command = click.option(
        "--z3-budget",
        "rlimit",
        type=click.IntRange(1, 2**32 - 1),
        default=DEFAULT_RLIMIT,
        metavar="UNITS",
        help=f"Z3's effort for one query, in its own units. Default: {DEFAULT_RLIMIT}.",
    )(command)
    return click.option(
        "--timeout",
        "seconds",
        type=click.FloatRange(0, 10**6, min_open=True),
        default=DEFAULT_SECONDS,
        callback=_a_number,
        metavar="SECONDS",
        help=f"Give up, with exit code 3, after this long. Default: {DEFAULT_SECONDS:g}.",
    )(command)


def budget_option(command: Command) -> Command:
    """`--timeout` and `--z3-budget`, passed as one `budget`."""

    @limit_options
    @wraps(command)
    def with_budget(seconds: float, rlimit: int, **arguments: Any) -> None:
        command(budget=Budget.of(seconds, rlimit), **arguments)

    return with_budget


def say(*lines: str) -> None:
    """Results, on standard output. Control characters in users' text are spelt out."""
    sys.stdout.write("".join(f"{printable(line)}\n" for line in lines))


def note(*lines: str) -> None:
    """Progress, warnings and errors, on standard error."""
    sys.stderr.write("".join(f"{printable(line)}\n" for line in lines))


def warn(*warnings: object) -> None:
    """Each warning once, however often its file is read."""
    said = click.get_current_context().meta.setdefault("warnings", set())
    note(*(f"warning: {line}" for line in dict.fromkeys(map(str, warnings)) if line not in said))
    said.update(map(str, warnings))


def say_json(data: Any) -> None:
    say(json.dumps(data, indent=2))


def report(as_json: bool, data: Any, lines: Iterable[str]) -> None:
    if as_json:
        say_json(data)
    else:
        say(*lines)


def leave(code: Exit) -> NoReturn:
    raise click.exceptions.Exit(code)


def leave_with_worst(bad: bool = False, unsettled: bool = False, no: bool = False) -> NoReturn:
    """The exit code of a command that judges many things."""
    leave(Exit.BAD_INPUT if bad else Exit.NO_VERDICT if unsettled else Exit.NO if no else Exit.YES)


def conclude(yes: bool, crosscheck: Crosscheck) -> NoReturn:
    """Exit with the verdict, unless the cross-check leaves none."""
    leave_with_worst(unsettled=not crosscheck.settled, no=not yes)


def conclude_quick(ruling: QuickRuling, as_json: bool) -> NoReturn:
    note(*(f"warning: {warning}" for warning in ruling.warnings))
    (note if as_json else say)(*ruling.notes)
    lines = [
        *wording.event_lines(ruling.events),
        *wording.basis_lines(ruling.rests_on),
        *wording.crosscheck_lines(ruling.crosscheck, ruling.doubts),
    ]
    report(as_json, ruling.to_json() | keep_disagreement(ruling.record, ruling.crosscheck), lines)
    conclude(True, ruling.crosscheck)


def load_file(path: str) -> Record[Any, Any]:
    """Read a game file, and print its warnings."""
    return warned(load(path))


def warned(record: Record[Any, Any]) -> Record[Any, Any]:
    warn(*record.warnings, *unused_faults(record))
    return record


def output_format(path: Path, *formats: str) -> str:
    """The format that an output's name asks for. No game file has such a name, so none is lost."""
    suffix = path.suffix.lower().removeprefix(".")
    if suffix not in formats:
        endings = listed((f".{name}" for name in formats), "or")
        raise BadInput([Problem(f"the name of the output must end in {endings}", str(path))])
    return suffix


def text_for(path: Path, text: str) -> str:
    """A game file's text in the syntax that its name asks for."""
    return json_file(text) if path.suffix.lower() == ".json" else text


def write_game_file(path: Path, text: str, force: bool) -> None:
    """Write a file of a kind that people also write, and so must not lose."""
    text = text_for(path, text)
    if path.is_file() and path.read_bytes() != text.encode():
        refuse_to_overwrite(path, force)
    write_atomically(path, text)


def refuse_to_overwrite(path: Path, force: bool) -> None:
    if path.is_file() and not force:
        raise BadInput([Problem("already exists; add --force to overwrite it", str(path))])


def keep_disagreement(
    record: Record[Any, Any], crosscheck: Crosscheck, solving: bool = False
) -> dict[str, str]:
    """If the engines disagree, save the smallest file that shows it. Gives the keys for JSON."""
    if crosscheck is not Crosscheck.DISAGREE:
        return {}
    from solver.disagreement import ruled_differently, save_disagreement, solved_differently

    path = save_disagreement(record, solved_differently if solving else ruled_differently)
    note(f"The smallest file found that shows the disagreement is saved as {path}")
    return {"disagreement_file": str(path)}
