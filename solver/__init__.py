"""Z3 encodings, searches, cross-checks and proofs."""

from typing import TYPE_CHECKING

from rules.lazy import lazy_names

if TYPE_CHECKING:
    from solver.budget import Budget
    from solver.crosscheck import after_play
    from solver.differential import compare_engines
    from solver.explaining import adjudicate, solve
    from solver.proving import prove
    from solver.readings import other_readings, reading_example
    from solver.solving import Crosscheck, Engine

__all__ = [
    "Budget",
    "Crosscheck",
    "Engine",
    "adjudicate",
    "after_play",
    "compare_engines",
    "other_readings",
    "prove",
    "reading_example",
    "solve",
]

__getattr__ = lazy_names(
    __name__,
    {
        "budget": "Budget",
        "crosscheck": "after_play",
        "differential": "compare_engines",
        "explaining": "adjudicate solve",
        "proving": "prove",
        "readings": "other_readings reading_example",
        "solving": "Crosscheck Engine",
    },
)
