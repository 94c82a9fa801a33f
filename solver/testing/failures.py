"""Shrinking wrong answers by asking the engine again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any

from rules.errors import BadInput, NoVerdict
from rules.record import Record
from rules.ruling import Ruling
from solver import shrinking
from solver.budget import Budget
from solver.export.game import exporter_for
from solver.export.selection import Selection
from solver.matching import Difference
from solver.testing.matching import Unmatched
from solver.testing.outside import Answer, Engine, ask
from solver.testing.questions import Question

_SECONDS_TO_SHRINK = 30.0
_SECONDS_TO_SOLVE = 0.5  # dropping a chip can make a search far deeper


@dataclass(frozen=True)
class WrongAnswer:
    question: Question
    answer: Answer
    differences: Sequence[Difference]  # the root cause first; `expected` is theirs

    @property
    def kinds(self) -> list[str]:
        """What is wrong, without the particulars: `legal`, `position.hands`, `awards.sale`."""
        return [_kind(difference) for difference in self.differences]

    @property
    def broken_rule(self) -> str | None:
        result = self.question.result
        return result.illegal.rule if isinstance(result, Ruling) and result.illegal else None

    @property
    def symptom(self) -> tuple[str, str | None]:
        return self.kinds[0], self.broken_rule

    @property
    def special_rules(self) -> frozenset[str]:
        record, exporter = self.question.record, exporter_for(self.question.record.game.name)
        play = None if self.question.solving else record.play
        return frozenset(map(str, exporter.special_rules(record.position, play))) - {"ability"}

    @property
    def rules(self) -> list[str]:
        """The rules that decide the difference, the likeliest to be at fault first."""
        record, result = self.question.record, self.question.result
        game = record.game
        found = [game.catalogue.options[name].rule for name, _ in self.fitting_options]
        found += filter(None, [self.broken_rule])
        cited = self.answer.given.get("illegal")
        found += [str(cited.get("rule"))] if isinstance(cited, dict) else []
        found += sorted(self.special_rules)
        if isinstance(result, Ruling) and not self.broken_rule:
            last = [event.rule for event in result.events if event.step == len(record.play)]
            usual = exporter_for(game.name).rules_deciding.get(self.kinds[0], ())
            found += [rule for rule in usual if rule in last] or usual[:1]
            found = found or last[-3:]
        return [rule for rule in dict.fromkeys(found) if rule in game.catalogue.rules]

    @cached_property
    def fitting_options(self) -> list[tuple[str, str]]:
        """Each other value of an option under which the answer is right."""
        return [*self._fitting_options()]

    def _fitting_options(self) -> Iterator[tuple[str, str]]:
        record, game = self.question.record, self.question.record.game
        # The position that they give repeats the options that they were asked with.
        given = dict(self.answer.given)
        if isinstance(position := given.get("position"), dict):
            given["position"] = {key: value for key, value in position.items() if key != "options"}
        for name, in_force in game.options(record.position).items():
            for value in game.catalogue.options[name].values:
                variant = replace(record, position=game.with_option(record.position, name, value))
                with suppress(BadInput, NoVerdict):
                    other = value != in_force and self.question.about(variant, Budget())
                    if other and not Answer(given).differences(variant, other.result):
                        yield name, value


def _kind(difference: Difference) -> str:
    first, *rest = difference.path.split(".")
    if first == "position":
        return ".".join([first, *rest[:1]])
    items = difference.actual + difference.expected if isinstance(difference, Unmatched) else []
    types = (item["type"] for item in items if isinstance(item, dict) and "type" in item)
    return ".".join([first, *map(str, [*types][:1])])


def judged(engine: Engine, question: Question) -> tuple[Answer, WrongAnswer | None]:
    """Ask a question. An answer is wrong only if both of our engines say so."""
    answer = ask(engine, question)
    found = answer.confirmed_differences(question.record, question.result, Budget())
    return answer, WrongAnswer(question, answer, found) if found else None


def shrunk(wrong: WrongAnswer, engine: Engine, selection: Selection) -> WrongAnswer:
    """Return the smallest case found with the same symptom, which both of our engines confirm."""
    original, numbers = wrong.question, count(1)
    game, exporter = original.record.game, exporter_for(original.record.game.name)
    found: list[WrongAnswer] = []

    def attempt(record: Record[Any, Any]) -> WrongAnswer | None:
        if next(exporter.with_hands_listed(record.position, record.play)) != record.position:
            return None
        budget = Budget.of(_SECONDS_TO_SOLVE)
        question = replace(original.about(record, budget), id=f"{original.id}/{next(numbers)}")
        if not selection.keeps(record, question.result, budget):
            return None
        answer = ask(engine, question)
        differences = answer.differences(record, question.result)
        if differences and differences[0].path.startswith("illegal."):  # Z3 knows the other rules
            differences = answer.confirmed_differences(record, question.result, Budget())
        return WrongAnswer(question, answer, differences) if differences else None

    def differs(record: Record[Any, Any]) -> bool:
        found.extend(filter(None, [again := attempt(record)]))
        return bool(again)

    def differs_alike(record: Record[Any, Any]) -> bool:
        if not (original.solving or record.play or not first.question.record.play):
            return False
        if not (again := attempt(record)) or again.symptom != first.symptom:
            return False
        if set(again.kinds) - set(first.kinds) and len(again.kinds) > len(first.kinds):
            return False  # it would show a second fault, such as one with cut-outs
        if _can_stop_before_last_step(record) and attempt(replace(record, play=record.play[:-1])):
            return False  # the engine has gone wrong earlier, perhaps in reading the position
        found.append(again)
        return True

    def simpler(record: Record[Any, Any]) -> Iterator[Record[Any, Any]]:
        return (Record(game, *each) for each in exporter.simpler(record.position, record.play))

    record = Record(game, original.record.position, original.record.play)
    record = shrinking.earliest_end(record, shrinking.bounded(differs, _SECONDS_TO_SHRINK))
    first = found[-1] if found else wrong
    shows = shrinking.bounded(differs_alike, _SECONDS_TO_SHRINK)
    shrinking.fewest_pieces(shrinking.latest_start(record, shows), shows, simpler)
    if not found:
        return wrong
    question, answer = replace(found[-1].question, id=original.id), found[-1].answer
    confirmed = answer.confirmed_differences(question.record, question.result, Budget())
    return WrongAnswer(question, answer, confirmed) if confirmed else wrong


def _can_stop_before_last_step(record: Record[Any, Any]) -> bool:
    """No steps at all is a question of its own in a game where it closes a turn."""
    if len(record.play) != 1:
        return bool(record.play)
    return bool(record.game.adjudicate(record.position, ()).position == record.position)
