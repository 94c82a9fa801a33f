"""Another program's engine as a referee."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rules import limits
from rules.english import quoted
from rules.errors import BadInput, NoVerdict
from rules.exports import MALFORMED
from rules.reading.document import parse_document
from rules.reading.words import unknown
from rules.record import Record
from rules.ruling import Ruling
from solver.budget import Budget
from solver.crosscheck import cross_check
from solver.export.entries import expected
from solver.export.game import exporter_for
from solver.export.results import Result, confirmed
from solver.game import solver_for
from solver.matching import Difference
from solver.referee import RULES, Z3, PartialRuling
from solver.solving import Crosscheck, Solved
from solver.testing.matching import AnswerMatcher, Unmatched, fits, unmatched
from solver.testing.program import ProtocolError
from solver.testing.questions import Question

Engine = Callable[[dict[str, Any]], Any]  # from a question to its answer

# The first is needed. A difference in an earlier one explains those in the later ones.
_KEYS = {
    "ruling": ("legal", "illegal", "awards", "position", "over", "winners", "waiting_for"),
    "solve": ("winnable", "solutions"),
}


@dataclass(frozen=True)
class Answer:
    """The keys of `expect` that the engine gave for a record. There are none if it skipped."""

    given: Mapping[str, Any]
    name = "your engine"

    def rule(self, record: Record[Any, Any], budget: Budget) -> PartialRuling:
        counts = exporter_for(record.game.name).counts
        matcher = AnswerMatcher(record.game.ordered_keys, counts=counts)
        return PartialRuling(self.given, partial(expected, record), matcher)

    def differences(self, record: Record[Any, Any], result: Result) -> list[Difference]:
        """Where this answer (`expected`) is not our result (`actual`), the root cause first."""
        if isinstance(result, Ruling):
            return list(self.rule(record, Budget()).differences(result))
        if self.given.get("winnable", result.winnable) != result.winnable:
            return [Difference("winnable", self.given["winnable"], result.winnable)]
        return self._wrong_solutions(record, result) if "solutions" in self.given else []

    def _wrong_solutions(self, record: Record[Any, Any], solved: Solved[Any]) -> list[Difference]:
        exporter, claims = exporter_for(record.game.name), self.given["solutions"] or []
        solver = solver_for(record.game.name)

        def is_same(claim: Any, solution: Any) -> bool:
            with suppress(BadInput, *MALFORMED):
                node = parse_document(json.dumps(record.game.import_solution(claim)))
                read = solver.read_answer(node, record.position)
                return solver.same_answer(record.position, read, solution)
            return bool(claim) and fits(claim, exporter.solution(solution))

        claims = claims if isinstance(claims, list) else [claims]
        wrong, missed = unmatched(claims, solved.solutions, is_same)
        return [Unmatched("solutions", wrong, [*map(str, missed)])] if wrong or missed else []

    def confirmed_differences(
        self, record: Record[Any, Any], result: Result, budget: Budget
    ) -> list[Difference]:
        """The same, but Z3 must side with us before the engine is blamed, or it is `NoVerdict`."""
        if not self.differences(record, result):
            return []
        if isinstance(result, Solved):
            return self.differences(record, confirmed(record, result, budget))
        by_z3, by_them = cross_check(record, (RULES, Z3, self), budget).opinions
        if by_z3.crosscheck is not Crosscheck.AGREE or not isinstance(by_z3.ruling, Ruling):
            raise NoVerdict(f"gyoji's two engines do not agree: {by_z3.doubts[0]}")
        if by_them.crosscheck is Crosscheck.AGREE:  # it cited another rule that the step breaks
            return []
        if result.illegal and (found := by_z3.ruling.illegal):
            broken = found.also | {found.rule}
            result = replace(result, illegal=replace(result.illegal, also=broken))
        return self.differences(record, result)


def ask(engine: Engine, about: Question) -> Answer:
    """Put one question. Raises `ProtocolError` unless what comes back is an answer to it."""
    name, asked = about.id, about.to_json()
    answer, keys = engine(asked), _KEYS[asked["kind"]]
    if _is_deeper(answer, limits.NESTING):
        raise ProtocolError(f"its answer is nested more than {limits.NESTING} deep")
    if not isinstance(answer, dict):
        raise ProtocolError(f"it wrote {_json(answer)}, but an answer is a JSON object")
    if answer.get("id") != name:
        has = f"the id {_json(answer['id'])}" if "id" in answer else "no `id`"
        raise ProtocolError(f"its answer has {has}; it must repeat the question's id, {name}")
    if answer.get("skip") is True:
        return Answer({})
    if strays := [key for key in answer if key not in ("id", "skip", *keys)]:
        raise ProtocolError(f"its answer has an {unknown('key', str(strays[0]), keys)}")
    if not isinstance(answer.get(keys[0]), bool):
        raise ProtocolError(f'its answer needs `{keys[0]}`, as true or false, or `"skip": true`')
    return Answer({key: answer[key] for key in keys if key in answer})


def _json(value: Any) -> str:
    return quoted(json.dumps(value, ensure_ascii=False, default=repr))


def _is_deeper(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return not levels or any(_is_deeper(item, levels - 1) for item in items)
