from .annotating import annotate
from .faq import make_faq
from .generating import generate, regenerate
from .puzzle import Puzzle
from .schemas import schema_for
from .verifying import verify

__all__ = ["Puzzle", "annotate", "generate", "make_faq", "regenerate", "schema_for", "verify"]
