game: hanami
format: 1
title: Music at the ferry
id: hanami-v1-s1-0007
board: tokyo
players: [blue, green]
to_move: green
tokens:
  J3: [blossom, rice]
  I5: [rice]
  H6: [lantern]
  L6: [blossom, lantern, rice]
  J7: [lantern]
tiles:
  J2: green boat 1
  K3: blue blossom 3
  J4: blue rice 3
  K4: blue blossom 4
  M4: green blossom 3
  N4: green cat 1
  Q4: green move
  R4: blue draw
  H5: blue lantern 2
  L5: blue cat 1
  O5: green blossom 4
  Q5: blue cover over cat 1
  S5: green rice 4
  T5: blue cat 2
  G6: green boat 3
  J6: green boat 2
  M6: blue move
  N6: green lantern 4
  R6: blue cat 3
  S6: green rice 3
  L7: green cat 4
  M7: green rice 2
  O7: green draw
  S7: blue lantern 3
  I8: green cat 3
  K8: blue boat 1
  M8: blue cat 4
  Q8: green lantern 2
  R8: blue lantern 4
  M9: blue copy facing M8
  O9: blue cat 2
  P9: green cat 2
  Q9: green cat 2
hands:
  blue: [rice 2, boat 2, blossom 2, rice 4, boat 3]
  green: [blossom 2, cat 1, copy, cover, lantern 3]
piles:
  blue: []
  green: []
collected:
  blue: {blossom: 2, lantern: 3, rice: 0}
  green: {blossom: 3, lantern: 1, rice: 2}
ties: [rice, rice]
abilities: {blue: akkorokamui, green: bicycle}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: expert
themes: [copy, cover, bicycle, fill-ties]
solution: bicycle J4 to I4, copy at J4 facing K4, cover at J2
tries:
  - move: lantern 3 at K7, cat 1 at K6
    reason: 'You take the blossom at L6 (5 to 1), the lantern at L6 (8 to 1) and the rice at L6 (7 to 1). But the game goes on: all three types are still in the parks, and two tie spaces are still free.'
  - move: bicycle J4 to I4, blossom 2 at J4, cover at J2
    reason: 'Blue takes the blossom at J3 (7 to 5), and the rice at J3 is tied (3 each). But the game goes on: all three types are still in the parks, and one tie space is still free.'
  - move: lantern 3 at I6, cat 1 at I7
    reason: 'You take the lantern at H6 (7 to 2). But the game goes on: all three types are still in the parks, and two tie spaces are still free.'
hints:
  - You are ahead already. How can the game end without costing you the lead?
  - The turn surrounds J3, and then the four tie spaces are full.
  - It takes your bicycle, the copy tile and the cover tile.
proof_game:
  game: hanami
  format: 1
  board: tokyo
  players: [blue, green]
  to_move: green
  tokens:
    J3: [blossom, rice]
    L3: [rice]
    N3: [blossom]
    P4: [blossom]
    T4: [lantern]
    I5: [rice]
    N5: [rice]
    R5: [blossom, rice]
    H6: [lantern]
    L6: [blossom, lantern, rice]
    T6: [rice]
    J7: [lantern]
    N7: [lantern]
    R7: [lantern]
    L8: [blossom]
    P8: [blossom]
    R9: [lantern]
  tiles: {}
  hands:
    blue: [copy, cat 3, cat 1, lantern 3, cover]
    green: [rice 3, move, cat 1, rice 4, lantern 2]
  piles:
    blue: [move, cat 2, draw, lantern 4, cat 2, cat 1, cat 4, rice 3, blossom 4, boat 1, blossom 3, lantern 2, rice 2, boat 2, blossom 2, rice 4, boat 3]
    green: [boat 3, draw, cat 3, boat 1, lantern 4, blossom 3, cat 2, rice 2, cat 2, boat 2, cat 4, blossom 4, blossom 2, cat 1, copy, cover, lantern 3]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: akkorokamui, green: bicycle}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - green: rice 3 at Q4
    - blue: copy at M9 facing M8
    - green: move Q4 to S6, cat 1 at N4
    - blue: cat 3 at R6, cat 1 at Q5
    - green: rice 4 at S5
    - blue: lantern 3 at M6, cover at Q5
    - green: lantern 2 at Q8, boat 3 at G6, draw at O7
    - blue: move M6 to S7
    - green: cat 3 at I8, boat 1 at J2
    - blue: cat 2 at T5, draw at R4
    - green: lantern 4 at N6
    - blue: lantern 4 at R8
    - green: blossom 3 at M4
    - blue: cat 2 at O9, cat 1 at L5
    - green: cat 2 at Q9
    - blue: cat 4 at M8
    - green: rice 2 at M7
    - blue: rice 3 at J4
    - green: cat 2 at P9, boat 2 at J6
    - blue: blossom 4 at K4, boat 1 at K8
    - green: cat 4 at L7
    - blue: blossom 3 at K3
    - green: blossom 4 at O5
    - blue: lantern 2 at H5
