"""What an engine says about a position and its play. Both engines of every game answer in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from rules.catalogue import Basis

P = TypeVar("P")


class Fact(NamedTuple):
    """Figures that belong together, in the form in which the engines are compared on them."""

    step: int | None  # how many steps had been taken; None for the choice that is waited for
    rule: str
    figures: Mapping[str, Any]  # as JSON; a list is compared in any order


@dataclass(frozen=True)
class Event:
    """One line of the referee's explanation. Each number in it is one of its `figures`."""

    rule: str
    text: str
    figures: Mapping[str, Any] = field(default_factory=dict)  # the same facts, as JSON
    step: int = 0  # how many steps had been taken
    details: tuple[str, ...] = ()  # indented lines under `text`

    def to_json(self) -> dict[str, Any]:
        text = " ".join([self.text, *self.details])
        return {"rule": self.rule, "text": text, "step": self.step, **self.figures}


@dataclass(frozen=True)
class Illegal:
    """The first step that breaks a rule. Steps count from 1."""

    step: int
    rule: str
    reason: str
    also: frozenset[str] = frozenset()  # other rules that the step breaks, where an engine knows

    def to_json(self) -> dict[str, Any]:
        return {"step": self.step, "rule": self.rule, "reason": self.reason}


@dataclass(frozen=True)
class Award:
    """Something that was won, in a form on which the engines can be compared."""

    step: int  # how many steps had been taken
    what: str
    to: str | None
    amount: int = 0


@dataclass(frozen=True)
class Choice:
    """The real choice at which a record stops."""

    player: str
    rule: str
    text: str
    options: tuple[str, ...] = ()
    figures: Mapping[str, Any] = field(default_factory=dict)  # behind `text`, and any illegal step

    def to_json(self) -> dict[str, Any]:
        options = list(self.options)
        return {"player": self.player, "rule": self.rule, "text": self.text, "options": options}


@dataclass(frozen=True)
class Ruling(Generic[P]):
    """The engines must agree on legality, `awards`, `position`, `over`, `winners` and who waits.

    And each fact of the ruling that is printed must be among the other's `facts`.
    """

    position: P  # after the last legal step
    illegal: Illegal | None = None
    awards: tuple[Award, ...] = ()  # compared in any order
    over: bool = False
    winners: tuple[str, ...] = ()  # in seat order
    waiting: Choice | None = None
    events: tuple[Event, ...] = ()
    rests_on: tuple[Basis, ...] = ()
    unprinted: tuple[Fact, ...] = ()  # what an engine has established beyond its events

    @property
    def facts(self) -> list[Fact]:
        facts = [Fact(each.step, each.rule, each.figures) for each in self.events if each.figures]
        if choice := self.waiting:
            facts.append(Fact(None, choice.rule, {"options": choice.options, **choice.figures}))
        return [*facts, *self.unprinted]

    @property
    def legal(self) -> bool:
        return self.illegal is None
