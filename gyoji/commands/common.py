"""What the commands share: options, and showing what a function returns."""

import json
import os
from collections.abc import Callable
from functools import wraps
from glob import glob
from pathlib import Path
from typing import Any, TypeVar

import click

import gyoji
from gyoji.commands.terminal import Terminal, note, say, warn
from gyoji.moments import moment_of, with_hindsight
from rules.box import Box
from rules.boxes import Boxes, load_boxes
from rules.catalogue import Ground
from rules.folders import natural_order
from solver.budget import DEFAULT_RLIMIT, DEFAULT_SECONDS, Budget
from solver.check.expectation import unused_faults
from solver.solving import Engine

T = TypeVar("T")

MOST_GAMES = 10_000
FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

force_option = click.option("--force", is_flag=True, help="Overwrite a file of your own.")
edition_option = click.option(
    "--edition",
    type=click.Choice(["prototype", "retail"], case_sensitive=False),
    help="Hibachi: the retail edition has chilies. Default: the box's, or prototype.",
)
ground_option = click.option(
    "--ground",
    type=click.Choice(
        [ground.value for ground in Ground if ground is not Ground.BOX], case_sensitive=False
    ),
    default=Ground.STAND_IN.value,
    help="The least firm ground to keep: `told` leaves out our readings. Default: keep all.",
)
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
step_option = click.option(
    "--step", type=int, metavar="N", help="Take the position just before step N of the play."
)


def _boxes(
    context: click.Context, option: click.Parameter, paths: tuple[str, ...]
) -> tuple[Box, ...]:
    """The boxes of the flags, and those of GYOJI_BOX for any other game."""
    flagged = load_boxes(paths)
    usual = load_boxes(filter(None, os.environ.get("GYOJI_BOX", "").split(os.pathsep)))
    boxes = tuple({box.game: box for box in (*usual, *flagged)}.values())
    warn(*(warning for box in boxes for warning in box.warnings))
    return boxes


box_option = click.option(
    "--box",
    multiple=True,
    metavar="FILE",
    callback=_boxes,
    help="Your copy's components and house rules; once for each game. Default: GYOJI_BOX.",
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


def limit_options(command: Callable[..., T]) -> Callable[..., T]:
    """`--timeout` and `--z3-budget`, passed as `seconds` and `rlimit`."""
    command = click.option(
        "--z3-budget",
        "rlimit",
        type=click.IntRange(1, 2**32 - 1),
        default=DEFAULT_RLIMIT,
        metavar="UNITS",
        help=f"Z3's effort for one query, in its own units. Default: {DEFAULT_RLIMIT}.",
    )(command)
    return timeout_option("Give up, with exit code 3, after this long.", DEFAULT_SECONDS)(command)


def timeout_option(meaning: str, default: float) -> Callable[[Callable[..., T]], Callable[..., T]]:
    return click.option(
        "--timeout",
        "seconds",
        type=click.FloatRange(0, 10**6, min_open=True),
        default=default,
        callback=_a_number,
        metavar="SECONDS",
        help=f"{meaning} Default: {default:g}.",
    )


def budget_option(command: Callable[..., T]) -> Callable[..., T]:
    """`--timeout` and `--z3-budget`, passed as one `budget`."""

    @limit_options
    @wraps(command)
    def with_budget(seconds: float, rlimit: int, **arguments: Any) -> T:
        return command(budget=Budget.of(seconds, rlimit), **arguments)

    return with_budget


paths_argument = click.argument("paths", nargs=-1, callback=expand_wildcards)


def shows_result(command: Callable[..., gyoji.Result]) -> Callable[..., None]:
    """`--json`, for a command that returns a result: print that, and exit with its status."""

    @click.option("--json", "as_json", is_flag=True, help="Print JSON.")
    @wraps(command)
    def show(as_json: bool, **arguments: Any) -> None:
        terminal = click.get_current_context().obj = Terminal(previews=not as_json)
        try:
            result = command(**arguments)
        except gyoji.Undecided as undecided:
            if as_json:
                say_json(undecided.to_json())
            raise
        note(*result.messages())
        if as_json:
            say_json(result.to_json())
        else:
            say(*list(result.text_lines())[terminal.previewed :])
        raise click.exceptions.Exit(result.status)

    return show


def say_json(data: Any) -> None:
    say(json.dumps(data, indent=2))


def terminal() -> Terminal:
    """The listener of the command that is running."""
    return click.get_current_context().ensure_object(Terminal)


def load_file(path: str, box: Boxes = None) -> gyoji.Record[Any, Any]:
    """Read a game file, and print its warnings."""
    record = gyoji.load(path, box)
    warn(*record.warnings, *unused_faults(record))
    return record


def load_moment(
    path: str,
    doing: str,
    after_play: bool,
    step: int | None,
    engine: Engine,
    budget: Budget,
    box: Boxes = None,
) -> gyoji.Record[Any, Any]:
    """Read a game file, at the moment of its play that `--after-play` or `--step` picks."""
    record = load_file(path, box)
    moment = moment_of(record, doing, after_play, step, terminal(), engine, budget)
    return with_hindsight(moment, record.play[step - 1 :], terminal(), budget) if step else moment


def one_line(result: "gyoji.OneLineResult") -> gyoji.Result:
    """JSON does not say how the words were read, so that goes to standard error."""
    if not terminal().previews:
        note(*result.notes)
    return result
