game: hanami
format: 1
board: tokyo
players: [blue, green, yellow, red]
to_move: green
tokens:
  T4: [blossom]
  R5: [blossom, lantern]
  T6: [rice]
  R7: [rice]
tiles:
  D2: blue cat 3
  E3: red copy facing D2
  F3: yellow draw
  G3: blue cat 2
  K3: blue move
  T3: yellow boat 3
  W3: green rice 2
  X3: red rice 2
  Y3: blue lantern 2
  D4: red cat 2
  E4: yellow blossom 2
  F4: red blossom 3
  I4: yellow cat 2
  J4: blue cat 2
  K4: yellow copy facing J4
  M4: blue rice 3
  N4: blue blossom 4
  Q4: yellow cat 1
  R4: yellow lantern 3
  S4: blue boat 2
  U4: red boat 2
  V4: red rice 4
  W4: blue rice 2
  Y4: red move
  H5: green draw
  L5: green cat 1
  O5: yellow cat 2
  Q5: red blossom 4
  U5: red boat 1
  W5: yellow rice 3
  I6: red rice 3
  K6: red lantern 2
  M6: yellow cat 4
  N6: green lantern 4
  S6: yellow move
  U6: yellow boat 1
  E7: red cat 3
  F7: green rice 4
  I7: green rice 3
  K7: red blossom 2
  L7: blue cover over cat 1
  M7: green blossom 4
  O7: blue lantern 3
  S7: yellow cat 3
  T7: blue boat 3
  U7: blue boat 1
  X7: blue blossom 2
  C8: green blossom 2
  D8: green blossom 3
  E8: red cover over draw
  I8: yellow rice 2
  M8: green lantern 3
  Q8: blue rice 4
  R8: red cat 4
  S8: yellow boat 2
  V8: blue lantern 4
  W8: blue blossom 3
  X8: yellow blossom 3
  C9: red cat 1
  E9: yellow blossom 4
  M9: red lantern 4
  O9: yellow rice 4
  P9: green cat 2
  Q9: green cover over cat 2
  T9: green lantern 2
  V9: blue cat 4
  U10: blue draw
hands:
  blue: [cat 1, copy]
  green: [copy, move, boat 1, boat 2, cat 1]
  yellow: [lantern 4, lantern 2, cover, cat 1]
  red: [lantern 3, cat 1, cat 2, boat 3]
piles:
  blue: []
  green: [boat 3, cat 4, cat 3]
  yellow: []
  red: []
collected:
  blue: {blossom: 4, lantern: 2, rice: 2}
  green: {blossom: 2, lantern: 1, rice: 4}
  yellow: {blossom: 1, lantern: 4, rice: 3}
  red: {blossom: 4, lantern: 3, rice: 2}
ties: [lantern, lantern]
abilities: {blue: akkorokamui, green: takoyaki, yellow: taiyaki}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: copy at R6 facing S7, cat 1 at S5, boat 1 at Q6, boat 2 at Q7
