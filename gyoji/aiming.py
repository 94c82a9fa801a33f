"""`aim`, which is for Hibachi alone."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from gyoji.files import output_format, write_picture
from gyoji.result import Result
from rules.english import listed
from rules.errors import BadInput
from rules.hibachi.engine.game_state import HibachiState
from rules.hibachi.model import Position
from rules.hibachi.table import parse_point
from rules.record import Record
from solver.budget import Budget
from solver.hibachi.aim.advice import DEFAULT_CUTOFF, advise, aim_points, outcome_set
from solver.hibachi.aim.thrower import Thrower
from solver.hibachi.aim.wording import AimReport

T = TypeVar("T")

_USUAL_HIT_RATE = 0.6


class AimResult(AimReport, Result):
    def text_lines(self) -> list[str]:
        return [str(self)]


def aim(
    record: Record[Any, Any],
    *,
    hit_rate: float | None = None,
    along: float | None = None,
    across: float | None = None,
    seat: str | None = None,
    at: Sequence[str] = (),
    cutoff: float = DEFAULT_CUTOFF,
    chip: int | None = None,
    solve: bool = True,
    output: str | Path | None = None,
    seed: int = 0,
    budget: Budget | None = None,
) -> AimResult:
    """The outcome sets of the points `at`, and the throw that most often lands in a forced win.

    The thrower has either a `hit_rate` or the two spreads. `output` names a heat map to write.
    """
    if output:
        output_format(output, "svg", "png")
    if not solve and (output or chip or not at):
        raise BadInput("--no-solve needs --at, and does not go with -o or --chip")
    if not isinstance(position := record.position, Position):
        cause = f"`aim` is for Hibachi; nothing is thrown in {record.game.name}"
        raise record.placed(BadInput(cause))
    table, players = position.table, position.players
    hero = position.hero or HibachiState(position).player or position.head_chef
    place = table.seat(players.index(hero), len(players))
    if seat is not None:
        place = _for_flag("--seat", lambda: parse_point(seat))
    if along is None and across is None:
        hit_rate = _USUAL_HIT_RATE if hit_rate is None else hit_rate
        thrower = Thrower.from_hit_rate(table, hit_rate, place)
    elif along is None or across is None or hit_rate is not None:
        raise BadInput("give either --hit-rate, or both --along and --across")
    else:
        thrower = Thrower(along, across, place)
    points = _for_flag("--at", lambda: aim_points(table, at))
    aims = {name: outcome_set(table, thrower, point, cutoff) for name, point in points.items()}
    if not solve:
        return AimResult(table, thrower, hit_rate, aims, None)
    advice = advise(position, thrower, _winning_landings(record, chip, budget or Budget()), seed)
    if advice.best and not aims:
        aims = {"best": outcome_set(table, thrower, advice.best.point, cutoff)}
    if output:
        from solver.hibachi.aim.heatmap import heat_map

        write_picture(output, heat_map(advice.survey, advice.best))
    return AimResult(table, thrower, hit_rate, aims, advice, position.is_retail)


def _for_flag(flag: str, read: Callable[[], T]) -> T:
    try:
        return read()
    except BadInput as bad:
        raise BadInput(f"{flag}: {bad}") from None


def _winning_landings(
    record: Record[Position, Any], chip: int | None, budget: Budget
) -> Mapping[int, Sequence[str]]:
    from solver.hibachi.search import Search
    from solver.hibachi.verdicts import winning_landings

    try:
        search = Search(record.position, budget)
        chips = search.chips
    except BadInput as bad:
        advice = "--no-solve with --at still gives outcome sets"
        raise record.placed(BadInput(f"{bad}; {advice}")) from None
    if chip not in (None, *chips):
        raise BadInput(f"--chip: the hero can throw {listed(chips, 'or')}, but not {chip}")
    box = record.position.components
    landings = box.spaces if box.chilies else box.landings  # a miss may win where `out` does not
    return winning_landings(search, [chip] if chip else chips, landings)
