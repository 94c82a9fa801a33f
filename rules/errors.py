"""The errors that callers can expect."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """One error or warning about some input."""

    cause: str
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{place}: {self.cause}" if place else self.cause


class BadInput(ValueError):
    """Input that cannot be used. It carries every problem found, not only the first."""

    def __init__(self, problems: str | Iterable[Problem], final: bool = False) -> None:
        self.final = final  # it ends the reading of a file, rather than joining the report
        self.problems = (Problem(problems),) if isinstance(problems, str) else tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BadStep(BadInput):
    """A step of `play` that turns out to be unusable only once the game reaches it."""

    def __init__(self, cause: str, step: int = 0) -> None:
        super().__init__(cause)
        self.step = step


class NoVerdict(Exception):
    """A limit was reached before the answer was known. It never means "no"."""


class IllegalAction(ValueError):
    """An action or a step that breaks a rule. `detail` names the reading that it rests on."""

    def __init__(self, rule: str, reason: str, detail: str | None = None) -> None:
        super().__init__(rule, reason, detail)
        self.rule = rule
        self.reason = reason
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.reason} [{self.rule}]"
