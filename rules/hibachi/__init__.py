"""Hibachi: positions, notation, files and the procedural rules.

>>> from random import Random
>>> from rules.hibachi import after, choices, new_game
>>> position = new_game(2, Random(1))
>>> print(choices(position)[0])
throws 100 -> broccoli
>>> after(position, choices(position)[0]).chips
{'broccoli': (Chip(owner='red', value=100),)}
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rules.hibachi.engine.referee import adjudicate
    from rules.hibachi.engine.setup import new_game
    from rules.hibachi.engine.stepping import after, choices, settle
    from rules.hibachi.model import Position

__all__ = ["Position", "adjudicate", "after", "choices", "new_game", "settle"]

# Loaded on first use, so that importing the model alone does not bring in the engine.
_HOMES = {
    "Position": "model",
    "adjudicate": "engine.referee",
    "new_game": "engine.setup",
    **dict.fromkeys(("after", "choices", "settle"), "engine.stepping"),
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
