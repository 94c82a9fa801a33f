"""Hanami's one-line rulings."""

from gyoji.oneline import with_result
from solver import hanami

park = with_result(hanami.park)
score = with_result(hanami.score)
