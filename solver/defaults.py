"""Where an answer turns on a key that the file left out.

Each game proposes other values for such keys. A default decided the answer if one of them changes
it: the search or the procedural engine finds that, and the engines in use confirm it.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple, Protocol

from rules.catalogue import Option
from rules.english import listed
from rules.errors import BadInput, NoVerdict
from rules.record import Record
from rules.ruling import Ruling
from solver.budget import Budget
from solver.crosscheck import adjudicate
from solver.game import solver_for
from solver.readings import verdict_change
from solver.solving import Default, Engine


class Alternative(NamedTuple):
    """Another value for a key."""

    key: str
    condition: str  # in words that follow "if"
    changes: Mapping[str, Any]  # to the position's fields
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


# How some alternatives change the answer, as a clause, or nothing. The flag asks for confirmation.
_Change = Callable[[Sequence[Alternative], bool], str]


@dataclass(frozen=True)
class _CountedBudget(Budget):
    """A bound on a search that, unlike the clock, is the same in every run."""

    left: Iterator[int] = field(default_factory=count)

    def check(self) -> None:
        super().check()
        if next(self.left) < 0:
            raise NoVerdict("out of effort")


def other_options(in_force: Any, options: Iterable[Option]) -> Iterator[Alternative]:
    for option in options:
        for value in list(option.values)[1:]:
            changed = replace(in_force, **{option.name: value})
            yield Alternative("options", f"`{option.name}` were `{value}`", {"options": changed})


def applied(position: Any, *alternatives: Alternative) -> Any:
    """The position with other values. A mapping keeps the entries that are not given."""
    changes = {key: new for each in alternatives for key, new in each.changes.items()}
    maps = {k: {**getattr(position, k), **v} for k, v in changes.items() if isinstance(v, Mapping)}
    return replace(position, **changes | maps)


def ruling_defaults(
    record: Record[Any, Any], ruling: Ruling[Any], engine: Engine, budget: Budget
) -> tuple[Default, ...]:
    """The defaults that decided legality, an award, the winners or who must choose next."""

    def change(tried: Sequence[Alternative], confirm: bool) -> str:
        engines = engine if confirm or engine is Engine.Z3 else Engine.RULES
        result = adjudicate(
            replace(record, position=applied(record.position, *tried)), engines, budget
        )
        if not result.crosscheck.settled:
            raise NoVerdict(result.doubts[0])
        return _ruling_change(ruling, result.ruling, tried[0].may_refuse)

    if not (game := solver_for(record.game.name).defaults):
        return ()
    proposed = game.for_ruling(record.position, record.play, ruling)
    return _deciding(game, record, proposed, change, together=not ruling.legal)


def solving_defaults(
    record: Record[Any, Any], solutions: Sequence[Any] | None, engine: Engine, budget: Budget
) -> tuple[Default, ...]:
    """The defaults that decided whether the position is winnable, or (None) one to solve at all."""
    if not (game := solver_for(record.game.name).defaults):
        return ()
    winnable = None if solutions is None else bool(solutions)
    efforts: dict[str, Budget] = {}

    def change(tried: Sequence[Alternative], confirm: bool) -> str:
        fresh = _CountedBudget(budget.rlimit, budget.deadline, count(game.EFFORT, -1))
        effort = efforts.setdefault(tried[0].key, fresh) if len(tried) == 1 else fresh
        means = (engine, budget) if confirm else (Engine.RULES, effort)
        try:
            other = game.is_winnable(applied(record.position, *tried), *means)
        except BadInput as bad:
            return f"there would be nothing to solve: {bad}" if tried[0].may_refuse else ""
        return "" if other == winnable else f"it would {'' if other else 'not '}be winnable"

    proposed = game.for_solving(record.position, solutions)
    return _deciding(game, record, proposed, change, together=not winnable)


def _ruling_change(actual: Ruling[Any], other: Ruling[Any], may_refuse: bool) -> str:
    if actual.illegal:
        stops_sooner = other.illegal and other.illegal.step < actual.illegal.step
        return "" if stops_sooner else verdict_change(actual, other)
    if other.illegal and not may_refuse:
        return ""
    if verdict := verdict_change(actual, other):
        return verdict
    for ours, theirs in zip(actual.awards, other.awards, strict=False):
        if ours.what == theirs.what and ours.to != theirs.to:
            return f"{theirs.what} would go to {theirs.to}"
    if other.waiting and other.waiting != actual.waiting:
        return f"next {other.waiting.text.replace(' must ', ' would have to ', 1)}"
    return ""


def _deciding(
    game: GameDefaults,
    record: Record[Any, Any],
    proposed: Iterable[Alternative],
    change: _Change,
    together: bool,
) -> tuple[Default, ...]:
    if not (notes := record.notes):
        return ()  # the record was not read from a file
    set_by_play = game.SET_BY_PLAY if notes["play"].items() and not record.play else ()
    by_key: dict[str, list[Alternative]] = {}
    for each in proposed:
        if notes[each.key].is_empty and each.key not in set_by_play:
            by_key.setdefault(each.key, []).append(each)

    def matter(*tried: Alternative) -> bool:
        with suppress(BadInput):
            return bool(change(tried, False))
        return False

    def confirmed(*tried: Alternative) -> Default:
        keys, conditions = tuple(t.key for t in tried), listed(t.condition for t in tried)
        meanings = listed(game.MEANINGS[key] for key in keys)
        if not (effect := change(tried, True)):
            raise NoVerdict("the change was not confirmed")
        return Default(keys, f"{_lacks(keys)}, so {meanings}. If {conditions}, {effect}.")

    found, unsettled = [], []
    for key, alternatives in by_key.items():
        try:
            if first := next(filter(matter, alternatives), None):
                found.append(confirmed(first))
        except NoVerdict:
            unsettled.append(key)
    needed = [each[0] for key, each in by_key.items() if key in game.TOGETHER]
    if together and not found and len(needed) > 1:
        with suppress(NoVerdict):
            if matter(*needed):
                for spare in tuple(needed):
                    rest = [each for each in needed if each is not spare]
                    needed = rest if len(rest) > 1 and matter(*rest) else needed
                found.append(confirmed(*needed))
    if unsettled:
        doubt = f"{_lacks(unsettled)}. Whether that decided the answer was not worked out."
        found.append(Default(tuple(unsettled), doubt, decided=None))
    return tuple(found)


def _lacks(keys: Iterable[str]) -> str:
    return f"The file has no {listed((f'`{key}`' for key in keys), 'or')}"
