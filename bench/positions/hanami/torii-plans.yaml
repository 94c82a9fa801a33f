game: hanami
format: 1
title: Plans with torii and five fast tiles
board: nihon
players: [blue, green, yellow]
to_move: yellow
tokens:
  C2: [rice]
  B3: [rice]
  E3: [lantern]
  D4: [blossom]
  G4: [lantern]
  I4: [blossom]
  F5: [rice]
  J5: [lantern]
  L5: [blossom]
  H6: [rice]
  N6: [lantern]
  P6: [rice]
  T6: [blossom, rice]
  E7: [rice]
  L7: [blossom, rice]
  R7: [lantern]
  G8: [lantern]
  N8: [rice]
  P8: [blossom, lantern, rice]
  T8: [blossom]
  R9: [lantern]
  P10: [lantern]
tiles:
  D2: green lantern 3
  B4: blue rice 2
  C4: blue rice 3
  E4: green cat 2
  J4: yellow lantern 3
  C5: blue blossom 2
  K5: yellow blossom 2
  E6: blue cat 2
  U6: green cat 2
  V6: yellow blossom 4
  F7: green cat 1
  H7: yellow rice 3
  K7: blue cat 1
  M7: blue blossom 4
  N7: blue blossom 3
  O7: green cat 4
  P7: green rice 3
  Q7: green rice 4
  S7: blue copy facing T6
  U7: yellow lantern 2
  K8: yellow cat 2
  O8: green blossom 4
  R8: green rice 2
  U8: blue lantern 2
  G9: yellow boat 3
  O9: green blossom 3
  P9: yellow move
  Q9: blue lantern 4
hands:
  blue: [cat 1, cat 4, cover, boat 2, boat 1]
  green: [cat 1, boat 3, boat 1, cat 3, boat 2]
  yellow: [boat 2, cat 1, cover, cat 1, draw]
piles:
  blue: [draw, boat 3, rice 4, lantern 3, cat 3, cat 2, move]
  green: [blossom 2, cover, draw, lantern 4, copy, lantern 2, move]
  yellow: [lantern 4, blossom 3, cat 3, cat 2, cat 4, boat 1, rice 2, copy, rice 4]
collected:
  blue: {blossom: 1, lantern: 0, rice: 0}
  green: {blossom: 0, lantern: 1, rice: 0}
  yellow: {blossom: 2, lantern: 0, rice: 0}
ties: []
abilities: {yellow: torii}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
expect:
  winnable: true
