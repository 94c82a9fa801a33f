"""Solving Hibachi: the search, the Z3 encoding, rulings in one line, and aiming."""

from typing import TYPE_CHECKING

from rules.lazy import lazy_names

if TYPE_CHECKING:
    from solver.hibachi.quick import bowl, cook

__all__ = ["bowl", "cook"]

__getattr__ = lazy_names(__name__, {"quick": "bowl cook"})
