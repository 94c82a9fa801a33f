"""Other values for the keys that a file leaves out, as each game's `defaults` proposes them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from rules.catalogue import Option
from rules.ruling import Ruling
from solver.budget import Budget
from solver.solving import Engine

MEANINGS = {"options": "each reading is the default one"}  # of the keys that every game has


class Alternative(NamedTuple):
    """Another value for a key, which is also the name of a field of the position."""

    key: str
    value: Any
    condition: str  # in words that follow "if"
    may_refuse: bool = False  # it counts even if a step is then illegal, or nothing is to solve


class GameDefaults(Protocol):
    """Each game's `defaults` module."""

    MEANINGS: dict[str, str]  # what follows from leaving out each key
    TOGETHER: Collection[str]  # the keys that are tried all at once, if no one is enough for a yes
    SET_BY_PLAY: Collection[str]  # the keys that say nothing of the position after `play`
    EFFORT: int  # how often the searches for one key may check their budget: about a second

    def for_ruling(self, position: Any, play: Any, ruling: Ruling[Any]) -> Iterator[Alternative]:
        """The values worth trying, with each key's likeliest first."""

    def for_solving(self, position: Any, solutions: Sequence[Any] | None) -> Iterator[Alternative]:
        """The same for `solve`. `solutions` is None for a position that is not one to solve."""

    def is_winnable(self, position: Any, engine: Engine, budget: Budget) -> bool:
        """Raises `NoVerdict` unless the engines confirm it."""


def other_options(in_force: Any, options: Iterable[Option]) -> Iterator[Alternative]:
    """Each value but the default of each of these options."""
    for option in options:
        for value in list(option.values)[1:]:
            changed = replace(in_force, **{option.name: value})
            yield Alternative("options", changed, f"`{option.name}` were `{value}`")


def applied(position: Any, *alternatives: Alternative) -> Any:
    """The position with other values. A mapping keeps the entries that are not given."""
    changes = {each.key: each.value for each in alternatives}
    maps = {k: {**getattr(position, k), **v} for k, v in changes.items() if isinstance(v, Mapping)}
    return replace(position, **changes | maps)
