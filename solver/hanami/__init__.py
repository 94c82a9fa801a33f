"""Solving Hanami: the search, the Z3 encoding, and rulings in one line."""

from typing import TYPE_CHECKING

from rules.lazy import lazy_names

if TYPE_CHECKING:
    from solver.hanami.quick import park, score

__all__ = ["park", "score"]

__getattr__ = lazy_names(__name__, {"quick": "park score"})
