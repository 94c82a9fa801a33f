game: hanami
board: tokyo
players: [blue, green]
to_move: green
tokens:
  R5: [blossom, rice]
  T6: [rice]
  N7: [blossom]
  R7: [blossom]
  L8: [lantern]
  P8: [rice]
tiles:
  K3: blue lantern 3
  I4: blue lantern 2
  J4: blue cat 2
  K4: blue lantern 4
  M4: green lantern 4
  N4: green lantern 3
  Q4: blue blossom 2
  R4: blue move
  H5: green rice 4
  L5: green cat 2
  O5: blue copy facing N4
  Q5: blue cat 2
  S5: blue cat 3
  T5: blue rice 2
  I6: green draw
  J6: green boat 2
  K6: blue cat 1
  M6: blue rice 3
  N6: green blossom 2
  Q6: blue boat 1
  R6: green cat 2
  I7: green cover over cat 1
  K7: green rice 2
  L7: green lantern 2
  M7: blue blossom 4
  P7: blue boat 2
  Q7: blue boat 3
  S7: blue blossom 3
  I8: blue cover over draw
  M8: blue cat 4
  R8: green blossom 4
  O9: blue rice 4
  P9: green rice 3
  Q9: blue cat 1
hands:
  blue: []
  green: [boat 1, boat 3, cat 1, copy, move]
piles:
  blue: []
  green: [cat 4, blossom 3, cat 3]
collected:
  blue: {blossom: 2, lantern: 2, rice: 3}
  green: {blossom: 1, lantern: 3, rice: 0}
ties: [blossom, lantern, rice]
abilities: {blue: dango, green: rainy-day}
solution: copy at O7 facing O8, cat 1 at Q8, boat 3 at O8, boat 1 at N8
