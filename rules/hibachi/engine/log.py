"""The events, awards and grounds that a ruling collects."""

from dataclasses import dataclass, field
from typing import Any

from rules.box import Sources
from rules.catalogue import Basis
from rules.hibachi.catalogue import catalogue
from rules.ruling import Award, Event


@dataclass
class Log:
    steps: int = 0  # how many written steps have been taken
    events: list[Event] = field(default_factory=list)
    awards: list[Award] = field(default_factory=list)
    cited: dict[tuple[str, str], None] = field(default_factory=dict)

    def say(self, rule: str, text: str, *details: str, **figures: Any) -> None:
        """Add an event: its rule, its sentence, and the same facts as figures."""
        self.events.append(Event(rule, text, figures, self.steps, details))

    def award(self, what: str, to: str | None, amount: int) -> None:
        self.awards.append(Award(0, what, to, amount))

    def rest_on(self, rule: str, detail: str = "") -> None:
        """Note that the ruling depends on a rule, or a detail of one, that is not told."""
        self.cited[rule, detail] = None

    def rests_on(self, sources: Sources) -> tuple[Basis, ...]:
        return catalogue().with_box((_basis(rule, detail) for rule, detail in self.cited), sources)


def _basis(rule_id: str, detail: str) -> Basis:
    rule = catalogue().rules[rule_id]
    return rule.details[detail] if detail else Basis(rule.id, rule.ground, rule.text)
