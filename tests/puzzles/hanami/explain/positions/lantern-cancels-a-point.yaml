game: hanami
format: 1
board: tokyo
players: [blue, green, yellow]
to_move: yellow
tokens:
  N3: [lantern]
  P4: [blossom]
  N5: [rice]
  R5: [lantern, rice]
tiles:
  D2: yellow blossom 3
  E2: yellow boat 3
  N2: blue boat 2
  E3: green cat 4
  F3: green rice 3
  G3: blue cover over draw
  K3: yellow cover over cat 1
  O3: green boat 2
  D4: yellow blossom 4
  E4: yellow draw
  F4: yellow lantern 2
  I4: blue rice 4
  J4: yellow lantern 3
  K4: blue blossom 4
  M4: blue move
  O4: blue boat 3
  H5: blue cat 1
  L5: yellow cat 3
  O5: blue cat 4
  Q5: blue rice 2
  S5: blue lantern 3
  T5: yellow copy facing S5
  I6: yellow cat 1
  K6: green rice 2
  M6: yellow rice 4
  N6: green cat 2
  O6: green boat 3
  Q6: blue boat 1
  R6: yellow cat 4
  S6: yellow cat 2
  E7: blue blossom 3
  F7: green cover over draw
  H7: yellow boat 2
  I7: blue cat 3
  K7: green cat 2
  L7: green copy facing M8
  M7: yellow move
  O7: blue rice 3
  S7: blue lantern 2
  C8: blue blossom 2
  D8: green cat 1
  E8: green cat 3
  I8: green blossom 2
  M8: blue lantern 4
  Q8: green blossom 3
  R8: green blossom 4
  C9: green lantern 2
  E9: yellow blossom 2
  M9: green move
  O9: blue cat 2
  P9: blue copy facing O9
  Q9: green lantern 4
hands:
  blue: [cat 1, cat 2]
  green: [cat 1, lantern 3, boat 1, rice 4]
  yellow: [lantern 4, rice 3, cat 2, rice 2, boat 1]
piles:
  blue: []
  green: []
  yellow: []
collected:
  blue: {blossom: 3, lantern: 2, rice: 2}
  green: {blossom: 3, lantern: 3, rice: 1}
  yellow: {blossom: 2, lantern: 2, rice: 4}
ties: [blossom, lantern, rice]
abilities: {}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: lantern 4 at N4, boat 1 at M5
