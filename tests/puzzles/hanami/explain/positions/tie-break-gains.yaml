game: hanami
board: tokyo
players: [blue, green, yellow]
to_move: green
tokens:
  P4: [lantern]
  N5: [rice]
  R5: [blossom, lantern]
  N7: [rice]
tiles:
  D2: green cat 2
  H2: green boat 1
  E3: blue cat 1
  F3: blue cover over cat 1
  G3: yellow cat 1
  K3: yellow blossom 2
  D4: yellow cat 2
  E4: green cat 1
  F4: yellow blossom 4
  I4: green cat 2
  J4: yellow cat 1
  K4: yellow rice 2
  M4: blue cat 3
  N4: blue cat 4
  O4: yellow boat 3
  H5: green copy facing I6
  L5: green rice 4
  M5: yellow boat 1
  O5: green lantern 2
  Q5: blue blossom 2
  S5: blue cat 2
  T5: yellow cat 3
  I6: yellow rice 4
  K6: green blossom 3
  M6: yellow cat 2
  O6: blue boat 1
  Q6: blue boat 3
  R6: green lantern 4
  S6: blue lantern 3
  E7: green cat 4
  F7: blue cat 2
  I7: yellow lantern 3
  K7: blue blossom 3
  L7: yellow lantern 2
  M7: blue copy facing M6
  O7: yellow draw
  P7: blue boat 2
  S7: green cat 1
  C8: yellow move
  D8: blue draw
  E8: green blossom 2
  I8: blue blossom 4
  M8: green cat 3
  N8: yellow boat 2
  Q8: green rice 3
  R8: blue rice 3
  C9: green draw
  E9: blue move
  M9: green move
  O9: blue rice 4
  P9: yellow rice 3
  Q9: yellow cat 4
hands:
  blue: [rice 2, lantern 4, lantern 2]
  green: [boat 2, cover, blossom 4, boat 3, lantern 3]
  yellow: [cover, lantern 4, blossom 3, copy]
piles:
  blue: []
  green: [rice 2]
  yellow: []
collected:
  blue: {blossom: 3, lantern: 1, rice: 3}
  green: {blossom: 2, lantern: 2, rice: 4}
  yellow: {blossom: 2, lantern: 4, rice: 1}
ties: [blossom, blossom, lantern]
abilities: {blue: akkorokamui, green: dango, yellow: bicycle}
solution: blossom 4 at Q4, cover at O5
