"""One case or game as JSON."""

from collections import Counter
from dataclasses import replace
from typing import Any

from rules.errors import BadInput, Problem
from rules.record import Record
from rules.ruling import Ruling
from solver.budget import Budget
from solver.export.game import exporter_for
from solver.export.results import CaseResult, Result, confirmed, procedural_result
from solver.solving import Solved


def entry(name: str, case: CaseResult, budget: Budget) -> dict[str, Any]:
    """A case as an entry of the export. Raises `NoVerdict` unless Z3 confirms it."""
    record, result = with_every_hand(case.record, case.result, budget)
    result = confirmed(record, result, budget)
    game, dealt = record.game, record.position != case.record.position
    asked = question(f"{game.name}/{name}", record, isinstance(result, Solved), dealt)
    found = {
        **{key: asked[key] for key in ("id", "kind")},
        "title": record.title,
        "reasoning": record.note("reasoning"),
        "rules": list(record.rules),
        "ground": case.ground.value,
        "rests_on": [basis.to_json() for basis in case.rests_on],
        **asked,
        "expect": expected(record, result),
    }
    if isinstance(result, Ruling):
        positions = game.positions_after(record.position, record.play)
        found["positions"] = [game.export(position, ())["position"] for position in positions]
    return found


def question(name: str, record: Record[Any, Any], solving: bool, dealt: bool) -> dict[str, Any]:
    """The keys of an entry that do not tell its result."""
    game = record.game
    return {
        "id": name,
        "kind": "solve" if solving else "ruling",
        "dealt": dealt,
        **game.export(record.position, () if solving else record.play),
        **({"question": exporter_for(game.name).question(record.position)} if solving else {}),
    }


def with_every_hand(
    record: Record[Any, Any], result: Result, budget: Budget
) -> tuple[Record[Any, Any], Result]:
    """The record with every hand listed so that its verdict stays the same, and its result."""
    solving = isinstance(result, Solved)
    play = () if solving else record.play
    for position in exporter_for(record.game.name).with_hands_listed(record.position, play):
        if position == record.position:
            return record, result
        dealt = replace(record, position=position)
        other = procedural_result(dealt, solving, budget)
        if _verdict(other) == _verdict(result):
            return dealt, other
    cause = "no deal of the unlisted tiles was found that keeps this ruling; list the hands"
    raise BadInput([Problem(cause, record.file)])


def _verdict(result: Result) -> object:
    if isinstance(result, Solved):
        return result.solutions
    illegal = result.illegal and (result.illegal.step, result.illegal.rule)
    return illegal, Counter(result.awards), result.over, result.winners


def expected(record: Record[Any, Any], result: Result) -> dict[str, Any]:
    exporter = exporter_for(record.game.name)
    if isinstance(result, Solved):
        solutions = [exporter.solution(solution) for solution in result.solutions]
        return {"winnable": result.winnable, "solutions": solutions}
    return {
        "legal": result.legal,
        "illegal": _illegal(result),
        "awards": [record.game.export_award(award) for award in result.awards],
        "position": record.game.export(result.position, ())["position"],
        "over": result.over,
        "winners": list(result.winners),
        "waiting_for": result.waiting and result.waiting.player,
    }


def _illegal(ruling: Ruling[Any]) -> dict[str, Any] | None:
    if (illegal := ruling.illegal) is None:
        return None
    return {
        "step": illegal.step,
        "rule": illegal.rule,
        "any_of": sorted({illegal.rule, *illegal.also}),
    }
