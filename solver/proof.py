"""A named claim about the engines, and what came of checking it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from rules.record import Record
from solver.budget import Budget


class Verdict(StrEnum):
    PROVED = "proved"
    SAMPLED = "sampled"
    REFUTED = "refuted"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    cases: int | None = None  # how many inputs were run, where they were exhausted or sampled
    counterexample: Record[Any, Any] | None = None  # every refutation has one
    detail: str = ""


@dataclass(frozen=True)
class Proof:
    name: str  # such as `hanami.always-a-winner`
    statement: str
    bounds: str
    run: Callable[[Budget], Finding]
