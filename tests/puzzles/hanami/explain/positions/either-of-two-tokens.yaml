game: hanami
format: 1
board: tokyo
players: [blue, green]
to_move: blue
tokens:
  I5: [blossom]
  H6: [rice]
  L6: [blossom, lantern, rice]
  J7: [blossom]
tiles:
  K3: green copy facing K4
  H4: green boat 2
  I4: blue blossom 3
  J4: blue cat 3
  K4: blue move
  M4: blue copy facing N4
  N4: green rice 2
  Q4: green cover over draw
  R4: green lantern 4
  H5: blue rice 4
  J5: blue boat 3
  L5: green blossom 3
  O5: green cat 2
  Q5: green move
  S5: green rice 3
  T5: green blossom 4
  M6: blue blossom 4
  N6: green cat 2
  R6: green cat 1
  S6: blue rice 2
  H7: green boat 3
  I7: green blossom 2
  K7: green cat 4
  L7: blue lantern 2
  M7: blue rice 3
  O7: green rice 4
  S7: blue lantern 4
  M8: blue cat 1
  Q8: green cat 1
  R8: blue cat 4
  M9: green lantern 2
  O9: blue cover over cat 1
  P9: blue cat 2
  Q9: blue cat 2
hands:
  blue: [draw, blossom 2, boat 1, boat 2, lantern 3]
  green: [boat 1, cat 3, lantern 3]
piles:
  blue: []
  green: []
collected:
  blue: {blossom: 1, lantern: 2, rice: 3}
  green: {blossom: 3, lantern: 1, rice: 2}
ties: [lantern, lantern, lantern]
abilities: {blue: akkorokamui, green: taiyaki}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: draw at I6, lantern 3 at K6
