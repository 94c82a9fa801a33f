"""Hibachi's one-line rulings."""

from gyoji.oneline import with_result
from solver import hibachi

action = with_result(hibachi.action)
bowl = with_result(hibachi.bowl)
cook = with_result(hibachi.cook)
