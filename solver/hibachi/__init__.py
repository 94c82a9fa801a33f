"""Solving Hibachi: the search, the Z3 encoding, rulings in one line, and aiming."""

from typing import TYPE_CHECKING

from rules.lazy import lazy_names

if TYPE_CHECKING:
    from solver.hibachi.quick import action, bowl, cook

__all__ = ["action", "bowl", "cook"]

__getattr__ = lazy_names(__name__, {"quick": "action bowl cook"})
