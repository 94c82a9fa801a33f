game: hanami
format: 1
board: nihon
players: [blue, green, yellow]
to_move: blue
tokens:
  I4: [lantern]
  J5: [blossom]
  L5: [lantern]
  N6: [blossom]
  L7: [blossom, rice]
tiles:
  D2: blue blossom 2
  C3: green draw
  D3: blue cat 2
  H3: green cat 1
  I3: green boat 1
  B4: blue lantern 3
  C4: green rice 3
  E4: blue cat 2
  H4: yellow copy facing H3
  V4: green boat 2
  C5: yellow rice 3
  I5: green cat 3
  K5: yellow blossom 2
  M5: green boat 3
  N5: blue boat 3
  E6: green cat 2
  F6: yellow cat 1
  G6: yellow rice 4
  M6: yellow boat 1
  O6: blue cat 4
  U6: blue draw
  V6: blue lantern 2
  F7: yellow lantern 4
  G7: yellow lantern 3
  H7: green cat 2
  K7: green blossom 2
  N7: yellow move
  O7: yellow blossom 3
  P7: blue blossom 4
  Q7: blue lantern 4
  S7: blue cat 3
  T7: green copy facing S7
  U7: green blossom 3
  K8: blue rice 4
  L8: yellow boat 2
  M8: yellow cat 4
  O8: yellow blossom 4
  Q8: yellow cat 1
  R8: blue cover over cat 1
  S8: blue rice 3
  U8: green move
  O9: green rice 2
  P9: yellow cover over draw
  Q9: green cat 4
  Q10: green lantern 4
hands:
  blue: [boat 1, cat 1, move, copy, boat 2]
  green: [lantern 2, cover, lantern 3, cat 1, blossom 4]
  yellow: [cat 2, rice 2, cat 2, cat 3, lantern 2]
piles:
  blue: [blossom 3, rice 2]
  green: [rice 4]
  yellow: [boat 3]
collected:
  blue: {blossom: 2, lantern: 2, rice: 4}
  green: {blossom: 4, lantern: 3, rice: 1}
  yellow: {blossom: 1, lantern: 1, rice: 3}
ties: [lantern, rice, lantern]
abilities: {green: torii}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: move O6 to J4, cat 1 at M7, boat 2 at J3
