"""One run against an engine: ask everything, and then shrink what it got wrong."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.errors import NoVerdict
from solver.check.running import CaseResult, Status
from solver.export.selection import Selection, rules_exercised
from solver.testing.failures import WrongAnswer, judged, shrunk
from solver.testing.grouping import Failure, grouped
from solver.testing.outside import Engine
from solver.testing.program import ProtocolError
from solver.testing.questions import Question
from solver.testing.report import difference_lines

MOST_SHRUNK = 40  # any further wrong answers are grouped as they are


class Breakdown(NamedTuple):
    """The engine stopped giving answers, which ends the run."""

    question: Question
    cause: str
    while_shrinking: bool = False


@dataclass
class Run:
    answers: list[CaseResult] = field(default_factory=list)  # each `file` is a question's id
    left_out: int = 0  # by the options, the ground or a skipped rule
    exercised: Counter[str] = field(default_factory=Counter)  # by the questions that were answered
    wrongs: list[WrongAnswer] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    breakdown: Breakdown | None = None

    def count(self, status: Status) -> int:
        return sum(answer.status is status for answer in self.answers)

    def ask_all(
        self, engine: Engine, questions: Iterable[Question | None], advance: Callable[[], None]
    ) -> None:
        for question in questions:
            if question is None:
                self.left_out += 1
            else:
                started = time.monotonic()
                status, messages = self._ask(engine, question)
                self._note(question, status, messages, time.monotonic() - started)
            if self.breakdown:
                return
            advance()

    def _ask(self, engine: Engine, question: Question) -> tuple[Status, Sequence[str]]:
        try:
            answer, wrong = judged(engine, question)
        except ProtocolError as error:
            self.breakdown = Breakdown(question, str(error))
            return Status.FAILED, [str(error)]
        except NoVerdict as limit:
            return Status.NO_VERDICT, [str(limit)]
        if not answer.given:
            return Status.SKIPPED, []
        self.exercised.update(rules_exercised(question.record, question.result))
        if wrong:
            self.wrongs.append(wrong)
            return Status.FAILED, [*difference_lines(wrong)]
        return Status.PASSED, []

    def _note(
        self, question: Question, status: Status, messages: Sequence[str], seconds: float
    ) -> None:
        game = question.record.game.name
        self.answers.append(
            CaseResult(question.id, status, game, messages=tuple(messages), seconds=seconds)
        )

    def shrink_all(self, engine: Engine, selection: Selection, advance: Callable[[], None]) -> None:
        """Set `failures`. Each symptom gets its turn before any has a second."""
        seen: Counter[object] = Counter()

        def turn(wrong: WrongAnswer) -> int:
            seen[key := (wrong.symptom, wrong.special_rules)] += 1
            return seen[key]

        wrongs = sorted(self.wrongs, key=turn)
        small: list[WrongAnswer] = []
        for wrong in wrongs[:MOST_SHRUNK]:
            long = {each.symptom for each in small if each.is_long}
            try:
                small.append(wrong if self.breakdown else shrunk(wrong, engine, selection, long))
            except ProtocolError as error:
                self.breakdown = Breakdown(wrong.question, str(error), while_shrinking=True)
                small.append(wrong)
            advance()
        self.failures = grouped(small, wrongs[MOST_SHRUNK:], self.exercised)
