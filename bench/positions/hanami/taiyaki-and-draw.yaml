game: hanami
format: 1
title: Taiyaki and a draw tile, with 19 parks live
board: nihon
players: [blue, green, yellow]
to_move: blue
tokens:
  E3: [lantern]
  D4: [rice]
  G4: [blossom]
  I4: [rice]
  B5: [rice]
  F5: [rice]
  J5: [blossom]
  L5: [rice]
  N6: [rice]
  P6: [blossom]
  T6: [blossom, lantern]
  E7: [blossom]
  J7: [blossom]
  L7: [lantern, rice]
  R7: [lantern]
  N8: [rice]
  P8: [blossom, lantern, rice]
  R9: [blossom]
  P10: [lantern]
tiles:
  D2: yellow cover over lantern 4
  C3: blue blossom 4
  D3: yellow blossom 3
  J3: yellow boat 2
  B4: green blossom 3
  C4: blue lantern 3
  H4: green rice 2
  E5: green rice 3 as boat
  I5: green lantern 2
  K5: green cat 4
  E6: yellow draw
  G6: yellow rice 4
  I6: green boat 3
  L6: green lantern 3
  O6: yellow cat 1
  U6: green cat 1
  V6: yellow blossom 2
  F7: green cat 3
  G7: yellow cat 2
  H7: blue cat 2
  K7: yellow cat 3
  M7: blue rice 3
  N7: blue blossom 3
  Q7: blue cover over cat 2
  T7: yellow rice 2
  U7: green blossom 2
  I8: blue boat 2
  L8: yellow boat 3
  O8: yellow move
  S8: blue move
  U8: blue cat 3
  W8: yellow boat 1
  O9: blue cat 1
  P9: green rice 4
  Q9: green cat 1
  T9: blue boat 1
  O11: green boat 2
hands:
  blue: [draw, cat 1, boat 3, rice 4, blossom 2]
  green: [cat 2, blossom 4, lantern 4, move, cover]
  yellow: [blossom 4, cat 2, lantern 2, cat 1, copy]
piles:
  blue: [lantern 4, copy, lantern 2, cat 4, rice 2]
  green: [boat 1, draw, cat 2, copy]
  yellow: [rice 3, lantern 3, cat 4]
collected:
  blue: {blossom: 1, lantern: 1, rice: 0}
  green: {blossom: 0, lantern: 3, rice: 0}
  yellow: {blossom: 0, lantern: 0, rice: 1}
ties: [blossom]
abilities: {blue: taiyaki}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
expect:
  winnable: true
