"""The built-in cases, played with an owner's box."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rules.box import Box
from rules.catalogue import data_folder
from rules.errors import BadInput, NoVerdict
from rules.folders import files_in
from rules.game import game_named
from rules.record import Record, loads
from solver.budget import Budget
from solver.check.running import CaseResult, Status, run_case
from solver.solving import Engine


@dataclass(frozen=True)
class BoxedCase:
    id: str  # as in an export
    record: Record[Any, Any] | None  # None if the box cannot lay it out
    differs: str  # how it comes out otherwise than it expects, if it does


def built_in_cases(box: Box, budget: Budget) -> Iterator[BoxedCase]:
    """Each case of the box's game, in its words. Both engines confirm any that comes out otherwise.

    A case's own keys win, as in any file, so one that is about an option keeps that option.
    """
    game = game_named(box.game)
    for file in files_in(data_folder(box.game) / "cases"):
        text = game.in_words_of(box, file.read_text("utf-8"))
        yield _case(f"{box.game}/{file.stem}", file, text, box, budget)


def _case(name: str, file: Path, text: str, box: Box, budget: Budget) -> BoxedCase:
    try:
        record = loads(text, str(file), box)
    except BadInput as bad:
        return BoxedCase(name, None, f"it cannot be laid out: {bad.problems[0].cause}")
    result = run_case(record, Engine.RULES, budget)
    if result.status is Status.FAILED:
        result = run_case(record, Engine.BOTH, budget)
    if result.status is Status.NO_VERDICT:
        raise NoVerdict(f"{name}: {'; '.join(result.messages)}")
    return BoxedCase(name, record, _difference(result))


def _difference(result: CaseResult) -> str:
    return "; ".join(text.removeprefix(f"{result.file}:") for text in result.findings[:3])
