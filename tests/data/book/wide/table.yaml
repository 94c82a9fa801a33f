game: hanami
format: 1
board: nihon
players: [blue, green, yellow]
to_move: green
tokens:
  J5: [blossom]
  L5: [blossom]
  N6: [lantern]
  P6: [blossom]
  L7: [blossom, lantern]
  P8: [blossom, lantern, rice]
tiles:
  D2: yellow lantern 2
  C3: blue cat 2
  D3: yellow lantern 3
  H3: blue draw
  B4: yellow rice 3
  C4: blue rice 2
  E4: yellow cat 2
  H4: green blossom 4
  J4: yellow blossom 3
  L4: blue boat 2
  V4: green boat 1
  C5: green move
  I5: yellow copy facing H4
  N5: blue boat 3
  P5: yellow boat 1
  E6: green cover over cat 1
  F6: blue lantern 4
  G6: blue move
  J6: yellow boat 3
  K6: green blossom 3
  L6: blue cat 3
  M6: yellow boat 2
  O6: blue cover over cat 1
  U6: blue lantern 2
  V6: green copy facing U7
  F7: blue blossom 4
  G7: yellow cat 1
  H7: yellow move
  K7: yellow cat 4
  N7: green cat 2
  O7: green cat 3
  Q7: yellow draw
  S7: green blossom 2
  T7: green lantern 3
  U7: green rice 3
  K8: blue copy facing K7
  L8: blue boat 1
  M8: green lantern 4
  O8: blue blossom 3
  Q8: green cat 2
  R8: blue rice 3
  S8: yellow blossom 4
  U8: yellow lantern 4
  O9: yellow cat 3
  P9: blue blossom 2
  Q9: yellow rice 4
  S9: green boat 2
  Q10: green rice 2
hands:
  blue: [cat 2, lantern 3, cat 1, rice 4, cat 4]
  green: [draw, cat 1, boat 3, lantern 2, rice 4]
  yellow: [cat 1, cover, rice 2, blossom 2, cat 2]
piles:
  blue: []
  green: [cat 4]
  yellow: []
collected:
  blue: {blossom: 1, lantern: 4, rice: 2}
  green: {blossom: 2, lantern: 2, rice: 1}
  yellow: {blossom: 2, lantern: 1, rice: 4}
ties: [rice, rice]
abilities: {blue: dango, green: rainy-day, yellow: bicycle}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: rainy-day P9, lantern 2 at P7, boat 3 at Q6
