"""Gathering the wrong answers that seem to have one cause."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from solver.testing.failures import WrongAnswer


@dataclass
class Failure:
    """The smallest case that shows a cause, and the ids of all the questions that do."""

    smallest: WrongAnswer
    ids: list[str] = field(default_factory=list)


def grouped(
    small: Sequence[WrongAnswer], unshrunk: Sequence[WrongAnswer], exercised: Mapping[str, int]
) -> list[Failure]:
    """Return one failure for each cause. `exercised` counts the questions that use each rule.

    The cause of a shrunk case is another reading of an option, if one fits; or else the special or
    broken rule in it that goes most with failing (the Ochiai measure); or else its symptom.
    """
    failing = Counter(rule for wrong in small for rule in _suspects(wrong))

    def suspicion(rule: str) -> tuple[float, str]:
        return failing[rule] ** 2 / max(exercised.get(rule, 0), 1), rule

    def cause(wrong: WrongAnswer) -> Hashable:
        if wrong.fitting_options:
            return wrong.fitting_options[0]
        return max(_suspects(wrong), key=suspicion, default=wrong.symptom)

    failures: dict[Hashable, Failure] = {}
    by_symptom: dict[Hashable, Failure] = {}
    for wrong in sorted(small, key=_size):
        failure = failures.setdefault(cause(wrong), Failure(wrong))
        failure.ids.append(wrong.question.id)
        by_symptom.setdefault(wrong.symptom, failure)
    for wrong in unshrunk:
        failure = by_symptom.get(wrong.symptom) or failures.setdefault(
            wrong.symptom, Failure(wrong)
        )
        failure.ids.append(wrong.question.id)
    return sorted(failures.values(), key=lambda failure: -len(failure.ids))


def _suspects(wrong: WrongAnswer) -> frozenset[str]:
    return wrong.special_rules.union(filter(None, [wrong.broken_rule]))


def _size(wrong: WrongAnswer) -> tuple[int, int, int]:
    record = wrong.question.record
    return len(wrong.special_rules), abs(len(record.play) - 1), len(record.to_yaml())
