"""The result of a one-line ruling, such as `gyoji park`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.catalogue import Basis
from rules.record import Record
from rules.ruling import Event
from solver.crosscheck import Adjudication
from solver.oneline.words import Statement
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
    notes: tuple[str, ...] = ()  # how a wording was read; no part of the JSON

    @classmethod
    def of(
        cls, checked: Adjudication[Any, Any], figures: Mapping[str, Any], events: Iterable[Event]
    ) -> "QuickRuling":
        rests_on, record = checked.ruling.rests_on, checked.record
        return cls(figures, tuple(events), record, checked.crosscheck, checked.doubts, rests_on)

    def with_remarks(
        self, parsed: Sequence[tuple[Statement, Any]], warnings: Iterable[str]
    ) -> "QuickRuling":
        """The ruling with `warnings` added, and the statements' own warnings and notes."""
        warnings = [*(line for statement, _ in parsed for line in statement.warnings), *warnings]
        notes = dict.fromkeys(line for statement, _ in parsed for line in statement.notes)
        return replace(self, warnings=tuple(dict.fromkeys(warnings)), notes=tuple(notes))

    def compared(self, what: str, printed: object, checked: object) -> "QuickRuling":
        """The ruling, marked as a disagreement if the `printed` value is not the `checked` one."""
        if printed == checked or self.crosscheck is Crosscheck.UNDECIDED:
            return self
        doubt = f"{what}: this ruling has {printed}, and the cross-check has {checked}"
        return replace(self, crosscheck=Crosscheck.DISAGREE, doubts=(*self.doubts, doubt))

    def to_json(self) -> dict[str, Any]:
        return {
            **self.figures,
            "events": [event.to_json() for event in self.events],
            "rests_on": [basis.to_json() for basis in self.rests_on],
            "crosscheck": self.crosscheck.value,
            "warnings": list(self.warnings),
            **({"doubts": list(self.doubts)} if self.doubts else {}),
        }
