"""Shrinking wrong answers by asking the engine again."""

from collections.abc import Container, Iterator, Sequence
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
_MOST_STEPS_TO_PRUNE = 20  # with more, each try is slow, and nearly every piece is needed

Symptom = tuple[str, str | None]  # what differs first, and the rule that the step breaks


@dataclass(frozen=True)
class WrongAnswer:
    question: Question
    answer: Answer
    differences: Sequence[Difference]  # the root cause first; `expected` is theirs
    needs_history: bool = False  # the last step is answered rightly from the position before it

    @property
    def is_long(self) -> bool:
        return len(self.question.record.play) > _MOST_STEPS_TO_PRUNE

    @property
    def kinds(self) -> list[str]:
        """What is wrong, without the particulars: `legal`, `position.hands`, `awards.sale`."""
        return [_kind(difference) for difference in self.differences]

    @property
    def broken_rule(self) -> str | None:
        result = self.question.result
        return result.illegal.rule if isinstance(result, Ruling) and result.illegal else None

    @property
    def symptom(self) -> Symptom:
        return self.kinds[0], self.broken_rule

    @property
    def special_rules(self) -> frozenset[str]:
        if self.is_long:  # every long game has them, so they point to nothing
            return frozenset()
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


def shrunk(
    wrong: WrongAnswer, engine: Engine, selection: Selection, stayed_long: Container[Symptom] = ()
) -> WrongAnswer:
    """Return the smallest case found with the same symptom, which both of our engines confirm.

    A symptom in `stayed_long` has resisted before, so its steps are not tried one by one again.
    """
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
        for position, play in exporter.simpler(record.position, record.play):
            yield Record(game, next(exporter.with_hands_listed(position, play)), play)

    def needs_history(small: WrongAnswer) -> bool:
        record, result = small.question.record, small.question.result
        if len(record.play) < 2 or not isinstance(result, Ruling):
            return False
        with suppress(BadInput, NoVerdict):
            before = game.adjudicate(record.position, record.play[:-1]).position
            last = Record(game, before, record.play[-1:])
            question = replace(original.about(last, Budget()), id=f"{original.id}/{next(numbers)}")
            # A position does not always say that the game is over.
            if isinstance(alone := question.result, Ruling) and alone.legal == result.legal:
                answer = ask(engine, question)
                return bool(answer.given) and not answer.differences(last, alone)
        return False

    record = Record(game, original.record.position, original.record.play)
    record = shrinking.earliest_end(record, shrinking.bounded(differs, _SECONDS_TO_SHRINK))
    first = found[-1] if found else wrong
    shows = shrinking.bounded(differs_alike, _SECONDS_TO_SHRINK)
    if not (first.is_long and first.symptom in stayed_long and needs_history(first)):
        record = shrinking.fewest_steps(shrinking.latest_start(record, shows), shows, simpler)
        if len(record.play) <= _MOST_STEPS_TO_PRUNE:
            shrinking.fewest_pieces(record, shows, simpler)
    small = wrong
    if found:
        question, answer = replace(found[-1].question, id=original.id), found[-1].answer
        if confirmed := answer.confirmed_differences(question.record, question.result, Budget()):
            small = WrongAnswer(question, answer, confirmed)
    return replace(small, needs_history=needs_history(small))


def _can_stop_before_last_step(record: Record[Any, Any]) -> bool:
    """No steps at all is a question of its own in a game where it closes a turn."""
    if len(record.play) != 1:
        return bool(record.play)
    return bool(record.game.adjudicate(record.position, ()).position == record.position)
