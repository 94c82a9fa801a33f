"""A point at which the game needs a step."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from rules.hibachi.engine.log import Log
from rules.hibachi.model import Position
from rules.hibachi.steps import Step
from rules.ruling import Choice

S = TypeVar("S", bound=Step)


@dataclass(frozen=True)
class Refusal:
    """Why a step is illegal."""

    rule: str
    reason: str
    rests_on: tuple[tuple[str, str], ...] = ()  # arguments for `Log.rest_on`


@dataclass(frozen=True)
class Decision(ABC, Generic[S]):
    """A choice that is due in a position. `S` is the kind of step that makes it."""

    rule: ClassVar[str]
    kinds: ClassVar[tuple[type, ...]]  # the classes in `S`

    position: Position
    player: str

    @abstractmethod
    def task(self) -> str:
        """What the player has to do, as the words after "PLAYER must"."""

    @abstractmethod
    def options(self) -> Iterator[S]:
        """Every legal step; throws come without knocks, points or `?`."""

    def concerns(self, step: Step) -> bool:
        """Whether a step, legal or not, is an attempt to make this decision."""
        return isinstance(step, self.kinds) and step.player == self.player

    @abstractmethod
    def refusal(self, step: S) -> Refusal | None:
        """What is wrong with a step that concerns this decision."""

    @abstractmethod
    def take(self, step: S, log: Log) -> Position:
        """The position straight after a legal step."""

    def accepts(self, step: Any) -> bool:
        """Whether a step is a legal way to make this decision."""
        return self.concerns(step) and not self.refusal(step)

    def forced(self) -> S | None:
        """The only option, if there is no other."""
        options = self.options()
        first = next(options)
        return first if next(options, None) is None else None

    def summary(self) -> tuple[str, ...]:
        """The options, as a person would want them listed."""
        return tuple(map(str, self.options()))

    def figures(self) -> dict[str, Any]:
        """What `task`, and the reason for an illegal step, may quote."""
        return {}

    def choice(self) -> Choice:
        text = f"{self.player} must {self.task()}"
        return Choice(self.player, self.rule, text, self.summary(), self.figures())


def unlisted(position: Position, key: str) -> str:
    """A hint to end a reason with, if the cause may be a key that the file left out."""
    return f"; the file lists no {key}" if key in position.omitted else ""
