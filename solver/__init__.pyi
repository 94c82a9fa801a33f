from .budget import Budget
from .crosscheck import after_play
from .differential import compare_engines
from .explaining import adjudicate, solve
from .proving import prove
from .readings import other_readings, reading_example
from .solving import Crosscheck, Engine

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
