game: hanami
format: 1
title: Spring rain on the bridge
id: hanami-v1-s1-0004
board: nihon
players: [blue, green, yellow, red]
to_move: blue
tokens:
  N6: [lantern]
  N8: [lantern]
  P8: [blossom, lantern, rice]
  P10: [lantern]
tiles:
  D1: red boat 2
  D2: red blossom 3
  C3: red rice 3
  D3: yellow cover over cat 1
  H3: green cat 1
  X3: yellow draw
  Z3: red rice 4
  AA3: yellow cat 1
  AB3: red blossom 2
  B4: green cat 1
  C4: red blossom 4
  E4: red cat 2
  H4: red rice 2
  J4: green move
  X4: green cat 3
  Y4: yellow blossom 4
  Z4: yellow rice 3
  C5: blue cat 2
  I5: red cover over draw
  K5: green cat 2
  X5: blue lantern 4
  Z5: green lantern 2
  AA5: green cover over draw
  AB5: blue move
  E6: blue blossom 2
  F6: red lantern 4
  G6: green blossom 3
  K6: yellow cat 4
  L6: blue blossom 4
  O6: blue lantern 2
  U6: green rice 3
  V6: blue rice 3
  Y6: yellow rice 4
  AB6: yellow cat 3
  F7: red copy facing F6
  G7: blue cat 4
  H7: yellow lantern 2
  K7: blue blossom 3
  M7: red cat 4
  O7: blue cat 1
  P7: yellow rice 2
  Q7: red move
  S7: green blossom 2
  T7: green blossom 4
  U7: yellow blossom 3
  K8: green lantern 4
  M8: red lantern 3
  Q8: red cat 1
  R8: green cat 2
  S8: yellow cat 2
  U8: blue draw
  W8: green boat 2
  M9: green boat 1
  N9: blue boat 1
  O9: blue rice 2
  Q9: yellow lantern 3
  Q10: blue cat 3
  P11: blue boat 3
hands:
  blue: [boat 2, cat 2, cover, lantern 3, rice 4]
  green: [lantern 3, boat 3, rice 2, rice 4, cat 4]
  yellow: [boat 1, move, copy, lantern 4, blossom 2]
  red: [boat 1, cat 1, cat 2, boat 3, cat 3]
piles:
  blue: [cat 1, copy]
  green: [copy]
  yellow: [boat 2, cat 2, boat 3]
  red: [lantern 2]
collected:
  blue: {blossom: 4, lantern: 3, rice: 2}
  green: {blossom: 4, lantern: 2, rice: 1}
  yellow: {blossom: 1, lantern: 2, rice: 3}
  red: {blossom: 2, lantern: 2, rice: 4}
ties: [blossom, rice, rice]
abilities: {green: torii, red: torii}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: medium
themes: [cover, fill-ties, forced-tie, tie-break]
solution: rice 4 at N7, cover at O6
tries:
  - move: lantern 3 at N7
    reason: 'You take the lantern at N6 (6 to 4). But the game goes on: all three types are still in the parks, and one tie space is still free.'
  - move: rice 4 at P9
    reason: 'You take the lantern at P10 (6 to 0). But the game goes on: all three types are still in the parks, and one tie space is still free.'
hints:
  - You are ahead already. How can the game end without costing you the lead? A lantern token has to be tied.
  - The turn surrounds N6, and then the four tie spaces are full.
  - It takes the cover tile and one other tile.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green, yellow, red]
  to_move: red
  tokens:
    C2: [lantern]
    AB2: [rice]
    B3: [rice]
    E3: [blossom]
    Y3: [rice]
    D4: [blossom]
    G4: [rice]
    I4: [lantern]
    W4: [blossom]
    AA4: [lantern]
    B5: [blossom]
    F5: [blossom]
    J5: [rice]
    L5: [lantern]
    V5: [rice]
    Y5: [blossom, rice]
    H6: [lantern]
    N6: [lantern]
    P6: [lantern]
    T6: [blossom, rice]
    X6: [lantern]
    AA6: [blossom]
    AC6: [rice]
    E7: [blossom]
    J7: [lantern]
    L7: [blossom, rice]
    R7: [lantern]
    V7: [rice]
    G8: [rice]
    N8: [lantern]
    P8: [blossom, lantern, rice]
    T8: [blossom]
    R9: [blossom]
    P10: [lantern]
  tiles: {}
  hands:
    blue: [cat 3, move, draw, lantern 4, boat 3]
    green: [blossom 2, move, draw, blossom 3, cover]
    yellow: [rice 3, cat 1, cover, blossom 3, draw]
    red: [rice 4, draw, blossom 3, cover, rice 2]
  piles:
    blue: [boat 1, blossom 2, cat 1, cat 4, cat 2, rice 3, rice 2, blossom 3, blossom 4, lantern 2, boat 2, cat 2, cover, lantern 3, rice 4, cat 1, copy]
    green: [cat 2, lantern 2, lantern 4, boat 2, blossom 4, rice 3, boat 1, cat 3, cat 1, cat 1, cat 2, lantern 3, boat 3, rice 2, rice 4, cat 4, copy]
    yellow: [rice 4, blossom 4, cat 3, lantern 3, lantern 2, rice 2, cat 2, cat 4, cat 1, boat 1, move, copy, lantern 4, blossom 2, boat 2, cat 2, boat 3]
    red: [blossom 4, boat 2, rice 3, lantern 4, blossom 2, cat 1, cat 2, copy, lantern 3, move, cat 4, boat 1, cat 1, cat 2, boat 3, cat 3, lantern 2]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
    yellow: {blossom: 0, lantern: 0, rice: 0}
    red: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: torii, green: torii, yellow: torii, red: torii}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - red: rice 4 at Z3, draw at I5
    - blue: cat 3 at AB5
    - green: blossom 2 at J4
    - yellow: rice 3 at Z4, cat 1 at D3, cover at D3
    - red: blossom 3 at D2, cover at I5
    - blue: move AB5 to Q10, draw at U8
    - green: move J4 to S7, draw at AA5
    - yellow: blossom 3 at U7, draw at X3
    - red: rice 2 at H4
    - blue: lantern 4 at X5, boat 3 at P11, boat 1 at N9
    - green: blossom 3 at G6, cover at AA5
    - yellow: rice 4 at Y6
    - red: blossom 4 at C4, boat 2 at D1
    - blue: blossom 2 at E6, cat 1 at O7
    - green: cat 2 at K5
    - yellow: blossom 4 at Y4
    - red: rice 3 at C3
    - blue: torii lantern AA4 with blossom W4, cat 4 at G7
    - green: lantern 2 at Z5
    - yellow: cat 3 at AB6
    - red: lantern 4 at F6
    - blue: cat 2 at C5
    - green: lantern 4 at K8, boat 2 at W8
    - yellow: lantern 3 at Q9
    - red: blossom 2 at AB3, cat 1 at Q8
    - blue: rice 3 at V6
    - green: blossom 4 at T7
    - yellow: lantern 2 at H7
    - red: cat 2 at E4
    - blue: rice 2 at O9
    - green: rice 3 at U6, boat 1 at M9
    - yellow: rice 2 at P7
    - red: copy at F7 facing F6
    - blue: blossom 3 at K7
    - green: cat 3 at X4, cat 1 at H3
    - yellow: torii lantern R7 with rice J5, cat 2 at S8
    - red: lantern 3 at Q7
    - blue: blossom 4 at L6
    - green: cat 1 at B4
    - yellow: cat 4 at K6
    - red: move Q7 to M8
    - blue: lantern 2 at O6
    - green: cat 2 at R8
    - yellow: cat 1 at AA3
    - red: cat 4 at M7
