game: hanami
format: 1
title: Dawn by the river
id: hanami-v1-s2-0000-3p
board: tokyo
players: [blue, green, yellow]
to_move: blue
tokens:
  J3: [blossom, rice]
  I5: [lantern]
  H6: [blossom]
  L6: [blossom, lantern, rice]
tiles:
  D2: green cat 1
  J2: yellow boat 1
  E3: yellow lantern 2
  F3: yellow rice 3
  G3: green move
  K3: yellow rice 4
  D4: blue move
  E4: green cat 1
  F4: green rice 4
  H4: blue boat 1
  K4: yellow copy facing K3
  M4: yellow blossom 2
  N4: yellow cover over cat 1
  Q4: green cover over draw
  R4: green rice 2
  L5: blue cat 1
  O5: blue lantern 4
  Q5: yellow blossom 3
  S5: green cat 2
  T5: green blossom 3
  G6: blue boat 2
  M6: blue rice 4
  N6: yellow lantern 4
  R6: green copy facing S6
  S6: yellow rice 2
  E7: blue rice 3
  F7: yellow blossom 4
  I7: blue cat 2
  K7: yellow draw
  L7: yellow cat 3
  M7: blue cover over draw
  O7: yellow move
  S7: blue cat 4
  C8: blue lantern 2
  D8: yellow cat 2
  E8: blue lantern 3
  I8: blue cat 3
  M8: yellow cat 4
  Q8: blue copy facing R8
  R8: blue cat 1
  C9: green lantern 4
  E9: green cat 4
  M9: green lantern 2
  O9: green rice 3
  P9: green blossom 4
  Q9: blue blossom 4
hands:
  blue: [blossom 2, blossom 3, boat 3, cat 2, rice 2]
  green: [boat 3, cat 3, blossom 2, cat 2, boat 1]
  yellow: [cat 1, lantern 3, cat 2, boat 2, boat 3]
piles:
  blue: []
  green: [lantern 3, boat 2]
  yellow: []
collected:
  blue: {blossom: 3, lantern: 2, rice: 3}
  green: {blossom: 2, lantern: 3, rice: 2}
  yellow: {blossom: 0, lantern: 3, rice: 3}
ties: [blossom, blossom]
abilities: {green: torii, yellow: torii}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: easy
themes: [fill-ties]
solution: rice 2 at K6
tries:
  - move: cat 2 at K6
    reason: 'You take the blossom at L6 (6 to 4), the lantern at L6 (6 to 4) and the rice at L6 (10 to 4). But the game goes on: all three types are still in the parks, and two tie spaces are still free.'
  - move: blossom 2 at K6
    reason: 'You take the blossom at L6 (6 to 4) and the rice at L6 (8 to 4), and the lantern at L6 is tied (4 each). But the game goes on: all three types are still in the parks, and one tie space is still free.'
hints:
  - You are ahead already. How can the game end without costing you the lead?
  - The turn surrounds L6, and then the four tie spaces are full.
  - It takes one tile, and no ability, copy, move, cover or draw.
proof_game:
  game: hanami
  format: 1
  board: tokyo
  players: [blue, green, yellow]
  to_move: yellow
  tokens:
    F2: [rice]
    D3: [blossom]
    J3: [blossom, rice]
    L3: [rice]
    N3: [lantern]
    G4: [blossom]
    P4: [blossom]
    T4: [blossom]
    E5: [rice]
    I5: [lantern]
    N5: [blossom]
    R5: [lantern, rice]
    F6: [rice]
    H6: [blossom]
    L6: [blossom, lantern, rice]
    T6: [blossom]
    D7: [rice]
    J7: [rice]
    N7: [rice]
    R7: [lantern]
    B8: [lantern]
    F8: [lantern]
    L8: [lantern]
    P8: [blossom]
    D9: [lantern]
    R9: [lantern]
  tiles: {}
  hands:
    blue: [blossom 4, lantern 2, lantern 3, draw, lantern 4]
    green: [blossom 3, draw, lantern 4, rice 3, cover]
    yellow: [blossom 3, cat 2, move, cat 4, cat 1]
  piles:
    blue: [cover, cat 1, cat 2, boat 2, move, cat 4, copy, cat 1, cat 3, rice 4, rice 3, boat 1, blossom 2, blossom 3, boat 3, cat 2, rice 2]
    green: [lantern 2, copy, cat 2, rice 2, move, blossom 4, cat 4, cat 1, cat 1, rice 4, boat 3, cat 3, blossom 2, cat 2, boat 1, lantern 3, boat 2]
    yellow: [blossom 4, cat 3, cover, rice 2, draw, rice 3, boat 1, lantern 4, rice 4, copy, lantern 2, blossom 2, cat 1, lantern 3, cat 2, boat 2, boat 3]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
    yellow: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: torii, green: torii, yellow: torii}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - yellow: blossom 3 at Q5
    - blue: blossom 4 at Q9
    - green: blossom 3 at T5, draw at Q4
    - yellow: cat 2 at O7
    - blue: lantern 2 at C8
    - green: lantern 4 at C9
    - yellow: move O7 to D8
    - blue: lantern 3 at E8, draw at M7
    - green: rice 3 at O9, cover at Q4
    - yellow: cat 4 at M8, cat 1 at N4
    - blue: lantern 4 at O5, cover at M7, cat 1 at R8
    - green: lantern 2 at M9
    - yellow: blossom 4 at F7
    - blue: cat 2 at D4, boat 2 at G6
    - green: copy at R6 facing S6
    - yellow: cat 3 at L7, cover at N4
    - blue: move D4 to I7
    - green: cat 2 at S5
    - yellow: rice 2 at S6, draw at K7
    - blue: torii lantern F8 with blossom N5, cat 4 at S7
    - green: rice 2 at G3
    - yellow: rice 3 at F3, boat 1 at J2
    - blue: copy at Q8 facing R8, cat 1 at L5
    - green: move G3 to R4
    - yellow: lantern 4 at N6
    - blue: cat 3 at I8
    - green: blossom 4 at P9
    - yellow: rice 4 at K3
    - blue: rice 4 at M6
    - green: cat 4 at E9, cat 1 at E4
    - yellow: copy at K4 facing K3
    - blue: rice 3 at E7
    - green: cat 1 at D2
    - yellow: lantern 2 at E3
    - blue: boat 1 at H4
    - green: rice 4 at F4
    - yellow: blossom 2 at M4
