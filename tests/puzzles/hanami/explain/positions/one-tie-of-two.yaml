game: hanami
format: 1
board: nihon
players: [blue, green]
to_move: green
tokens:
  P6: [rice]
  R7: [rice]
  P8: [blossom, lantern, rice]
  P10: [rice]
tiles:
  H3: blue cat 3
  F4: blue boat 1
  H4: green lantern 2
  J4: blue lantern 4
  I5: green lantern 4
  K5: green blossom 2
  P5: green boat 2
  K6: green move
  L6: green draw
  O6: green rice 4
  Q6: blue boat 3
  U6: blue copy facing V6
  V6: blue lantern 2
  K7: green cat 1
  M7: blue cat 2
  N7: blue blossom 3
  O7: blue move
  P7: blue cat 4
  S7: blue rice 2
  T7: green cat 3
  U7: green cat 1
  K8: blue cover over draw
  M8: green blossom 3
  O8: green lantern 3
  Q8: blue lantern 3
  R8: blue rice 4
  S8: green cat 2
  U8: green rice 3
  O9: blue blossom 4
  Q9: blue rice 3
  Q10: green rice 2
  O11: blue boat 2
hands:
  blue: [blossom 2, cat 2, cat 1, cat 1]
  green: [copy, boat 3, boat 1, cover, cat 4]
piles:
  blue: []
  green: [cat 2, blossom 4]
collected:
  blue: {blossom: 2, lantern: 4, rice: 1}
  green: {blossom: 2, lantern: 2, rice: 2}
ties: [blossom, blossom]
abilities: {blue: bicycle, green: rainy-day}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: rainy-day S7, copy at Q7 facing R6, boat 1 at R6
