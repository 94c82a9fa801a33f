from .errors import BadInput, IllegalAction, NoVerdict
from .lookup import find_rules
from .record import Record, load, loads, new_record
from .ruling import Ruling
from .state import GameState

__all__ = [
    "BadInput",
    "GameState",
    "IllegalAction",
    "NoVerdict",
    "Record",
    "Ruling",
    "find_rules",
    "load",
    "loads",
    "new_record",
]
