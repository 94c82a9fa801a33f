from .running import check
from .saving import case_text

__all__ = ["case_text", "check"]
