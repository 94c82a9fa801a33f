"""Hanami: positions, notation, files and the procedural rules."""

from typing import TYPE_CHECKING

from rules.lazy import lazy_names

if TYPE_CHECKING:
    from rules.hanami.engine.pieces import IllegalAction
    from rules.hanami.engine.random_play import play_random_turn
    from rules.hanami.engine.state import State
    from rules.hanami.model import Position
    from rules.hanami.notation import read_action

__all__ = ["IllegalAction", "Position", "State", "play_random_turn", "read_action"]

__getattr__ = lazy_names(
    __name__,
    {
        "engine.pieces": "IllegalAction",
        "engine.random_play": "play_random_turn",
        "engine.state": "State",
        "model": "Position",
        "notation": "read_action",
    },
)
