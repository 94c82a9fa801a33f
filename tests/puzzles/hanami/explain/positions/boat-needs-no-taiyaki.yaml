game: hanami
format: 1
board: nihon
players: [blue, green]
to_move: green
tokens:
  T6: [blossom, rice]
  R7: [lantern]
  V7: [rice]
  R9: [lantern]
tiles:
  H3: green blossom 3
  H4: green cover over blossom 2
  J4: blue rice 4
  I5: green copy facing H4
  K5: green cat 3
  U5: green boat 2
  K6: blue cat 2
  L6: green lantern 4
  O6: blue cat 2
  S6: blue boat 1
  U6: blue blossom 4
  V6: blue rice 2
  K7: green move
  M7: green cat 2
  N7: blue copy facing O8
  O7: blue cat 1
  P7: blue cat 4
  Q7: green cat 2
  S7: green rice 3
  T7: green rice 4
  W7: blue boat 3
  K8: blue lantern 2
  L8: green boat 3
  M8: blue cat 3
  O8: blue lantern 4
  Q8: green lantern 2
  S8: green lantern 3
  U8: blue cover over draw
  V8: blue boat 2
  O9: green cat 1
  P9: green blossom 4
  Q9: blue lantern 3
  Q10: blue move
hands:
  blue: [cat 1, blossom 3, blossom 2, rice 3]
  green: [cat 1, boat 1, rice 2, draw, cat 4]
piles:
  blue: []
  green: []
collected:
  blue: {blossom: 3, lantern: 1, rice: 3}
  green: {blossom: 2, lantern: 4, rice: 1}
ties: [blossom, rice]
abilities: {blue: takoyaki, green: taiyaki}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: taiyaki rice 2 at T5, cat 4 at U7
