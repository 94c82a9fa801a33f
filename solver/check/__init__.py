"""Running files that carry what should come of them."""

from typing import TYPE_CHECKING

from rules.lazy import lazy_names

if TYPE_CHECKING:
    from solver.check.running import check
    from solver.check.saving import case_text

__all__ = ["case_text", "check"]

__getattr__ = lazy_names(__name__, {"running": "check", "saving": "case_text"})
