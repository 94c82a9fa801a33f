"""Hibachi: positions, notation, files and the procedural rules."""

from typing import TYPE_CHECKING

from rules.lazy import lazy_names

if TYPE_CHECKING:
    from rules.hibachi.engine.referee import adjudicate
    from rules.hibachi.engine.setup import new_game
    from rules.hibachi.engine.stepping import after, choices, settle
    from rules.hibachi.model import Position

__all__ = ["Position", "adjudicate", "after", "choices", "new_game", "settle"]

__getattr__ = lazy_names(
    __name__,
    {
        "engine.stepping": "after choices settle",
        "engine.referee": "adjudicate",
        "engine.setup": "new_game",
        "model": "Position",
    },
)
