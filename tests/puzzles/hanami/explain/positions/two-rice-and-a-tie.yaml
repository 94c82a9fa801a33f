game: hanami
format: 1
board: tokyo
players: [blue, green]
to_move: blue
tokens:
  J3: [lantern, rice]
  I5: [rice]
  H6: [lantern]
  L6: [blossom, lantern, rice]
  J7: [lantern]
tiles:
  K3: blue lantern 2
  J4: blue lantern 4
  K4: green lantern 3
  M4: blue blossom 4
  N4: green blossom 2
  Q4: green rice 2
  R4: blue cat 1
  J5: green boat 1
  L5: green rice 3
  O5: blue draw
  Q5: green move
  S5: green blossom 3
  T5: green cat 2
  I6: green cat 2
  M6: green copy facing N6
  N6: green rice 4
  R6: green draw
  S6: blue blossom 3
  H7: green boat 3
  K7: green cat 4
  L7: blue lantern 3
  M7: green cover over cat 1
  O7: green lantern 2
  S7: blue blossom 2
  I8: blue cat 3
  M8: green lantern 4
  Q8: green blossom 4
  R8: blue rice 3
  M9: blue cat 4
  O9: blue rice 2
  P9: blue rice 4
  Q9: blue cat 2
  S9: blue boat 2
hands:
  blue: [boat 3, cat 2, move, copy, cat 1]
  green: [boat 2, cat 1, cat 3]
piles:
  blue: [cover, boat 1]
  green: []
collected:
  blue: {blossom: 1, lantern: 3, rice: 0}
  green: {blossom: 4, lantern: 0, rice: 2}
ties: [blossom, rice, rice]
abilities: {blue: akkorokamui, green: bicycle}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: move J4 to H5, cat 1 at I4, boat 3 at H4
