game: hanami
format: 1
title: Many openings with a bicycle and a draw tile
board: nihon
players: [blue, green, yellow, red]
to_move: red
tokens:
  C2: [blossom]
  B3: [rice]
  E3: [lantern]
  Y3: [lantern]
  D4: [rice]
  G4: [blossom]
  I4: [blossom]
  AA4: [blossom]
  B5: [lantern]
  F5: [rice]
  J5: [lantern]
  V5: [blossom]
  Y5: [blossom, rice]
  H6: [lantern]
  N6: [lantern]
  P6: [lantern]
  T6: [blossom, lantern]
  X6: [rice]
  AA6: [lantern]
  AC6: [rice]
  E7: [blossom]
  L7: [lantern, rice]
  R7: [blossom]
  G8: [rice]
  N8: [rice]
  P8: [blossom, lantern, rice]
  T8: [lantern]
  R9: [rice]
  P10: [blossom]
tiles:
  D2: blue rice 3
  D3: green cat 2
  X3: red rice 2
  Z3: green move
  AA3: red move
  AB3: green lantern 3
  X4: blue cat 3
  K5: yellow cat 2
  X5: blue rice 2
  Z5: green blossom 2
  B6: green boat 1
  E6: red cat 2
  F6: blue cat 2
  K6: yellow cat 1
  L6: yellow rice 3
  O6: green lantern 4
  V6: blue lantern 3
  AB6: yellow copy facing AB5
  G7: green lantern 2
  H7: green rice 2
  K7: yellow blossom 2
  M7: red rice 4
  P7: yellow cat 3
  Q7: red lantern 2
  S7: yellow lantern 3
  T7: red blossom 3
  U7: red cat 3
  K8: blue cat 1
  Q8: yellow rice 4
  U8: blue cat 2
  O9: yellow move
  Q9: blue blossom 4
  Q10: green blossom 4
hands:
  blue: [cat 1, copy, boat 2, move, rice 4]
  green: [rice 3, cat 4, cat 2, boat 3, cat 3]
  yellow: [boat 3, cat 1, cat 4, boat 1, rice 2]
  red: [boat 2, boat 3, cat 1, cat 1, draw]
piles:
  blue: [boat 3, cover, blossom 3, lantern 4, cat 4, blossom 2, boat 1, lantern 2, draw]
  green: [cover, cat 1, cat 1, copy, blossom 3, boat 2, draw, rice 4]
  yellow: [draw, blossom 4, blossom 3, lantern 2, boat 2, lantern 4, cover, cat 2]
  red: [blossom 2, lantern 4, boat 1, rice 3, lantern 3, blossom 4, copy, cover, cat 2, cat 4]
collected:
  blue: {blossom: 0, lantern: 0, rice: 1}
  green: {blossom: 0, lantern: 0, rice: 0}
  yellow: {blossom: 1, lantern: 1, rice: 0}
  red: {blossom: 0, lantern: 0, rice: 1}
ties: [blossom]
abilities: {red: bicycle}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
expect:
  winnable: true
