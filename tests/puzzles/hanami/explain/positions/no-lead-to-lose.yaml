game: hanami
format: 1
board: nihon
players: [blue, green, yellow, red]
to_move: yellow
tokens:
  I4: [lantern]
  J5: [rice]
  L5: [rice]
  L7: [blossom, lantern]
tiles:
  D2: red rice 2
  C3: green rice 3
  D3: green cat 1
  H3: blue lantern 4
  I3: red boat 1
  J3: red boat 2
  X3: green cover over draw
  Z3: red cat 3
  AA3: green blossom 2
  AB3: green copy facing AA3
  B4: red cat 1
  C4: blue rice 3
  E4: red rice 4
  H4: blue lantern 3
  J4: yellow rice 4
  L4: green boat 2
  X4: green cat 1
  Y4: yellow move
  Z4: green blossom 4
  C5: blue cat 2
  M5: blue boat 2
  X5: red cat 2
  Z5: red move
  AA5: blue copy facing AB5
  AB5: red lantern 4
  E6: red blossom 4
  F6: yellow rice 2
  G6: blue blossom 2
  I6: red boat 3
  K6: blue cat 4
  M6: blue boat 1
  O6: green cat 3
  U6: blue cat 1
  V6: blue lantern 2
  Y6: red cat 1
  AB6: blue blossom 3
  F7: green cat 2
  G7: red draw
  H7: yellow cat 3
  K7: blue cover over draw
  M7: blue cat 3
  N7: green cat 2
  O7: red cat 2
  P7: red lantern 3
  Q7: red blossom 3
  S7: yellow blossom 3
  T7: green lantern 3
  U7: green cat 4
  K8: yellow lantern 4
  L8: blue boat 3
  M8: blue blossom 4
  O8: green move
  Q8: yellow lantern 3
  R8: yellow copy facing Q9
  S8: yellow cat 1
  U8: red cat 4
  N9: yellow boat 1
  O9: yellow cat 2
  P9: yellow cat 2
  Q9: yellow lantern 2
  Q10: yellow blossom 2
hands:
  blue: [cat 1, rice 2, cat 2, move, rice 4]
  green: [lantern 2, boat 1, lantern 4, rice 4, rice 2]
  yellow: [cat 1, boat 3, draw, cover, cat 4]
  red: [rice 3, lantern 2, blossom 2, cover, copy]
piles:
  blue: []
  green: [blossom 3, boat 3]
  yellow: [blossom 4, rice 3, boat 2]
  red: []
collected:
  blue: {blossom: 3, lantern: 3, rice: 1}
  green: {blossom: 3, lantern: 1, rice: 4}
  yellow: {blossom: 4, lantern: 1, rice: 4}
  red: {blossom: 2, lantern: 4, rice: 1}
ties: [rice, lantern, lantern]
abilities: {blue: akkorokamui, green: bicycle, yellow: taiyaki}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: cat 4 at I5, cover at J4
