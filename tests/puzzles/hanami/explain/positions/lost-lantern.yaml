game: hanami
board: tokyo
players: [blue, green]
to_move: blue
tokens:
  I5: [lantern]
  H6: [blossom]
  L6: [blossom, lantern, rice]
  J7: [lantern]
tiles:
  K3: green blossom 3
  Q3: blue boat 1
  I4: green lantern 2
  J4: green move
  K4: green rice 4
  M4: blue rice 3
  N4: blue rice 2
  Q4: green cover over cat 1
  R4: blue lantern 3
  H5: green cat 4
  L5: green cat 2
  O5: green lantern 3
  Q5: blue rice 4
  S5: green draw
  T5: blue copy facing S6
  M6: green lantern 4
  N6: green cat 3
  R6: blue cat 3
  S6: green cat 1
  H7: green boat 2
  I7: green cat 2
  K7: blue lantern 2
  L7: green rice 3
  M7: blue blossom 3
  O7: green blossom 4
  S7: green blossom 2
  J8: green boat 1
  K8: green boat 3
  M8: green rice 2
  Q8: blue lantern 4
  R8: blue draw
  M9: blue cover over cat 1
  O9: blue move
  P9: blue blossom 4
  Q9: blue cat 4
  S10: blue boat 2
hands:
  blue: [blossom 2, cat 1, cat 2, boat 3, cat 2]
  green: [copy]
piles:
  blue: []
  green: []
collected:
  blue: {blossom: 2, lantern: 2, rice: 1}
  green: {blossom: 2, lantern: 1, rice: 4}
ties: [lantern, rice, blossom]
abilities: {blue: rainy-day, green: akkorokamui}
solution: cat 1 at K6, cat 2 at I8, boat 3 at J6
