"""Seeded retail boxes whose numbers are far from ours."""

from rules.game import game_named
from rules.record import loads

_NAMES = "[tofu, egg, fish, beef, shiitake, udon, leek, rice, prawn]"


def odd_retail_box(random):
    position = loads(f"""
game: hibachi
edition: retail
players: [red, blue]
components:
  ingredients: {_NAMES}
  cards: {random.choice([1, 3, 9])}
  money: {random.choice([0, 1250, 999_999])}
  market: {random.choice([1, 7, 12])}
  menu: {random.choice([1, 4, 6])}
  chilies: {random.choice([3, 5, 40])}
  chilies_per_card: {random.choice([1, 2, 3])}
""").position
    return game_named("hibachi").box_of(position)
