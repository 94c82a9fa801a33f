game: hanami
format: 1
board: tokyo
players: [blue, green]
to_move: green
tokens:
  L6: [blossom, lantern, rice]
  J7: [rice]
  L8: [lantern]
  P8: [blossom]
tiles:
  K3: blue lantern 3
  I4: blue cover over cat 1
  J4: green move
  K4: green cat 3
  M4: blue cat 1
  N4: blue rice 4
  Q4: green cat 2
  R4: blue lantern 4
  H5: green lantern 3
  L5: green blossom 3
  O5: green blossom 4
  Q5: green cover over cat 1
  S5: blue draw
  T5: blue blossom 3
  I6: green lantern 2
  K6: blue lantern 2
  M6: green rice 3
  N6: green cat 4
  R6: green rice 4
  S6: blue blossom 2
  U6: green boat 3
  I7: blue cat 2
  L7: blue cat 3
  M7: blue cat 4
  O7: green lantern 4
  P7: blue boat 3
  S7: blue rice 2
  I8: green cat 1
  K8: blue boat 2
  M8: blue move
  Q8: blue blossom 4
  R8: green blossom 2
  N9: blue boat 1
  P9: blue cat 2
  Q9: green cat 2
hands:
  blue: [copy, rice 3]
  green: [rice 2, boat 2, boat 1, copy, draw]
piles:
  blue: []
  green: []
collected:
  blue: {blossom: 3, lantern: 2, rice: 1}
  green: {blossom: 0, lantern: 3, rice: 3}
ties: [blossom, blossom, rice]
abilities: {blue: rainy-day, green: takoyaki}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: copy at M9 facing L9, boat 2 at L9, boat 1 at K9
