from .errors import BadInput, NoVerdict
from .lookup import find_rules
from .record import Record, load, loads, new_record
from .ruling import Ruling

__all__ = ["BadInput", "NoVerdict", "Record", "Ruling", "find_rules", "load", "loads", "new_record"]
