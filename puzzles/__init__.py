"""Composing, verifying and printing puzzles."""

from typing import TYPE_CHECKING

from rules.lazy import lazy_names

if TYPE_CHECKING:
    from puzzles.annotating import annotate
    from puzzles.faq import make_faq
    from puzzles.generating import generate, regenerate
    from puzzles.puzzle import Puzzle
    from puzzles.schemas import schema_for
    from puzzles.verifying import verify

__all__ = ["Puzzle", "annotate", "generate", "make_faq", "regenerate", "schema_for", "verify"]

__getattr__ = lazy_names(
    __name__,
    {
        "annotating": "annotate",
        "faq": "make_faq",
        "generating": "generate regenerate",
        "puzzle": "Puzzle",
        "schemas": "schema_for",
        "verifying": "verify",
    },
)
