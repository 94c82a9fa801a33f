game: hanami
format: 1
title: A bicycle, a copy and four fast tiles
board: nihon
players: [blue, green, yellow, red]
to_move: red
tokens:
  C2: [lantern]
  AB2: [blossom]
  B3: [blossom]
  E3: [lantern]
  D4: [blossom]
  G4: [rice]
  I4: [blossom]
  AA4: [lantern]
  F5: [rice]
  J5: [rice]
  L5: [blossom]
  H6: [lantern]
  N6: [blossom]
  P6: [blossom]
  T6: [blossom, rice]
  E7: [rice]
  L7: [lantern, rice]
  R7: [rice]
  V7: [lantern]
  G8: [lantern]
  N8: [lantern]
  P8: [blossom, lantern, rice]
  R9: [rice]
  P10: [lantern]
tiles:
  D2: green blossom 4
  X3: yellow blossom 3
  Z3: green rice 2
  AA3: blue rice 4
  B4: yellow cat 3
  E4: yellow lantern 2
  X4: yellow rice 4
  Y4: green cat 2
  Z4: blue lantern 2
  C5: red cat 3
  H5: yellow boat 2
  I5: green lantern 3
  K5: green blossom 3
  X5: blue cat 2
  Z5: yellow lantern 3
  AA5: red cat 2
  AB5: green cat 4
  E6: blue cat 3
  G6: blue lantern 4
  L6: blue cat 4
  O6: green cat 2
  U6: red blossom 3
  V6: yellow cat 4
  Y6: blue blossom 4
  AB6: green draw
  F7: red lantern 3
  K7: blue cat 2
  N7: red rice 4
  O7: blue rice 2
  Q7: green lantern 4
  S7: green blossom 2
  T7: green rice 3
  K8: red rice 2
  M8: red blossom 2
  R8: yellow cat 2
  S8: yellow blossom 4
  U8: blue blossom 2
  V8: red boat 3
  K9: yellow boat 3
  P9: red lantern 2
  Q9: yellow rice 2
hands:
  blue: [cat 1, rice 3, boat 1, copy, cover]
  green: [rice 4, lantern 2, cat 3, cat 1, move]
  yellow: [move, draw, cat 1, copy, boat 1]
  red: [cover, cat 1, cat 1, draw, copy]
piles:
  blue: [boat 2, boat 3, draw, move, blossom 3, cat 1, lantern 3]
  green: [boat 3, copy, cat 1, cover, boat 2, boat 1]
  yellow: [cat 1, cover, rice 3, lantern 4, blossom 2, cat 2]
  red: [boat 2, cat 2, move, rice 3, lantern 4, cat 4, blossom 4, boat 1]
collected:
  blue: {blossom: 2, lantern: 1, rice: 0}
  green: {blossom: 1, lantern: 1, rice: 2}
  yellow: {blossom: 1, lantern: 1, rice: 1}
  red: {blossom: 0, lantern: 0, rice: 0}
ties: [rice]
abilities: {red: bicycle}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
expect:
  winnable: true
