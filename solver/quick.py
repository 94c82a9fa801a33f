"""A ruling made from a few words, with no file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rules.catalogue import Basis
from rules.record import Record
from rules.ruling import Event
from solver.solving import Crosscheck


@dataclass(frozen=True)
class QuickRuling:
    figures: Mapping[str, Any]  # the answer, as JSON
    events: tuple[Event, ...]
    record: Record[Any, Any]  # the same question as a file
    crosscheck: Crosscheck
    doubts: tuple[str, ...] = ()
    rests_on: tuple[Basis, ...] = ()
    warnings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            **self.figures,
            "events": [event.to_json() for event in self.events],
            "rests_on": [basis.to_json() for basis in self.rests_on],
            "crosscheck": self.crosscheck.value,
            "warnings": list(self.warnings),
            **({"doubts": list(self.doubts)} if self.doubts else {}),
        }
