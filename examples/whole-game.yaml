# A whole game between two computer players, with a win allowed and a win missed.
game: hanami
format: 1
board: nihon
players: [blue, green]
to_move: blue
tokens:
  G4: [lantern]
  I4: [rice]
  J5: [lantern]
  L5: [lantern]
  V5: [blossom]
  N6: [rice]
  P6: [rice]
  T6: [blossom, rice]
  J7: [rice]
  L7: [blossom, lantern]
  R7: [blossom]
  V7: [lantern]
  N8: [lantern]
  P8: [blossom, lantern, rice]
  T8: [blossom]
  R9: [rice]
  P10: [blossom]
tiles: {}
hands:
  blue: [blossom 3, blossom 2, boat 1, move, cover]
  green: [move, draw, lantern 3, boat 3, blossom 2]
piles:
  blue: [rice 3, blossom 4, lantern 3, boat 2, cat 2, rice 2, rice 4, copy, cat 2, cat 4, cat 1, draw, cat 1, lantern 4, lantern 2, boat 3, cat 3]
  green: [lantern 2, cat 1, rice 2, copy, blossom 4, cat 4, rice 4, cat 1, cover, blossom 3, boat 2, cat 2, lantern 4, cat 3, cat 2, rice 3, boat 1]
collected:
  blue: {blossom: 0, lantern: 0, rice: 0}
  green: {blossom: 0, lantern: 0, rice: 0}
ties: []
abilities: {blue: dango, green: fruit-sandwich}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
play:
  - blue: blossom 2 at P9, boat 1 at W5, cover at P9
  - green: blossom 2 at T7, boat 3 at N9, draw at L6
  - blue: blossom 3 at Q10
  - green: rice 2 at S7, cat 1 at V6
  - blue: blossom 4 at U6
  - green: copy at O9 facing P9
  - blue: rice 3 at U7, boat 2 at T9
  - green: cat 4 at U8
  - blue: cat 2 at Q8
  - green: move U8 to S8
  - blue: copy at M7 facing L6
  - green: rice 4 at Q9, cat 1 at K8
  - blue: move Q8 to K7
  - green: lantern 2 at R8
  - blue: lantern 3 at M8
  - green: boat 2 at G5, lantern 3 at I5, cover at Q9
  - blue: cat 4 at P7, cat 1 at H4
  - green: cat 2 at O8
  - blue: cat 1 at Q7, cat 2 at O7, draw at O6
