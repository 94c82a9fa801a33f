"""Outcome sets for aim points, and the best chip and point for a position's winning landings."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from rules import limits
from rules.english import quoted
from rules.errors import BadInput
from rules.hibachi.components import MISS, OUT
from rules.hibachi.model import Position
from rules.hibachi.table import Point, Table, middle, parse_point
from rules.reading.words import fold, one_of
from solver.hibachi.aim.regions import floats
from solver.hibachi.aim.survey import Survey, survey
from solver.hibachi.aim.thrower import Thrower, landing_chances

DEFAULT_CUTOFF = 0.01
DIGITS = 4  # of every probability; the integral is good to about the last one


@dataclass(frozen=True)
class OutcomeSet:
    """The landings of throws at one point, with their chances."""

    point: Point
    outcomes: Mapping[str, float]  # the likeliest first
    left_out: float  # the share of throws whose outcomes are too rare to list

    @property
    def weights(self) -> dict[str, int]:
        """The set as the value of one of a file's `aims`, in parts of 10,000."""
        return {name: max(1, round(chance * 10**DIGITS)) for name, chance in self.outcomes.items()}

    def to_json(self) -> dict[str, Any]:
        point = list(floats(self.point))
        return {"point": point, "outcomes": dict(self.outcomes), "left_out": self.left_out}


@dataclass(frozen=True)
class BestThrow:
    """Where to aim one chip."""

    chip: int
    point: Point
    chance: float  # of landing in a forced win
    wins_on: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        point, wins_on = list(floats(self.point)), list(self.wins_on)
        return {"chip": self.chip, "point": point, "chance": self.chance, "wins_on": wins_on}


@dataclass(frozen=True)
class Advice:
    throws: tuple[BestThrow, ...]  # one for each chip that can win: the best, then the lowest
    survey: Survey

    @property
    def best(self) -> BestThrow | None:
        return self.throws[0] if self.throws else None

    def chances_at(self, point: Point) -> dict[int, float]:
        """For each chip that can win, its chance of a forced win from this aim point."""
        chances = landing_chances(self.survey.table, self.survey.thrower, point)
        by_chip = sorted(self.throws, key=lambda throw: throw.chip)
        return {throw.chip: _total(chances, throw.wins_on) for throw in by_chip}


def aim_points(table: Table, targets: Iterable[str]) -> dict[str, Point]:
    """Points by name, from `120,85`, `meat` or `soft=120,85`. The target is the default name."""
    points: dict[str, Point] = {}
    for typed in targets:
        name, _, target = (part.strip() for part in typed.rpartition("="))
        if any(letter.isdigit() for letter in target) and target not in _middles(table):
            point = parse_point(target)
            name = name or f"at {point}"
        else:
            space = one_of("space", target, _middles(table))
            point, name = _middles(table)[space], name or space
        if len(name) > limits.NAME_LENGTH:
            raise BadInput(
                f"an aim's name has at most {limits.NAME_LENGTH} letters; use NAME=POINT"
            )
        if fold(name) in map(fold, points):
            raise BadInput(f"two aims are named {quoted(name)}")
        points[name] = point
    return points


def _middles(table: Table) -> dict[str, Point]:
    return {space.name: middle(space.outlines[0]) for space in table.spaces}


def outcome_set(
    table: Table, thrower: Thrower, point: Point, cutoff: float = DEFAULT_CUTOFF
) -> OutcomeSet:
    """The outcomes at least as likely as `cutoff`. The likeliest is always kept."""
    if not 0 <= cutoff < 1:
        raise BadInput(f"a cut-off lies from 0 to below 1, such as 0.01, not {cutoff:g}")
    chances = landing_chances(table, thrower, point)
    rounded = {name: round(chance, DIGITS) for name, chance in chances.items()}
    ranked = sorted(rounded, key=lambda name: -rounded[name])
    kept = [name for name in ranked if rounded[name] and chances[name] >= cutoff] or ranked[:1]
    left_out = _total(chances, set(chances) - set(kept))
    return OutcomeSet(point, {name: rounded[name] for name in kept}, left_out)


def advise(
    position: Position, thrower: Thrower, winning: Mapping[int, Collection[str]], seed: int = 0
) -> Advice:
    """The best point for each chip, given the landings with which each forces the win."""
    table = position.table
    grid = survey(table, thrower, seed)
    points: dict[tuple[str, ...], Point] = {}
    throws = []
    for chip, landings in winning.items():
        if wins_on := _with_out(position, landings):
            if wins_on not in points:
                points[wins_on] = grid.best_point(wins_on)
            chance = _total(landing_chances(table, thrower, points[wins_on]), wins_on)
            throws.append(BestThrow(chip, points[wins_on], chance, wins_on))
    return Advice(tuple(sorted(throws, key=lambda throw: (-throw.chance, throw.chip))), grid)


def _with_out(position: Position, landings: Collection[str]) -> tuple[str, ...]:
    """The winning landings, with `out` among them if `miss` is and a miss can do nothing.

    Where a miss earns chili, `landings` must itself say whether `out` wins.
    """
    if position.components.chilies:
        return tuple(name for name in position.components.spaces if name in landings)
    later = [outcome for aim in position.aims.values() for outcome in aim.outcomes]
    miss_can_move = any(
        knock.source == MISS
        for outcome in (*later, *position.rival_outcomes)
        for knock in outcome.knocks
    )
    wins_on = tuple(name for name in position.components.landings if name in landings)
    return (*wins_on, OUT) if MISS in wins_on and not miss_can_move else wins_on


def _total(chances: Mapping[str, float], names: Collection[str]) -> float:
    return round(sum(chance for name, chance in chances.items() if name in names), DIGITS) + 0.0
