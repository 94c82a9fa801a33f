"""Boards, positions, notation, files and the procedural rules."""

from typing import TYPE_CHECKING

from rules.lazy import lazy_names

if TYPE_CHECKING:
    from rules.errors import BadInput, NoVerdict
    from rules.lookup import find_rules
    from rules.record import Record, load, loads, new_record
    from rules.ruling import Ruling

__all__ = ["BadInput", "NoVerdict", "Record", "Ruling", "find_rules", "load", "loads", "new_record"]

__getattr__ = lazy_names(
    __name__,
    {
        "errors": "BadInput NoVerdict",
        "lookup": "find_rules",
        "record": "Record load loads new_record",
        "ruling": "Ruling",
    },
)
