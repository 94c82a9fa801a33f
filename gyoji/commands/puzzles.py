"""`verify`, `annotate` and `generate`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import click

from gyoji.commands import common
from gyoji.commands.common import Exit
from gyoji.commands.progress import progress_bar
from puzzles import cache
from puzzles.game import COMPOSERS, composer_for
from puzzles.generating import Generated, regenerate
from puzzles.generating import generate as generate_puzzles
from puzzles.verifying import Verification, play_notes
from puzzles.verifying import verify as verify_puzzle
from rules.english import counted, listed
from rules.errors import BadInput, Problem
from rules.folders import load_all
from rules.json_text import json_object
from rules.reading.words import one_of
from rules.record import load
from solver.budget import Budget
from solver.wording import crosscheck_lines


@click.command()
@click.argument("paths", nargs=-1, callback=common.expand_wildcards, required=True)
@common.json_option
@common.limit_options
def verify(paths: tuple[str, ...], as_json: bool, seconds: float, rlimit: int) -> None:
    """Prove puzzles unique, and check all that their files claim.

    The timeout is for each puzzle.

    \b
    Example:
      gyoji verify my-puzzles/
    """
    results: list[Verification] = []
    errors: list[Problem] = []
    for record in load_all(paths):
        try:
            if isinstance(record, BadInput):
                raise record
            common.warn(*record.warnings)
            common.note(*play_notes(record))
            results.append(result := verify_puzzle(record, Budget.of(seconds, rlimit)))
        except BadInput as bad:
            errors += bad.problems
            continue
        if result.puzzle:
            cache.remember(result.puzzle)
        if not as_json:
            common.say(*_verification_lines(result))
        common.keep_disagreement(record, result.crosscheck, solving=True)
    if not results:
        raise BadInput(errors or [Problem("no puzzles were found", listed(paths))])
    common.note(*(f"error: {problem}" for problem in errors))
    passed = sum(result.verified for result in results)
    failed = sum(result.crosscheck.settled for result in results) - passed
    data = {
        "verified": passed == len(results) and not errors,
        "passed": passed,
        "failed": failed,
        "puzzles": [result.to_json() for result in results],
    }
    common.report(as_json, data, [f"{passed} of {counted(len(results), 'puzzle')} verified."])
    common.leave_with_worst(bool(errors), passed + failed < len(results), bool(failed))


def _verification_lines(result: Verification) -> Iterator[str]:
    if result.puzzle:
        yield f"VERIFIED {result.record.file}: unique on both engines: {result.puzzle.solution}"
    else:
        yield f"{'FAILED' if result.crosscheck.settled else 'NO VERDICT'} {result.record.file}"
        yield from (f"  {fault}" for fault in result.faults)


@click.command()
@click.argument("file")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write here.")
@click.option("--force", is_flag=True, help="Overwrite the output or, with no -o, FILE itself.")
@click.option("--after-play", is_flag=True, help="Annotate the position after the file's play.")
@common.json_option
@common.budget_option
def annotate(
    file: str, output: Path | None, force: bool, after_play: bool, as_json: bool, budget: Budget
) -> None:
    """Add a solution, grade, themes, tries and hints to your position.

    It prints the annotated file, with your comments kept. JSON stays JSON.

    \b
    Example:
      gyoji annotate idea.yaml -o puzzle.yaml
    """
    from puzzles.annotating import annotate as annotate_position

    record = load(file)
    common.warn(*record.warnings)
    if record.play:
        taken = "after `play`" if after_play else "before `play`; --after-play takes the one after"
        common.note(f"note: annotating the position {taken}")
    result = annotate_position(record, record.source, budget, after_play)
    solved = result.solved
    common.note(*(f"note: {remark}" for remark in result.remarks))
    if output is None and force and file != "-":
        output = Path(file)
    if result.puzzle:
        result = replace(result, text=common.text_for(output or Path(file), result.text))
        in_place = output and output.exists() and file != "-" and output.samefile(file)
        if in_place and after_play and record.play and json_object(result.text):
            cause = "JSON has no comments to keep the old position in; write another file with -o"
            raise BadInput([Problem(cause, file)])
    if not solved.crosscheck.settled:
        lines = list(crosscheck_lines(solved.crosscheck, [solved.doubt]))
        common.keep_disagreement(record, solved.crosscheck, solving=True)
    elif not result.puzzle:
        lines = list(result.diagnosis())
    elif output:
        common.write_game_file(output, result.text, force)
        lines = [f"Wrote {output}: {result.puzzle.difficulty}; {result.puzzle.solution}"]
    else:
        lines = result.text.replace("\r\n", "\n").rstrip("\n").split("\n")
    common.report(as_json, result.to_json(), lines)
    common.conclude(result.puzzle is not None, solved.crosscheck)


@click.command()
@click.argument("game", required=False)
@click.option("--count", type=click.IntRange(1, 100_000), default=10, help="Default: 10.")
@common.seed_option
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the files.",
)
@click.option("--players", type=click.IntRange(2, 4))
@click.option("--difficulty", help="easy, medium, hard or expert.")
@click.option("--theme", help="See --list-themes.")
@click.option(
    "--start", type=click.IntRange(0, 10**9), default=0, help="The first index of the run."
)
@common.jobs_option
@click.option("--id", "ids", multiple=True, metavar="ID", help="Make this puzzle again.")
@click.option("--list-themes", is_flag=True, help="List the themes, and make nothing.")
@common.force_option
@common.json_option
def generate(
    game: str | None,
    count: int,
    seed: int,
    output: Path | None,
    players: int | None,
    difficulty: str | None,
    theme: str | None,
    start: int,
    jobs: int,
    ids: tuple[str, ...],
    list_themes: bool,
    force: bool,
    as_json: bool,
) -> None:
    """Write proved puzzles, one file each.

    GAME is hanami or hibachi.

    \b
    Example:
      gyoji generate hanami --count 10 --seed 1 --difficulty hard -o my-puzzles
    """
    if list_themes:
        _list_themes([one_of("game", game, COMPOSERS)] if game else COMPOSERS, as_json)
        return
    if ids and output is None:
        common.say(*(regenerate(each).text.rstrip("\n") for each in ids))
        return
    if output is None or not (game or ids):
        raise click.UsageError("Give a GAME (or --id), and a folder with -o.")
    output.mkdir(parents=True, exist_ok=True)
    rejections: Counter[str] = Counter()
    shortfall = ""
    if ids:
        files = _write_all(map(regenerate, ids), len(ids), output, force)
    else:
        run = generate_puzzles(
            str(game),
            count,
            seed,
            players=players,
            difficulty=difficulty,
            theme=theme,
            start=start,
            jobs=jobs,
        )
        files = _write_all(run, count, output, force)
        rejections, shortfall = run.rejections, run.shortfall
    causes = dict(sorted(rejections.items(), key=lambda item: (-item[1], item[0])))
    common.note(*(f"rejected {number:>7,}: {cause}" for cause, number in causes.items()))
    common.report(as_json, {"files": files, "rejections": causes, "shortfall": shortfall}, files)
    if shortfall:
        common.note(f"no verdict: {shortfall}")
        common.leave(Exit.NO_VERDICT)


def _write_all(puzzles: Iterable[Generated], count: int, folder: Path, force: bool) -> list[str]:
    files = []
    with progress_bar("Composing", count) as advance:
        for puzzle, text in puzzles:
            path = folder / f"{puzzle.id}.yaml"
            common.write_game_file(path, text, force)
            files.append(str(path))
            advance()
    return files


def _list_themes(games: Iterable[str], as_json: bool) -> None:
    themes = {game: dict(composer_for(game).themes) for game in games}
    lines = [
        line
        for game, known in themes.items()
        for line in (f"{game}:", *(f"  {name:<20}{text}" for name, text in known.items()))
    ]
    common.report(as_json, {"themes": themes}, lines)
