from .engine.pieces import IllegalAction
from .engine.random_player import play_random_turn
from .engine.state import State
from .model import Position
from .notation import read_action

__all__ = ["IllegalAction", "Position", "State", "play_random_turn", "read_action"]
