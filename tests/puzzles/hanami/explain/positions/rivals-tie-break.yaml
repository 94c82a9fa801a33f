game: hanami
format: 1
board: tokyo
players: [blue, green, yellow, red]
to_move: red
tokens:
  J3: [lantern, rice]
  L3: [rice]
  H6: [rice]
  L6: [blossom, lantern, rice]
  J7: [lantern]
tiles:
  D2: red lantern 4
  E3: red rice 4
  F3: blue cat 2
  G3: red draw
  I3: blue boat 1
  K3: green copy facing K4
  M3: yellow boat 2
  W3: green blossom 4
  X3: blue lantern 2
  Y3: green cat 3
  D4: yellow blossom 4
  E4: blue draw
  F4: yellow rice 3
  I4: yellow cat 1
  J4: blue cat 4
  L4: yellow boat 1
  M4: green rice 4
  N4: blue cat 1
  Q4: blue cat 2
  R4: green rice 3
  S4: red boat 2
  V4: blue blossom 3
  W4: green move
  Y4: green cat 2
  H5: yellow rice 4
  L5: red rice 2
  O5: red cat 1
  Q5: red copy facing R4
  S5: red lantern 2
  T5: blue move
  W5: green draw
  I6: green cover over cat 1
  M6: yellow blossom 3
  N6: blue rice 4
  R6: yellow cat 3
  S6: green lantern 2
  E7: blue cover over cat 1
  F7: blue cat 3
  G7: green boat 3
  K7: green cat 2
  L7: yellow lantern 4
  M7: green blossom 3
  O7: green cat 1
  S7: yellow cat 1
  X7: yellow cat 4
  C8: red cat 2
  D8: red cat 3
  E8: yellow cat 2
  I8: red cat 4
  K8: yellow boat 3
  M8: red cat 2
  Q8: red move
  R8: yellow blossom 2
  V8: red blossom 3
  W8: yellow cat 2
  X8: green blossom 2
  C9: yellow draw
  E9: blue lantern 4
  M9: yellow move
  O9: blue rice 3
  P9: red lantern 3
  Q9: blue blossom 4
  T9: yellow lantern 2
  V9: blue rice 2
  U10: green lantern 4
hands:
  blue: [blossom 2, copy, boat 2, lantern 3, boat 3]
  green: [boat 2, cat 4, lantern 3, rice 2, boat 1]
  yellow: [rice 2, copy, lantern 3, cover]
  red: [boat 3, cover, blossom 4, boat 1, cat 1]
piles:
  blue: []
  green: []
  yellow: []
  red: [blossom 2, rice 3]
collected:
  blue: {blossom: 4, lantern: 1, rice: 1}
  green: {blossom: 3, lantern: 3, rice: 0}
  yellow: {blossom: 2, lantern: 4, rice: 3}
  red: {blossom: 3, lantern: 1, rice: 3}
ties: [rice, rice, lantern]
abilities: {blue: rainy-day, green: green-tea, yellow: taiyaki, red: akkorokamui}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: blossom 4 at K6, cat 1 at I7, cover at L5
