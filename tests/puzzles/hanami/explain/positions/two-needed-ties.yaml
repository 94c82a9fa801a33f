game: hanami
format: 1
board: nihon
players: [blue, green]
to_move: blue
tokens:
  V5: [rice]
  T6: [blossom, lantern]
  R7: [blossom]
  V7: [blossom]
  T8: [rice]
tiles:
  H3: green cat 2
  H4: green move
  J4: blue lantern 4
  I5: green cat 3
  K5: green cat 2
  J6: blue boat 3
  K6: green copy facing K7
  L6: blue rice 3
  O6: blue rice 4
  S6: green boat 3
  U6: green rice 2
  W6: green boat 2
  K7: blue cat 3
  M7: blue blossom 4
  N7: blue rice 2
  O7: green rice 4
  P7: blue lantern 2
  Q7: blue blossom 3
  T7: green lantern 4
  U7: green cat 1
  I8: blue boat 2
  K8: green rice 3
  M8: blue cat 1
  O8: green draw
  Q8: blue blossom 2
  R8: blue cat 2
  O9: green blossom 4
  P9: blue lantern 3
  Q9: blue cat 1
  U9: green boat 1
  Q10: green blossom 2
hands:
  blue: [move, copy, cat 4, cover, draw]
  green: [lantern 3, lantern 2, blossom 3, cat 4, cover]
piles:
  blue: [boat 1, cat 2]
  green: [cat 1]
collected:
  blue: {blossom: 1, lantern: 3, rice: 3}
  green: {blossom: 3, lantern: 3, rice: 0}
ties: [rice, rice]
abilities: {blue: takoyaki, green: dango}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: move O6 to V6, draw at U8
