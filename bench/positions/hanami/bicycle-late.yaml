game: hanami
format: 1
title: A bicycle and four fast tiles, late in the game
board: nihon
players: [blue, green]
to_move: green
tokens:
  V5: [blossom]
  N6: [lantern]
  P6: [rice]
  T6: [blossom, rice]
  R7: [lantern]
  V7: [rice]
  P8: [blossom, lantern, rice]
  R9: [rice]
  P10: [lantern]
tiles:
  H3: green cat 1
  H4: blue cat 1
  J4: blue lantern 3
  V4: blue boat 3
  G5: green boat 3 face down
  I5: green lantern 4
  K5: green cat 3
  W5: green boat 2
  K6: blue rice 2
  L6: green rice 2
  M6: blue boat 2
  U6: blue copy facing T6
  K7: blue lantern 4
  M7: blue move
  N7: blue cat 4
  O7: green lantern 2
  P7: blue draw
  Q7: blue rice 3
  T7: green rice 4
  U7: green move
  K8: green rice 3
  M8: green blossom 2
  O8: green lantern 3
  R8: green cat 2
  S8: green blossom 3
  U8: blue rice 4
  O9: blue blossom 2
  P9: blue lantern 2
  Q9: blue cat 1
  S9: blue cover over boat 1
hands:
  blue: [blossom 4, cat 2, cat 2, blossom 3, cat 3]
  green: [draw, cat 1, cover, boat 1, blossom 4]
piles:
  blue: []
  green: [cat 4, cat 2, copy]
collected:
  blue: {blossom: 1, lantern: 2, rice: 0}
  green: {blossom: 3, lantern: 1, rice: 2}
ties: []
abilities: {green: bicycle}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
expect:
  winnable: true
