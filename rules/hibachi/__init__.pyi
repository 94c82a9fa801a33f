from .engine.referee import adjudicate
from .engine.setup import new_game
from .engine.stepping import after, choices, settle
from .model import Position

__all__ = ["Position", "adjudicate", "after", "choices", "new_game", "settle"]
