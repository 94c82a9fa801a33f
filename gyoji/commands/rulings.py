"""`adjudicate` and `solve`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from gyoji.commands import common
from rules.errors import NoVerdict
from solver import crosscheck, explaining, wording
from solver.budget import Budget
from solver.solving import Crosscheck, Engine


@click.command()
@click.argument("file")
@common.engine_option
@common.json_option
@click.option(
    "--save-case",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the file and this ruling as a case for `gyoji check`.",
)
@common.force_option
@common.budget_option
def adjudicate(
    file: str, engine: Engine, as_json: bool, save_case: Path | None, force: bool, budget: Budget
) -> None:
    """Rule on a position and its play.

    FILE is a game file, or - for standard input.

    \b
    Example:
      gyoji adjudicate dispute.yaml --save-case cases/dispute.yaml
    """
    record = common.load_file(file)
    with _json_even_so(as_json, legal=None):
        result = explaining.adjudicate(record, engine, budget)
    if save_case and result.crosscheck.settled:
        from solver.check.saving import case_text

        common.write_game_file(save_case, case_text(result), force)
        common.note(f"Saved the case as {save_case}")
    lines = [
        *wording.ruling_lines(result.ruling),
        *map(str, (*result.defaults, *result.other_readings)),
    ]
    if result.z3_ruling:
        lines = [
            "The rules engine:",
            *lines,
            "",
            "Z3:",
            *wording.ruling_lines(result.z3_ruling),
            "",
        ]
    lines += wording.crosscheck_lines(result.crosscheck, result.doubts, engine)
    data = result.to_json() | common.keep_disagreement(record, result.crosscheck)
    common.report(as_json, data, lines)
    common.conclude(result.ruling.legal, result.crosscheck)


@click.command()
@click.argument("file")
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    default=crosscheck.DEFAULT_LIMIT,
    metavar="N",
    help=f"List the first N solutions. Default: {crosscheck.DEFAULT_LIMIT}.",
)
@click.option("--all", "everything", is_flag=True, help="List every solution.")
@click.option("--after-play", is_flag=True, help="Solve the position after the file's play.")
@common.engine_option
@common.json_option
@common.budget_option
def solve(
    file: str,
    limit: int,
    everything: bool,
    after_play: bool,
    engine: Engine,
    as_json: bool,
    budget: Budget,
) -> None:
    """List the ways to win this turn.

    \b
    Example:
      gyoji solve position.yaml --limit 5
    """
    record = common.load_file(file)
    if after_play:
        record = crosscheck.after_play(record, engine, budget)
    elif record.play:
        common.note("note: solving the position before `play`; --after-play takes the one after")
    with _json_even_so(as_json, winnable=None, complete=False, solutions=[]):
        solved = explaining.solve(record, engine, None if everything else limit, budget)
    lines = [
        *wording.solved_lines(solved),
        *wording.crosscheck_lines(solved.crosscheck, [solved.doubt], engine),
    ]
    data = solved.to_json() | {"warnings": [str(warning) for warning in record.warnings]}
    common.report(as_json, data | common.keep_disagreement(record, solved.crosscheck, True), lines)
    common.conclude(solved.winnable, solved.crosscheck)


@contextmanager
def _json_even_so(as_json: bool, **unknown: object) -> Iterator[None]:
    """A script that asked for JSON gets some, even if a limit leaves no answer at all."""
    try:
        yield
    except NoVerdict as limit:
        if as_json:
            common.say_json(unknown | {"crosscheck": Crosscheck.UNDECIDED, "doubt": str(limit)})
        raise
