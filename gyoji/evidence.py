"""The file that is saved when the engines disagree, and how a result names it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rules.record import Record
from solver.solving import Crosscheck

MOST_SAVED = 3  # by one job that rules on many records


def keep_disagreement(
    record: Record[Any, Any], crosscheck: Crosscheck, solving: bool = False
) -> Path | None:
    """If the engines disagree, save the smallest file that shows it, and return its path."""
    if crosscheck is not Crosscheck.DISAGREE:
        return None
    from solver.disagreement import ruled_differently, save_disagreement, solved_differently

    return save_disagreement(record, solved_differently if solving else ruled_differently)


def saved_json(path: Path | None) -> dict[str, str]:
    return {"disagreement_file": str(path)} if path else {}


def saved_lines(path: Path | None) -> Iterator[str]:
    if path:
        yield f"The smallest file found that shows the disagreement is saved as {path}"
