game: hanami
format: 1
title: Dawn by the river
id: hanami-v1-s1-0000
board: nihon
players: [blue, green]
to_move: blue
tokens:
  P6: [blossom]
  R7: [rice]
  N8: [rice]
  P8: [blossom, lantern, rice]
tiles:
  H3: green move
  H4: blue rice 4
  J4: green cat 1
  I5: blue cat 1
  K5: blue blossom 2
  I6: blue boat 2
  K6: green cat 2
  L6: green cat 4
  O6: blue move
  U6: green lantern 3
  V6: blue blossom 3
  W6: green boat 1
  K7: green copy facing L6
  M7: blue lantern 4
  N7: green cover over draw
  O7: green blossom 4
  S7: blue draw
  T7: blue cat 3
  U7: green rice 3
  I8: green boat 2
  K8: blue lantern 3
  M8: blue copy facing N7
  Q8: green rice 2
  R8: green cat 2
  S8: blue cat 2
  U8: green cat 3
  O9: blue rice 3
  P9: blue blossom 4
  Q9: green blossom 2
  Q10: green blossom 3
hands:
  blue: [boat 1, cat 2, cat 4, lantern 2, rice 2]
  green: [cat 1, boat 3, rice 4, lantern 2, lantern 4]
piles:
  blue: [cat 1, boat 3, cover]
  green: []
collected:
  blue: {blossom: 1, lantern: 3, rice: 3}
  green: {blossom: 3, lantern: 1, rice: 1}
ties: [lantern, lantern, blossom]
abilities: {green: torii}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: easy
themes: [boats, fill-ties]
solution: lantern 2 at Q7, boat 1 at R6
tries:
  - move: cat 4 at O8
    reason: 'You take the rice at N8 (10 to 3). But the game goes on: all three types are still in the parks, and one tie space is still free.'
  - move: cat 4 at Q7
    reason: 'You take the rice at R7 (7 to 4). But the game goes on: all three types are still in the parks, and one tie space is still free.'
hints:
  - You are ahead already. How can the game end without costing you the lead?
  - The turn surrounds R7, and then the four tie spaces are full.
  - It takes two tiles, and no ability, copy, move, cover or draw.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green]
  to_move: green
  tokens:
    G4: [rice]
    I4: [rice]
    J5: [lantern]
    L5: [blossom]
    V5: [blossom]
    N6: [blossom]
    P6: [rice]
    T6: [lantern, rice]
    J7: [lantern]
    L7: [blossom, lantern]
    R7: [rice]
    V7: [blossom]
    N8: [rice]
    P8: [blossom, lantern, rice]
    T8: [lantern]
    R9: [blossom]
    P10: [lantern]
  tiles: {}
  hands:
    blue: [lantern 3, rice 4, cat 3, boat 2, blossom 4]
    green: [cat 3, move, cat 2, boat 1, lantern 3]
  piles:
    blue: [cat 1, draw, blossom 3, move, copy, blossom 2, cat 2, rice 3, lantern 4, boat 1, cat 2, cat 4, lantern 2, rice 2, cat 1, boat 3, cover]
    green: [cat 1, rice 2, blossom 3, boat 2, cat 4, copy, rice 3, cat 2, draw, blossom 2, cover, blossom 4, cat 1, boat 3, rice 4, lantern 2, lantern 4]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: torii, green: torii}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - green: cat 3 at H3
    - blue: lantern 3 at K8
    - green: move H3 to U8
    - blue: rice 4 at H4
    - green: cat 2 at K6, boat 1 at W6
    - blue: cat 3 at T7, boat 2 at I6
    - green: lantern 3 at U6, cat 1 at J4
    - blue: blossom 4 at P9, cat 1 at I5, draw at S7
    - green: rice 2 at Q8
    - blue: blossom 3 at O6
    - green: blossom 3 at Q10, boat 2 at I8
    - blue: move O6 to V6
    - green: cat 4 at L6
    - blue: copy at M8 facing N7
    - green: copy at K7 facing L6
    - blue: blossom 2 at K5
    - green: rice 3 at U7
    - blue: cat 2 at S8
    - green: cat 2 at R8, draw at N7
    - blue: torii blossom N6 with rice P6, rice 3 at O9
    - green: blossom 2 at Q9, cover at N7
    - blue: lantern 4 at M7
    - green: blossom 4 at O7
