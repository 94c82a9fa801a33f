"""A referee takes a record and gives a ruling. Each of our two engines is one."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from rules.game import P, S
from rules.record import Record
from rules.ruling import Ruling
from solver.budget import Budget
from solver.game import solver_for
from solver.matching import Difference, Matcher
from solver.solving import Engine


@dataclass(frozen=True)
class PartialRuling:
    """Some of a ruling, as JSON. Only the keys given are compared, at any depth."""

    given: Mapping[str, Any]  # empty if the referee skips the record
    as_json: Callable[[Ruling[Any]], Mapping[str, Any]]  # writes a whole ruling in the same keys
    matcher: Matcher = field(default_factory=Matcher)

    def differences(self, whole: Ruling[Any]) -> Iterator[Difference]:
        """Where this (`expected`) is not `whole` (`actual`). It may cite any rule broken."""
        cited = self.given.get("illegal")
        rule = str(cited.get("rule")) if isinstance(cited, Mapping) else ""
        if whole.illegal and rule in whole.illegal.also:
            whole = replace(whole, illegal=replace(whole.illegal, rule=rule))
        return self.matcher.differences(dict(self.given), dict(self.as_json(whole)))


class Referee(Protocol):
    @property
    def name(self) -> str:
        """What messages call it, in the middle of a sentence."""

    def rule(self, record: Record[P, S], budget: Budget) -> Ruling[P] | PartialRuling:
        """Its own ruling. Raises `BadStep` for an unusable step, and `NoVerdict` at a limit."""


class RulesEngine:
    name = "the rules engine"

    def rule(self, record: Record[P, S], budget: Budget) -> Ruling[P]:
        return record.game.adjudicate(record.position, record.play)


class Z3Engine:
    name = "Z3"

    def rule(self, record: Record[P, S], budget: Budget) -> Ruling[P]:
        return solver_for(record.game.name).rule(record.position, record.play, budget)


RULES, Z3 = RulesEngine(), Z3Engine()
REFEREES: dict[Engine, tuple[Referee, ...]] = {
    Engine.BOTH: (RULES, Z3),
    Engine.RULES: (RULES,),
    Engine.Z3: (Z3,),
}
