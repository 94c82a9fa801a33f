"""`export` and `faq`: what is made from the cases."""

from dataclasses import asdict
from pathlib import Path

import click

from gyoji.commands import common
from rules.catalogue import Ground
from rules.english import counted
from rules.game import GAMES

_MOST_GAMES = 10_000


@click.command()
@click.argument("paths", nargs=-1, callback=common.expand_wildcards)
@click.option(
    "-o",
    "--output",
    "folder",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write into.",
)
@click.option(
    "--games",
    type=click.IntRange(0, _MOST_GAMES),
    default=0,
    help="Add this many random games of each game. Default: none.",
)
@common.seed_option
@click.option(
    "--ground",
    type=click.Choice([ground.value for ground in Ground], case_sensitive=False),
    default=Ground.STAND_IN.value,
    help="The least firm ground to keep: `told` leaves out our readings. Default: keep all.",
)
@common.force_option
@common.json_option
@common.limit_options
def export(
    paths: tuple[str, ...],
    folder: Path,
    games: int,
    seed: int,
    ground: str,
    force: bool,
    as_json: bool,
    seconds: float,
    rlimit: int,
) -> None:
    """Write cases, by default the built-in ones, as plain JSON for other implementations.

    Both engines confirm every result first. The timeout is for each case or game.

    \b
    Example:
      gyoji export -o rulings --games 20
    """
    from gyoji.commands.progress import progress_bar
    from solver.export import writing

    with progress_bar("Playing", games * len(GAMES)) as advance:
        summary = writing.export(
            folder,
            paths,
            games=games,
            seed=seed,
            ground=ground,
            force=force,
            seconds=seconds,
            rlimit=rlimit,
            on_game=advance,
        )
    lines = []
    for part in summary:
        lines.append(f"{part.file}: {counted(part.cases, 'case')}, {counted(part.games, 'game')}")
        if part.cases_left_out or part.games_left_out:
            lost = f"{counted(part.cases_left_out, 'case')}, {counted(part.games_left_out, 'game')}"
            lines.append(f"  left out, as less firm than {ground}: {lost}")
    schema = str(folder / writing.SCHEMA.name)
    data = {"files": [asdict(part) for part in summary], "schema": schema}
    common.report(as_json, data, [*lines, f"{schema}: their schema"])


@click.command()
@click.argument("paths", nargs=-1, callback=common.expand_wildcards)
@click.option(
    "-o",
    "--output",
    "page",
    default="faq.md",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The Markdown page, with its diagrams in a folder of that name. Default: faq.md.",
)
@common.force_option
@common.limit_options
def faq(paths: tuple[str, ...], page: Path, force: bool, seconds: float, rlimit: int) -> None:
    """Write cases, by default the built-in ones, as an FAQ with diagrams.

    Both engines confirm every answer first. The timeout is for each case.

    \b
    Example:
      gyoji faq my-cases -o club-faq.md
    """
    from puzzles.faq import make_faq

    common.output_format(page, "md")
    made = make_faq(page.stem, paths, seconds, rlimit)
    made.write(page, force)
    sizes = f"{counted(made.answers, 'answer')}, {counted(len(made.diagrams), 'diagram')}"
    common.say(f"{page}: {sizes}")
