game: hanami
format: 1
title: Dusk on the hill path
id: hanami-v1-s1-0002
board: tokyo
players: [blue, green, yellow]
to_move: green
tokens:
  J3: [blossom, rice]
  L3: [rice]
  I5: [rice]
  L6: [blossom, lantern, rice]
tiles:
  D2: yellow rice 3
  G2: green boat 3
  J2: blue boat 2
  E3: green rice 2
  F3: green lantern 2
  G3: green cat 1
  I3: yellow boat 3
  K3: green blossom 3
  D4: yellow draw
  E4: green blossom 4
  F4: yellow cat 4
  J4: yellow cat 3
  M4: green rice 3
  N4: green rice 4
  Q4: yellow lantern 4
  R4: green cat 2
  H5: green cat 2
  J5: yellow boat 1
  O5: blue cover over draw
  Q5: yellow blossom 4
  S5: yellow lantern 2
  T5: yellow lantern 3
  I6: blue rice 2
  J6: blue boat 3
  K6: yellow move
  M6: blue cat 4
  N6: blue blossom 4
  R6: yellow copy facing S6
  S6: blue cat 2
  E7: green draw
  F7: blue move
  I7: blue rice 3
  K7: yellow rice 2
  L7: blue cat 1
  M7: blue copy facing M6
  O7: green cat 1
  S7: blue cat 1
  C8: blue blossom 2
  D8: blue blossom 3
  E8: yellow cat 2
  I8: green move
  M8: yellow cat 2
  Q8: yellow rice 4
  R8: green lantern 4
  C9: green copy facing D8
  E9: blue lantern 2
  M9: blue cat 2
  O9: yellow cat 1
  P9: green cat 3
  Q9: blue cat 3
  E10: blue boat 1
hands:
  blue: [rice 4, lantern 4, lantern 3]
  green: [blossom 2, boat 1, boat 2, cat 4, lantern 3]
  yellow: [boat 2, blossom 2, cover, blossom 3, cat 1]
piles:
  blue: []
  green: [cover]
  yellow: []
collected:
  blue: {blossom: 2, lantern: 2, rice: 2}
  green: {blossom: 3, lantern: 3, rice: 0}
  yellow: {blossom: 3, lantern: 2, rice: 3}
ties: [rice, lantern, lantern]
abilities: {blue: akkorokamui, green: dango, yellow: taiyaki}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: hard
themes: [boats, dango, two-parks, fill-ties]
solution: dango blossom 2 at I4, cat 4 at K4, boat 2 at H4
tries:
  - move: cat 4 at I4
    reason: 'You take the rice at I5 (6 to 4). But the game goes on: all three types are still in the parks, and one tie space is still free.'
  - move: dango blossom 2 at I4, boat 2 at H4
    reason: The rice at I5 is tied (4 each). The game ends. You lead in lantern, yellow leads in rice, and nobody leads in blossom, so yellow wins the tie-break on other tokens, 5 to 3.
  - move: cat 4 at L5
    reason: Blue takes the blossom at L6 (9 to 4), the lantern at L6 (9 to 4) and the rice at L6 (9 to 4). The game ends. Nobody leads in blossom, lantern or rice, so blue wins the tie-break on other tokens, 9 to 8.
hints:
  - If the game ended now, yellow would win. Look at the count in blossom. One park will not be enough.
  - The turn surrounds J3, L3 and I5, and then the four tie spaces are full.
  - It takes a tile placed by your dango and two other tiles.
proof_game:
  game: hanami
  format: 1
  board: tokyo
  players: [blue, green, yellow]
  to_move: yellow
  tokens:
    F2: [blossom]
    D3: [rice]
    J3: [blossom, rice]
    L3: [rice]
    N3: [lantern]
    G4: [blossom]
    P4: [lantern]
    T4: [rice]
    E5: [blossom]
    I5: [rice]
    N5: [rice]
    R5: [blossom, lantern]
    F6: [lantern]
    H6: [blossom]
    L6: [blossom, lantern, rice]
    T6: [lantern]
    D7: [blossom]
    J7: [lantern]
    N7: [blossom]
    R7: [lantern]
    B8: [blossom]
    F8: [rice]
    L8: [rice]
    P8: [rice]
    D9: [lantern]
    R9: [lantern]
  tiles: {}
  hands:
    blue: [lantern 2, draw, cover, cat 2, blossom 4]
    green: [blossom 4, move, lantern 4, copy, cat 2]
    yellow: [lantern 3, cat 1, copy, lantern 2, rice 4]
  piles:
    blue: [move, cat 4, cat 3, cat 1, cat 2, copy, boat 1, blossom 3, blossom 2, cat 1, rice 2, boat 3, rice 3, boat 2, rice 4, lantern 4, lantern 3]
    green: [cat 3, cat 1, rice 4, boat 3, cat 2, rice 2, draw, cat 1, blossom 3, lantern 2, rice 3, blossom 2, boat 1, boat 2, cat 4, lantern 3, cover]
    yellow: [boat 1, move, blossom 4, lantern 4, cat 4, cat 2, draw, rice 3, cat 2, cat 3, boat 3, rice 2, boat 2, blossom 2, cover, blossom 3, cat 1]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
    yellow: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: akkorokamui, green: dango, yellow: taiyaki}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - yellow: lantern 3 at T5, cat 1 at O9
    - blue: lantern 2 at E9, draw at O5, cover at O5
    - green: blossom 4 at I8
    - yellow: copy at R6 facing S6
    - blue: cat 2 at S6
    - green: move I8 to E4
    - yellow: lantern 2 at S5
    - blue: blossom 4 at F7
    - green: lantern 4 at R8
    - yellow: rice 4 at K6, boat 1 at J5
    - blue: move F7 to N6
    - green: copy at C9 facing D8
    - yellow: move K6 to Q8
    - blue: cat 4 at M6
    - green: cat 2 at R4
    - yellow: blossom 4 at Q5
    - blue: cat 3 at Q9, cat 1 at S7
    - green: cat 3 at P9, cat 1 at G3
    - yellow: lantern 4 at Q4
    - blue: cat 2 at M9
    - green: rice 4 at N4, boat 3 at G2
    - yellow: cat 4 at F4
    - blue: copy at M7 facing M6, boat 1 at E10
    - green: cat 2 at H5
    - yellow: cat 2 at M8, draw at D4
    - blue: blossom 3 at D8
    - green: rice 2 at E3, draw at E7, cat 1 at O7
    - yellow: rice 3 at D2
    - blue: blossom 2 at C8, cat 1 at L7
    - green: blossom 3 at K3
    - yellow: cat 2 at E8
    - blue: rice 2 at I6, boat 3 at J6
    - green: lantern 2 at F3
    - yellow: cat 3 at J4, boat 3 at I3
    - blue: rice 3 at I7
    - green: rice 3 at M4
    - yellow: rice 2 at K7
    - blue: boat 2 at J2
