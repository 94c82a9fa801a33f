"""Where an answer turns on a key that the file left out.

Each game proposes other values for such keys. A default decided the answer if one of them changes
it: the search or the procedural engine finds that, and the engines in use confirm it.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from rules.english import listed
from rules.errors import BadInput, NoVerdict
from rules.record import Record
from rules.ruling import Ruling
from solver.alternatives import MEANINGS, Alternative, GameDefaults, applied
from solver.budget import Budget, CountedBudget
from solver.crosscheck import adjudicate
from solver.game import solver_for
from solver.readings import verdict_change
from solver.solving import Default, Engine

# How some alternatives change the answer, as a clause, or nothing. The flag asks for confirmation.
_Change = Callable[[Sequence[Alternative], bool], str]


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
        fresh = CountedBudget(budget.rlimit, budget.deadline, checks=count(game.EFFORT, -1))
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

    def changes_answer(*tried: Alternative) -> bool:
        with suppress(BadInput):
            return bool(change(tried, False))
        return False

    def confirmed(*tried: Alternative) -> Default:
        keys, conditions = tuple(t.key for t in tried), listed(t.condition for t in tried)
        meanings = listed((MEANINGS | game.MEANINGS)[key] for key in keys)
        if not (effect := change(tried, True)):
            raise NoVerdict("the change was not confirmed")
        return Default(keys, f"{_lacks(keys)}, so {meanings}. If {conditions}, {effect}.")

    found, unsettled = [], []
    for key, alternatives in by_key.items():
        try:
            if first := next(filter(changes_answer, alternatives), None):
                found.append(confirmed(first))
        except NoVerdict:
            unsettled.append(key)
    needed = [each[0] for key, each in by_key.items() if key in game.TOGETHER]
    if together and not found and len(needed) > 1:
        with suppress(NoVerdict):
            if changes_answer(*needed):
                for spare in tuple(needed):
                    rest = [each for each in needed if each is not spare]
                    needed = rest if len(rest) > 1 and changes_answer(*rest) else needed
                found.append(confirmed(*needed))
    if unsettled:
        doubt = f"{_lacks(unsettled)}. Whether that decided the answer was not worked out."
        found.append(Default(tuple(unsettled), doubt, decided=None))
    return tuple(found)


def _lacks(keys: Iterable[str]) -> str:
    return f"The file has no {listed((f'`{key}`' for key in keys), 'or')}"
