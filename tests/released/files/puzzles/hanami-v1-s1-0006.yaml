game: hanami
format: 1
title: Petals at the tea house
id: hanami-v1-s1-0006
board: nihon
players: [blue, green]
to_move: green
tokens:
  N6: [rice]
  P6: [blossom]
  R7: [rice]
  P8: [blossom, lantern, rice]
tiles:
  H3: blue cat 3
  H4: blue cover over cat 1
  J4: blue rice 3
  I5: green rice 4
  K5: green cat 4
  J6: green boat 2
  K6: blue draw
  L6: blue blossom 4
  R6: blue boat 1
  U6: blue move
  V6: blue lantern 4
  K7: green blossom 2
  M7: green rice 2
  N7: green rice 3
  P7: blue rice 2
  S7: green move
  T7: green blossom 4
  U7: green draw
  K8: green lantern 3
  M8: green cover over cat 1
  O8: green copy facing O9
  R8: blue copy facing Q9
  S8: green cat 3
  U8: green lantern 4
  V8: blue boat 2
  O9: blue cat 4
  P9: blue lantern 3
  Q9: blue cat 1
  Q10: blue blossom 2
hands:
  blue: [rice 4, cat 2, cat 2, blossom 3, boat 3]
  green: [boat 1, boat 3, cat 2, cat 2, lantern 2]
piles:
  blue: [lantern 2]
  green: [blossom 3, cat 1]
collected:
  blue: {blossom: 2, lantern: 2, rice: 2}
  green: {blossom: 3, lantern: 4, rice: 2}
ties: []
abilities: {}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: easy
themes: [empty-type, gift]
solution: cat 2 at Q8
tries:
  - move: lantern 2 at Q8
    reason: Blue takes the blossom at P8 (5 to 4), the lantern at P8 (8 to 6) and the rice at P8 (7 to 4). The game ends. You lead in lantern, blue leads in rice, and nobody leads in blossom, so blue wins the tie-break on other tokens, 6 to 5.
hints:
  - You are ahead already. How can the game end without costing you the lead? You need not take every token yourself.
  - The turn surrounds P8, and then no lantern is left in the parks.
  - It takes one tile, and no ability, copy, move, cover or draw.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green]
  to_move: green
  tokens:
    G4: [lantern]
    I4: [rice]
    J5: [blossom]
    L5: [blossom]
    V5: [lantern]
    N6: [blossom]
    P6: [rice]
    T6: [blossom, rice]
    J7: [lantern]
    L7: [blossom, lantern]
    R7: [rice]
    V7: [rice]
    N8: [lantern]
    P8: [blossom, lantern, rice]
    T8: [lantern]
    R9: [blossom]
    P10: [rice]
  tiles: {}
  hands:
    blue: [blossom 4, cat 1, move, cover, cat 4]
    green: [cat 4, draw, cat 1, move, cover]
  piles:
    blue: [boat 1, rice 3, cat 3, blossom 2, copy, boat 2, lantern 4, cat 1, lantern 3, rice 2, draw, rice 4, cat 2, cat 2, blossom 3, boat 3, lantern 2]
    green: [blossom 2, boat 2, blossom 4, lantern 4, rice 3, rice 2, lantern 3, rice 4, cat 3, copy, boat 1, boat 3, cat 2, cat 2, lantern 2, blossom 3, cat 1]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: torii, green: torii}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - green: cat 4 at S7, draw at U7, cat 1 at M8
    - blue: blossom 4 at U6, cat 1 at H4
    - green: move S7 to K5, cover at M8
    - blue: move U6 to L6, cover at H4
    - green: blossom 2 at K7, boat 2 at J6
    - blue: cat 4 at O9, boat 1 at R6
    - green: blossom 4 at T7
    - blue: rice 3 at J4
    - green: lantern 4 at U8
    - blue: cat 3 at H3
    - green: rice 3 at N7
    - blue: blossom 2 at Q10
    - green: rice 2 at M7
    - blue: torii rice P10 with blossom N6, copy at R8 facing Q9, boat 2 at V8
    - green: lantern 3 at K8
    - blue: lantern 4 at V6, cat 1 at Q9
    - green: rice 4 at I5
    - blue: lantern 3 at P9
    - green: torii blossom L5 with rice P6, cat 3 at S8
    - blue: rice 2 at P7
    - green: copy at O8 facing O9
    - blue: draw at K6
