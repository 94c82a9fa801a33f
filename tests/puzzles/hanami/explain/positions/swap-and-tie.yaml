game: hanami
format: 1
board: nihon
players: [blue, green]
to_move: blue
tokens:
  P6: [lantern]
  R7: [blossom]
  P8: [blossom, lantern, rice]
  R9: [lantern]
tiles:
  H3: green cat 3
  I3: blue boat 3
  H4: blue rice 4
  J4: blue cat 1
  I5: blue blossom 3
  K5: blue move
  P5: green boat 2
  K6: green draw
  L6: green rice 2
  O6: green lantern 4
  U6: green blossom 4
  V6: blue cat 4
  K7: blue blossom 4
  M7: blue cover over cat 2
  N7: blue copy facing M7
  O7: blue cat 3
  P7: green rice 4
  S7: green cat 2
  T7: green copy facing S7
  U7: blue draw
  W7: blue boat 1
  K8: blue rice 2
  M8: green cover over cat 1
  O8: green blossom 2
  Q8: green move
  R8: blue lantern 3
  S8: green cat 1
  U8: blue cat 2
  O9: green lantern 2
  P9: blue rice 3
  Q10: green cat 2
  S10: green boat 3
hands:
  blue: [lantern 2, cat 1, blossom 2, lantern 4, boat 2]
  green: [blossom 3, lantern 3, rice 3, cat 4, boat 1]
piles:
  blue: []
  green: []
collected:
  blue: {blossom: 2, lantern: 0, rice: 3}
  green: {blossom: 2, lantern: 3, rice: 2}
ties: [lantern, blossom, rice]
abilities: {blue: fruit-sandwich, green: rainy-day}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: fruit-sandwich lantern P6 with blossom R7, blossom 2 at Q7
