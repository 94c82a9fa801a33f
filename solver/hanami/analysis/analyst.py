"""Hanami's side of `analyse` and `review`."""

from solver.hanami.analysis.advice import analyse
from solver.hanami.analysis.review import review


class HanamiAnalyst:
    analyse = staticmethod(analyse)
    review = staticmethod(review)
