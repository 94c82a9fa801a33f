"""Keeping the evidence when the engines disagree."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from rules.game import P, S
from rules.record import Record
from rules.writing import write_atomically
from solver.budget import Budget
from solver.explaining import adjudicate, solve
from solver.shrinking import smallest
from solver.solving import Crosscheck

_SECONDS_A_TRY = 10.0


def ruled_differently(record: Record[P, S]) -> bool:
    return adjudicate(record, budget=Budget.of(_SECONDS_A_TRY)).crosscheck is Crosscheck.DISAGREE


def solved_differently(record: Record[P, S]) -> bool:
    return solve(record, budget=Budget.of(_SECONDS_A_TRY)).crosscheck is Crosscheck.DISAGREE


def save_disagreement(record: Record[P, S], shows: Callable[[Record[P, S]], bool]) -> Path:
    """Write the smallest file that still shows it, and give its path."""
    text = smallest(record, shows).to_yaml(title="The engines disagree on this")
    return save_evidence("disagreement", text)


def save_evidence(kind: str, text: str) -> Path:
    """Write to the current folder, or failing that a temporary one, under a name of its own."""
    path = Path(f"gyoji-{kind}-{hashlib.sha256(text.encode()).hexdigest()[:8]}.yaml")
    try:
        write_atomically(path, text)
    except OSError:
        path = tempfile.mkdtemp(prefix="gyoji-") / path
        write_atomically(path, text)
    return path
