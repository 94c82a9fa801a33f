"""A short decision list that agrees with all the examples seen so far.

A set of examples is a number with a bit for each. The list starts as the choices alone, from the
one that is least often wrong. Then, while it gets any example wrong, an entry goes in front that
puts as many right as it can and is wrong on none. That is always possible, since the facts tell
any two states apart.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import log2

from rules.errors import NoVerdict
from solver.hibachi.policy import Choice, Condition, Entry, Fact, Measure
from solver.hibachi.search.facts import Facts

_NAMES = (Measure.SPACE, Measure.SEAT, Measure.AIM, Measure.CHEF)  # their order means little
_PREFERRED = {measure: rank for rank, measure in enumerate(Measure)} | {
    Measure.MONEY: len(Measure),  # dear for Z3
    Measure.LIES: len(Measure) + 1,
}
_CHOICES_TRIED = 3


class Table:
    """The decision list for one kind of decision, and the examples that it is learnt from."""

    def __init__(self, choices: Iterable[Choice]) -> None:
        """At any decision of the table's kind, one of `choices` must be legal."""
        self._right = dict.fromkeys(choices, 0)
        self._wrong = dict(self._right)
        self._values: dict[Fact, dict[int, int]] = {}
        self._count = 0
        self.entries = tuple(Entry((), choice) for choice in self._right)

    def choice(self, facts: Facts, legal: Sequence[Choice]) -> Choice:
        return next(
            choice
            for conditions, choice in self.entries
            if choice in legal and all(_holds(c, facts.get(c.fact, 0)) for c in conditions)
        )

    def add(self, facts: Facts, right: Iterable[Choice], wrong: Iterable[Choice]) -> None:
        """Add a decision as an example: its legal choices that keep the result, and the rest."""
        bit, self._count = 1 << self._count, self._count + 1
        for fact, value in facts.items():
            values = self._values.setdefault(fact, {})
            values[value] = values.get(value, 0) | bit
        for choices, examples in ((right, self._right), (wrong, self._wrong)):
            for choice in choices:
                self._right.setdefault(choice, 0)
                self._wrong.setdefault(choice, 0)
                examples[choice] |= bit

    def learn(self) -> None:
        order = sorted(self._right, key=self._riskiness)
        entries, unanswered, mistakes = [Entry((), c) for c in order], (1 << self._count) - 1, 0
        for choice in order:
            mistakes |= unanswered & self._wrong[choice]
            unanswered &= ~(self._right[choice] | self._wrong[choice])
        tests = self._tests() if mistakes else {}
        while mistakes:
            order.sort(key=lambda choice: -(mistakes & self._right[choice]).bit_count())
            useful = [choice for choice in order[:_CHOICES_TRIED] if mistakes & self._right[choice]]
            grown = [self._grow(choice, mistakes, tests) for choice in useful]
            entry, fixed = max(grown, key=lambda each: (each[1].bit_count(), -len(each[0][0])))
            entries.insert(0, entry)
            mistakes &= ~fixed
        self.entries = tuple(entries)

    def _riskiness(self, choice: Choice) -> float:
        right, wrong = self._right[choice].bit_count(), self._wrong[choice].bit_count()
        return (wrong + 0.01) / (right + wrong + 0.02)

    def _tests(self) -> dict[int, Condition]:
        """Each set of examples that one condition picks out, with the simplest that does."""
        every, tests = (1 << self._count) - 1, {}
        for fact in sorted(self._values, key=lambda fact: (_PREFERRED[fact.measure], fact)):
            for examples, condition in _conditions(fact, self._values[fact], every):
                if examples not in tests and examples != every:
                    tests[examples] = condition
        return tests

    def _grow(
        self, choice: Choice, mistakes: int, tests: dict[int, Condition]
    ) -> tuple[Entry, int]:
        """An entry with this choice that is never wrong, and the mistakes that it fixes."""
        fixed, wrong, chosen = mistakes & self._right[choice], self._wrong[choice], []
        while wrong:
            chosen.append(_best_test(tests, fixed, wrong))
            fixed, wrong = fixed & chosen[-1], wrong & chosen[-1]
        for test in chosen[:-1]:
            without = self._wrong[choice]
            for other in chosen:
                without &= -1 if other is test else other
            if not without:
                chosen.remove(test)
        return Entry(tuple(tests[test] for test in chosen), choice), fixed


def _holds(condition: Condition, value: int) -> bool:
    return condition.low <= value and (condition.high is None or value <= condition.high)


def _conditions(fact: Fact, values: dict[int, int], every: int) -> Iterator[tuple[int, Condition]]:
    if zero := every - sum(values.values()):
        values = {0: zero, **values}
    ordered, below = sorted(values), 0
    if fact.measure in _NAMES:
        yield from ((values[value], Condition(fact, value, value)) for value in ordered)
    for value, following in pairwise(ordered):
        below |= values[value]
        yield below, Condition(fact, 0, value)
        yield every - below, Condition(fact, following)


def _best_test(tests: Iterable[int], wanted: int, unwanted: int) -> int:
    """The test that gains the most information about which examples are wanted."""
    before = log2(wanted.bit_count() / (wanted | unwanted).bit_count())
    best, most = 0, -float("inf")
    for test in tests:
        if (kept := wanted & test) and (let_in := unwanted & test) != unwanted:
            count = kept.bit_count()
            gain = count * (log2(count / (count + let_in.bit_count())) - before)
            if gain > most:
                best, most = test, gain
    if not best:
        raise NoVerdict("two states that need different choices look the same to a policy")
    return best
