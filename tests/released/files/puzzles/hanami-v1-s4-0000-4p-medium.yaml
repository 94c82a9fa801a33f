game: hanami
format: 1
title: Dawn by the river
id: hanami-v1-s4-0000-4p-medium
board: nihon
players: [blue, green, yellow, red]
to_move: yellow
tokens:
  R7: [lantern]
  N8: [lantern]
  P8: [blossom, lantern, rice]
  R9: [lantern]
tiles:
  D2: red cat 3
  C3: blue lantern 3
  D3: green cat 2
  H3: green move
  X3: green cat 4
  Z3: green draw
  AA3: green cat 1
  AB3: green copy facing AA3
  B4: yellow draw
  C4: yellow cat 3
  E4: green blossom 2
  H4: blue rice 3
  J4: yellow rice 2
  X4: red move
  Y4: blue rice 2
  Z4: yellow cat 1
  AB4: green boat 3
  C5: green cat 3
  I5: red cat 2
  K5: green blossom 4
  W5: red boat 1
  X5: blue cat 4
  Z5: red blossom 3
  AA5: red rice 4
  AB5: blue blossom 2
  C6: yellow boat 3
  E6: yellow blossom 4
  F6: red draw
  G6: red blossom 4
  K6: yellow lantern 4
  L6: green rice 4
  O6: red cat 2
  R6: blue boat 3
  U6: blue cover over cat 1
  V6: yellow rice 3
  Y6: blue lantern 4
  AB6: green cat 1
  F7: red rice 2
  G7: green cat 2
  H7: red lantern 4
  K7: blue cat 1
  M7: yellow copy facing N7
  N7: blue cat 3
  O7: yellow blossom 3
  P7: blue blossom 3
  Q7: yellow cat 4
  S7: yellow lantern 2
  T7: yellow move
  U7: red lantern 2
  K8: yellow rice 4
  M8: blue copy facing N7
  R8: blue cat 2
  S8: red cat 1
  U8: blue move
  P9: red blossom 2
  S9: red boat 3
  Q10: green lantern 4
hands:
  blue: [lantern 2, draw, boat 1, blossom 4, cat 2]
  green: [boat 1, lantern 2, rice 3, cover, rice 2]
  yellow: [blossom 2, cat 2, cat 2, cover, lantern 3]
  red: [cat 1, rice 3, cover, lantern 3, copy]
piles:
  blue: [rice 4, boat 2]
  green: [lantern 3, boat 2, blossom 3]
  yellow: [cat 1, boat 2, boat 1]
  red: [cat 4, boat 2]
collected:
  blue: {blossom: 3, lantern: 2, rice: 4}
  green: {blossom: 3, lantern: 1, rice: 4}
  yellow: {blossom: 2, lantern: 4, rice: 1}
  red: {blossom: 4, lantern: 1, rice: 1}
ties: [rice, lantern, rice]
abilities: {green: torii}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: medium
themes: [cover, fill-ties, tie-break]
solution: blossom 2 at Q8, cover at Q7
tries:
  - move: lantern 3 at Q8
    reason: 'You take the lantern at R7 (9 to 5). But the game goes on: all three types are still in the parks, and one tie space is still free.'
hints:
  - You are ahead already. How can the game end without costing you the lead? Remember the tie-breaks.
  - The turn surrounds R7, and then the four tie spaces are full.
  - It takes the cover tile and one other tile.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green, yellow, red]
  to_move: yellow
  tokens:
    C2: [blossom]
    AB2: [lantern]
    B3: [lantern]
    E3: [lantern]
    Y3: [blossom]
    D4: [blossom]
    G4: [lantern]
    I4: [rice]
    W4: [rice]
    AA4: [rice]
    B5: [lantern]
    F5: [blossom]
    J5: [lantern]
    L5: [lantern]
    V5: [lantern]
    Y5: [blossom, rice]
    H6: [rice]
    N6: [blossom]
    P6: [blossom]
    T6: [blossom, rice]
    X6: [rice]
    AA6: [blossom]
    AC6: [lantern]
    E7: [rice]
    J7: [blossom]
    L7: [lantern, rice]
    R7: [lantern]
    V7: [rice]
    G8: [rice]
    N8: [blossom]
    P8: [blossom, lantern, rice]
    T8: [blossom]
    R9: [lantern]
    P10: [rice]
  tiles: {}
  hands:
    blue: [blossom 2, cat 1, lantern 4, cat 1, blossom 3]
    green: [cat 4, boat 3, move, blossom 2, cat 1]
    yellow: [lantern 4, rice 2, cat 1, blossom 4, blossom 3]
    red: [rice 2, draw, move, boat 1, blossom 3]
  piles:
    blue: [cover, move, lantern 3, copy, cat 4, rice 2, rice 3, cat 3, boat 3, cat 2, lantern 2, draw, boat 1, blossom 4, cat 2, rice 4, boat 2]
    green: [cat 2, blossom 4, draw, copy, cat 2, cat 3, lantern 4, rice 4, cat 1, boat 1, lantern 2, rice 3, cover, rice 2, lantern 3, boat 2, blossom 3]
    yellow: [cat 3, draw, boat 3, copy, rice 4, move, lantern 2, rice 3, cat 4, blossom 2, cat 2, cat 2, cover, lantern 3, cat 1, boat 2, boat 1]
    red: [boat 3, lantern 4, cat 2, rice 4, lantern 2, cat 2, cat 1, cat 3, blossom 4, blossom 2, cat 1, rice 3, cover, lantern 3, copy, cat 4, boat 2]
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
    - yellow: lantern 4 at K6
    - red: rice 2 at X4, draw at F6
    - blue: blossom 2 at AB5, cat 1 at K7
    - green: cat 4 at H3, boat 3 at AB4
    - yellow: rice 2 at J4, cat 1 at Z4
    - red: move X4 to F7, boat 1 at W5
    - blue: lantern 4 at Y6, cat 1 at U6
    - green: move H3 to X3
    - yellow: blossom 4 at E6
    - red: blossom 3 at Z5, boat 3 at S9
    - blue: blossom 3 at U8, cover at U6
    - green: blossom 2 at E4, cat 1 at AB6
    - yellow: blossom 3 at O7
    - red: lantern 4 at H7
    - blue: move U8 to P7
    - green: cat 2 at G7
    - yellow: cat 3 at C4, draw at B4, boat 3 at C6
    - red: cat 2 at I5
    - blue: lantern 3 at C3
    - green: blossom 4 at K5, draw at Z3
    - yellow: copy at M7 facing N7
    - red: rice 4 at AA5
    - blue: copy at M8 facing N7
    - green: copy at AB3 facing AA3
    - yellow: rice 4 at T7
    - red: lantern 2 at U7
    - blue: cat 4 at X5
    - green: cat 2 at D3
    - yellow: torii lantern R9 with rice V7, move T7 to K8
    - red: cat 2 at O6, cat 1 at S8
    - blue: rice 2 at Y4
    - green: cat 3 at C5
    - yellow: lantern 2 at S7
    - red: torii lantern E3 with blossom N8, cat 3 at D2
    - blue: rice 3 at H4
    - green: lantern 4 at Q10
    - yellow: rice 3 at V6
    - red: blossom 4 at G6
    - blue: cat 3 at N7, boat 3 at R6
    - green: rice 4 at L6
    - yellow: cat 4 at Q7
    - red: blossom 2 at P9
    - blue: torii rice R9 with lantern AB2, cat 2 at R8
    - green: cat 1 at AA3
