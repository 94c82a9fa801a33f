from .engine.game_state import after, choices, settle
from .engine.referee import adjudicate
from .engine.setup import new_game
from .model import Position

__all__ = ["Position", "adjudicate", "after", "choices", "new_game", "settle"]
