from dataclasses import replace

from puzzles.hanami.grade.gate import every_draw_wins_otherwise
from rules.record import loads
from solver.hanami.search import only_solution

# The copy of a boat wins at M7, and so does a cat 3 or 4, but not the cat 2 in the hand.
POSITION = """\
game: hanami
board: nihon
players: [blue, green]
to_move: blue
tokens:
  J5: [lantern]
  L5: [lantern]
  N6: [blossom]
  L7: [blossom, rice]
tiles:
  H3: green rice 4
  F4: blue boat 2
  H4: blue rice 4
  J4: green lantern 3
  L4: green boat 1
  I5: blue lantern 3
  N5: green boat 3
  K6: blue lantern 2
  L6: blue rice 3
  O6: blue cat 2
  U6: green move
  V6: green cat 1
  K7: blue blossom 4
  N7: green cat 2
  O7: green cat 1
  P7: blue lantern 4
  Q7: green rice 3
  S7: blue blossom 3
  T7: blue blossom 2
  U7: green blossom 4
  K8: green draw
  L8: green boat 2
  M8: green rice 2
  O8: green cat 2
  Q8: green lantern 4
  R8: blue cat 1
  S8: blue rice 2
  U8: green lantern 2
  K9: blue boat 1
  O9: green blossom 2
  P9: green blossom 3
  Q9: green copy facing Q8
  Q10: blue cover over cat 1
hands:
  blue: [boat 3, draw, copy, move, cat 2]
  green: [cat 4, cover, cat 3]
piles:
  blue: [cat 3, cat 4]
  green: []
collected:
  blue: {blossom: 3, lantern: 0, rice: 2}
  green: {blossom: 2, lantern: 3, rice: 3}
ties: [lantern, rice, lantern]
abilities: {blue: fruit-sandwich, green: akkorokamui}
"""


def test_a_win_with_whichever_tile_is_drawn_is_a_second_answer():
    position = loads(POSITION).position
    solution = only_solution(position)
    assert str(solution) == "copy at M7 facing M6, draw at K5, boat 3 at M6"
    assert every_draw_wins_otherwise(position, solution)


def test_a_win_that_needs_a_lucky_draw_is_not():
    position = loads(POSITION).position
    pile = (position.tile_set["cat 4"], position.tile_set["blossom 2"])
    unsure = replace(position, piles={**position.piles, "blue": pile})
    assert not every_draw_wins_otherwise(unsure, only_solution(unsure))
