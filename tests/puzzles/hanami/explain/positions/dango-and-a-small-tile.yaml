game: hanami
format: 1
board: tokyo
players: [blue, green, yellow]
to_move: green
tokens:
  J3: [blossom, rice]
  L3: [rice]
  L6: [blossom, lantern, rice]
  N7: [blossom]
tiles:
  D2: yellow lantern 4
  E3: blue move
  F3: blue rice 2
  G3: blue cat 2
  I3: yellow boat 3
  K3: yellow cat 2
  M3: green boat 2
  D4: green rice 3
  E4: green lantern 3
  F4: yellow draw
  I4: green cat 1
  J4: blue cat 2
  M4: yellow move
  N4: blue rice 4
  Q4: blue cat 3
  R4: green lantern 2
  H5: yellow rice 3
  L5: blue lantern 4
  O5: green cat 1
  Q5: green blossom 3
  S5: blue blossom 3
  T5: green rice 4
  I6: yellow blossom 3
  J6: green boat 1
  M6: green lantern 4
  N6: green cat 4
  R6: yellow cat 1
  S6: blue blossom 4
  E7: green cat 2
  F7: blue rice 3
  I7: green copy facing I6
  K7: blue cat 1
  L7: blue cat 4
  M7: yellow rice 2
  S7: yellow copy facing R6
  C8: yellow blossom 2
  D8: yellow lantern 2
  E8: blue cover over draw
  I8: blue lantern 3
  M8: green cat 2
  N8: yellow boat 1
  O8: blue boat 3
  Q8: blue copy facing R8
  R8: yellow cat 2
  C9: blue blossom 2
  E9: yellow cat 4
  M9: green draw
  O9: yellow rice 4
  P9: yellow cat 1
  Q9: green blossom 2
  C10: blue boat 1
hands:
  blue: [lantern 2, cat 1, boat 2]
  green: [rice 2, move, blossom 4, cat 3, boat 3]
  yellow: [boat 2, cover, cat 3, lantern 3, blossom 4]
piles:
  blue: []
  green: [cover]
  yellow: []
collected:
  blue: {blossom: 3, lantern: 3, rice: 2}
  green: {blossom: 2, lantern: 2, rice: 4}
  yellow: {blossom: 1, lantern: 3, rice: 1}
ties: [blossom, lantern]
abilities: {blue: fruit-sandwich, green: dango, yellow: akkorokamui}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: dango rice 2 at O7, blossom 4 at K4
