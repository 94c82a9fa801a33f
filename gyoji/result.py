"""What every result has, and how a long job reports before it has one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from enum import IntEnum
from typing import Any

from rules.errors import BadInput, NoVerdict
from solver.budget import Budget
from solver.solving import Crosscheck

__all__ = ["BadInput", "Budget", "Listener", "NoVerdict", "Result", "Status"]


class Status(IntEnum):
    """The answer in one word. Its number is the command's exit code."""

    YES = 0
    NO = 1
    BAD_INPUT = 2
    NO_VERDICT = 3

    @classmethod
    def worst(cls, bad: bool = False, unsettled: bool = False, no: bool = False) -> "Status":
        return cls.BAD_INPUT if bad else cls.NO_VERDICT if unsettled else cls.NO if no else cls.YES

    @classmethod
    def of(cls, yes: bool, crosscheck: Crosscheck) -> "Status":
        """Yes or no, unless the cross-check leaves no verdict."""
        return cls.worst(unsettled=not crosscheck.settled, no=not yes)


class Result(ABC):
    """All that a command shows."""

    @abstractmethod
    def to_json(self) -> dict[str, Any]:
        """What the command prints with `--json`."""

    @abstractmethod
    def text_lines(self) -> Iterable[str]:
        """What the command prints without it."""

    def to_text(self) -> str:
        return "".join(f"{line}\n" for line in self.text_lines())

    def messages(self) -> Iterable[str]:
        """The notes and errors that the command prints on standard error."""
        return ()

    @property
    def status(self) -> Status:
        return Status.YES


class Listener:
    """Hears from a long job as it goes. This one ignores it all; override what you want."""

    def progress(self, label: str, total: int) -> AbstractContextManager[Callable[[], None]]:
        """A context that gives the function to be called after each of `total` items."""
        return nullcontext(lambda: None)

    def warn(self, *warnings: object) -> None:
        """The warnings of a file that the job has read."""

    def note(self, *lines: str) -> None:
        """Remarks that are no part of the result."""

    def preview(self, *lines: str) -> None:
        """The next of the result's `text_lines`, as soon as they are known."""


QUIET = Listener()
