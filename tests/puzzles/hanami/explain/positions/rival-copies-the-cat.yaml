game: hanami
format: 1
board: nihon
players: [blue, green]
to_move: green
tokens:
  N6: [lantern]
  P6: [lantern]
  R7: [rice]
  N8: [lantern]
  P8: [blossom, lantern, rice]
tiles:
  H3: green rice 4
  H4: blue cat 3
  J4: blue blossom 3
  V4: green boat 1
  H5: green boat 2
  I5: green cat 2
  K5: blue lantern 3
  P5: blue boat 2
  K6: blue move
  L6: green lantern 4
  O6: blue cat 4
  Q6: blue boat 1
  U6: green cat 2
  V6: green lantern 2
  K7: green blossom 2
  M7: blue cat 2
  O7: blue lantern 4
  Q7: blue copy facing P7
  S7: blue rice 4
  T7: green draw
  U7: green blossom 3
  K8: green cat 3
  M8: green cat 4
  O8: blue lantern 2
  R8: green cat 1
  S8: blue cat 2
  U8: blue rice 3
  O9: blue cover over draw
  P9: green blossom 4
  Q9: green rice 2
  Q10: blue blossom 2
hands:
  blue: [cat 1, cat 1, rice 2, blossom 4, boat 3]
  green: [cat 1, copy, boat 3, lantern 3, move]
piles:
  blue: []
  green: [cover, rice 3]
collected:
  blue: {blossom: 4, lantern: 0, rice: 3}
  green: {blossom: 2, lantern: 2, rice: 1}
ties: [lantern, rice]
abilities: {blue: green-tea, green: rainy-day}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: move M8 to Q8, cat 1 at P7, boat 3 at R6
