"""Hibachi's side of `analyse` and `review`. Both look to the end of the round, and no further.

`options` weighs the steps of one choice, with `threats` for what a rival can then force, and
`advice` words the result. `reviewing` judges a record, at each moment that `knowledge` gives.
"""

from solver.hibachi.analysis.options import analyse
from solver.hibachi.analysis.reviewing import review

__all__ = ["analyse", "review"]
