"""Which cases and games an implementer wants: by ground, and by the rules that they exercise."""

from dataclasses import dataclass
from typing import Any

from rules.catalogue import Ground
from rules.record import Record
from rules.ruling import Ruling
from solver.budget import Budget
from solver.export.game import exporter_for
from solver.export.results import FIRMEST_FIRST, Result, grounded


@dataclass(frozen=True)
class Selection:
    ground: Ground = Ground.STAND_IN  # the least firm one to keep
    skipped_rules: frozenset[str] = frozenset()

    @property
    def keeps_all(self) -> bool:
        return self == Selection()

    @property
    def grounds(self) -> tuple[Ground, ...]:
        return FIRMEST_FIRST[: FIRMEST_FIRST.index(self.ground) + 1]

    @property
    def avoids_readings(self) -> bool:
        return Ground.READING not in self.grounds

    def keeps(self, record: Record[Any, Any], result: Result, budget: Budget) -> bool:
        if self.skipped_rules and self.skipped_rules & rules_exercised(record, result):
            return False
        return (
            self.grounds == FIRMEST_FIRST or grounded(record, result, budget).ground in self.grounds
        )


def rules_exercised(record: Record[Any, Any], result: Result) -> set[str]:
    """Return the rules that a case names, that its ruling cites, or that its pieces bring in."""
    play = record.play if isinstance(result, Ruling) else None
    found = {*record.rules, *exporter_for(record.game.name).special_rules(record.position, play)}
    if isinstance(result, Ruling):
        found |= {event.rule for event in result.events} | {each.rule for each in result.rests_on}
        found |= {result.illegal.rule} if result.illegal else set()
    return set(map(str, found))
