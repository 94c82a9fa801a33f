"""What `gyoji aim` says, as text and as JSON."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rules.english import listed
from rules.hibachi.table import Table
from rules.hibachi.views.sketch import RETAIL_NOTE
from rules.writing import to_yaml
from solver.hibachi.aim.advice import Advice, OutcomeSet
from solver.hibachi.aim.regions import floats
from solver.hibachi.aim.thrower import Thrower

NO_COLLISIONS = "Collisions are not modelled: knocks are outcomes that you write yourself."
STAND_IN = "The table is a stand-in, not measured from the real one."
_LATER_THROWS = "A later throw or bonus throw uses the file's aims, or sure ones if it has none."


@dataclass(frozen=True)
class AimReport:
    table: Table
    thrower: Thrower
    hit_rate: float | None  # None if the spreads were given
    aims: Mapping[str, OutcomeSet]
    advice: Advice | None  # None if the position was not solved
    is_retail: bool = False

    def to_json(self) -> dict[str, Any]:
        thrower, advice = self.thrower, self.advice
        data: dict[str, Any] = {
            "thrower": {
                "hit_rate": self.hit_rate,
                "along": thrower.along,
                "across": thrower.across,
                "seat": list(floats(thrower.seat)),
            },
            "aims": {name: found.weights for name, found in self.aims.items()},
            "outcome_sets": {name: found.to_json() for name, found in self.aims.items()},
        }
        if advice:
            data["best"] = advice.best.to_json() if advice.best else None
            data["chips"] = [throw.to_json() for throw in advice.throws]
            for name, found in self.aims.items():
                chances = advice.chances_at(found.point)
                data["outcome_sets"][name]["chances"] = {str(c): p for c, p in chances.items()}
        return {**data, "stand_in": self.table.stand_in, "notes": self._notes}

    def __str__(self) -> str:
        rate = f"A hit rate of {self.hit_rate:g} is a" if self.hit_rate else "The thrower has a"
        parts = [f"{rate} spread of {spread_text(self.thrower)}."]
        if self.advice:
            parts.append("\n".join(_best_throws(self.advice)))
        parts += ["\n".join(self._outcomes(name, found)) for name, found in self.aims.items()]
        if self.aims:
            weights = {name: found.weights for name, found in self.aims.items()}
            parts.append(to_yaml({"aims": weights}).rstrip())
        return "\n\n".join([*parts, "\n".join(self._notes)])

    @property
    def _notes(self) -> list[str]:
        later = [_LATER_THROWS] if self.advice else []
        later += [RETAIL_NOTE] * self.is_retail
        return [*later, NO_COLLISIONS, *[STAND_IN] * self.table.stand_in]

    def _outcomes(self, name: str, found: OutcomeSet) -> Iterator[str]:
        yield f"Aim {name}, at {found.point}:"
        yield from (f"  {percent(chance):>6}  {space}" for space, chance in found.outcomes.items())
        yield f"  {percent(found.left_out):>6}  left out as too rare"
        if self.advice and self.advice.throws:
            chances = self.advice.chances_at(found.point).items()
            by_chip = (f"{percent(chance)} with the {chip}" for chip, chance in chances)
            yield f"  A forced win: {listed(by_chip)}."


def _best_throws(advice: Advice) -> Iterator[str]:
    if advice.best is None:
        yield "No landing forces the win, with any chip."
        return
    best = advice.best
    yield (
        f"Best throw: the {best.chip}, aimed at {best.point}, "
        f"has a {percent(best.chance)} chance of landing in a forced win."
    )
    yield "  chip  aim at    chance  wins on"
    for throw in advice.throws:
        figures = f"{throw.chip:>4}  {throw.point!s:<8}  {percent(throw.chance):>6}"
        yield f"  {figures}  {', '.join(throw.wins_on)}"


def spread_text(thrower: Thrower) -> str:
    if thrower.along == thrower.across:
        return f"{thrower.along:.1f} mm each way, from the seat at {thrower.seat}"
    return (
        f"{thrower.along:.1f} mm along and {thrower.across:.1f} mm across "
        f"the line from the seat at {thrower.seat}"
    )


def percent(chance: float) -> str:
    return f"{chance:.1%}"
