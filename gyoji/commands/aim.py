"""`aim`."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from gyoji.commands import common
from rules.english import listed, quoted
from rules.errors import BadInput
from rules.reading.words import fold
from rules.record import Record
from rules.writing import write_atomically
from solver.budget import Budget

if TYPE_CHECKING:
    from rules.hibachi.model import Position
    from solver.hibachi.aim import Advice, Thrower

T = TypeVar("T")

_USUAL_HIT_RATE = 0.6


def _share(context: click.Context, option: click.Parameter, typed: str | None) -> float | None:
    """Read `0.6` or `60%`."""
    if typed is None:
        return None
    text = fold(typed).replace(",", ".")
    try:
        return float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        raise click.BadParameter(f"expected a share like 0.6 or 60%, not {quoted(typed)}") from None


@click.command()
@click.argument("file")
@click.option(
    "--hit-rate",
    callback=_share,
    metavar="SHARE",
    help=f"How often you land in the bowl that you aim at. Default: {_USUAL_HIT_RATE}.",
)
@click.option("--along", type=float, metavar="MM", help="Or your spread along the line of throw,")
@click.option("--across", type=float, metavar="MM", help="and your spread across it.")
@click.option("--seat", metavar="X,Y", help="Where you throw from. Default: the hero's seat.")
@click.option(
    "--at",
    "targets",
    multiple=True,
    metavar="[NAME=]POINT",
    help="Give the outcome set of this point, or of a space's middle. Repeat it for more.",
)
@click.option(
    "--cutoff",
    callback=_share,
    default="0.01",
    metavar="SHARE",
    help="Leave out rarer outcomes. Default: 0.01.",
)
@click.option("--chip", type=int, help="Consider only this chip. Default: all in hand.")
@click.option("--no-solve", is_flag=True, help="Give only the outcome sets of --at.")
@click.option("--after-play", is_flag=True, help="Take the position after the file's play.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw a heat map, as a .svg or .png file.",
)
@common.seed_option
@common.json_option
@common.budget_option
def aim(
    file: str,
    targets: Sequence[str],
    cutoff: float,
    chip: int | None,
    no_solve: bool,
    after_play: bool,
    output: Path | None,
    seed: int,
    as_json: bool,
    budget: Budget,
    **hand: Any,
) -> None:
    """Hibachi: work out outcome sets, and where to aim.

    It gives the chip and aim point that most often land in a forced win. Points are in
    millimetres. Collisions are not modelled.

    \b
    Example:
      gyoji aim game.yaml --hit-rate 0.6 --at meat --at gap=160,230 -o map.png
    """
    from solver.hibachi.aim import advise, outcome_set
    from solver.hibachi.aim.advice import aim_points
    from solver.hibachi.aim.wording import AimReport

    picture = output and common.output_format(output, "svg", "png")
    if no_solve and (output or chip or not targets):
        raise click.UsageError("--no-solve needs --at, and does not go with -o or --chip.")
    record = _hibachi_file(file, after_play)
    position = record.position
    thrower, hit_rate = _thrower(position, **hand)
    points = _for_flag("--at", lambda: aim_points(position.table, targets))
    aims = {name: outcome_set(position.table, thrower, at, cutoff) for name, at in points.items()}
    advice = None
    if not no_solve:
        advice = advise(position, thrower, _winning_landings(record, chip, budget), seed)
        if advice.best and not aims:
            aims = {"best": outcome_set(position.table, thrower, advice.best.point, cutoff)}
    if advice and output:
        _draw(advice, output, picture == "png")
    result = AimReport(position.table, thrower, hit_rate, aims, advice)
    common.report(as_json, result.to_json(), [str(result)])


def _hibachi_file(file: str, after_play: bool) -> "Record[Position, Any]":
    from rules.hibachi.model import Position

    record = common.load_file(file)
    if not isinstance(record.position, Position):
        raise record.placed(
            BadInput(f"`aim` is for Hibachi; nothing is thrown in {record.game.name}")
        )
    if after_play:
        from solver import crosscheck

        return crosscheck.after_play(record)
    if record.play:
        common.note("note: taking the position before `play`; --after-play takes the one after")
    return record


def _thrower(
    position: "Position",
    hit_rate: float | None,
    along: float | None,
    across: float | None,
    seat: str | None,
) -> "tuple[Thrower, float | None]":
    from rules.hibachi.engine.throwing import next_thrower
    from rules.hibachi.table import parse_point
    from solver.hibachi.aim import Thrower

    players, hero = position.players, position.hero or next_thrower(position) or position.head_chef
    place = position.table.seat(players.index(hero), len(players))
    if seat is not None:
        place = _for_flag("--seat", lambda: parse_point(seat))
    if along is None and across is None:
        rate = _USUAL_HIT_RATE if hit_rate is None else hit_rate
        return Thrower.from_hit_rate(position.table, rate, place), rate
    if along is None or across is None or hit_rate is not None:
        raise click.UsageError("Give either --hit-rate, or both --along and --across.")
    return Thrower(along, across, place), None


def _for_flag(flag: str, read: Callable[[], T]) -> T:
    try:
        return read()
    except BadInput as bad:
        raise BadInput(f"{flag}: {bad}") from None


def _winning_landings(
    record: "Record[Position, Any]", chip: int | None, budget: Budget
) -> Mapping[int, Sequence[str]]:
    from solver.hibachi.search import Search

    landings = record.position.components.landings
    try:
        search = Search(record.position, budget)
        chips = search.chips
    except BadInput as bad:
        advice = "; --no-solve with --at still gives outcome sets"
        raise record.placed(BadInput(f"{bad}{advice}")) from None
    if chip is not None:
        if chip not in chips:
            raise BadInput(f"--chip: the hero can throw {listed(chips, 'or')}, but not {chip}")
        chips = (chip,)
    return {value: [space for space in landings if search.wins(value, space)] for value in chips}


def _draw(advice: "Advice", output: Path, as_png: bool) -> None:
    from rules.drawing import to_png
    from solver.hibachi.aim.heatmap import heat_map

    svg = heat_map(advice.survey, advice.best)
    write_atomically(output, to_png(svg) if as_png else svg)
