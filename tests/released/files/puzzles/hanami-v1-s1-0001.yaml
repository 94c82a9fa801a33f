game: hanami
format: 1
title: Noon in the old garden
id: hanami-v1-s1-0001
board: nihon
players: [blue, green]
to_move: green
tokens:
  N6: [lantern]
  P6: [rice]
  P8: [blossom, lantern, rice]
  P10: [lantern]
tiles:
  H3: blue blossom 3
  H4: green rice 3
  J4: green cover over cat 1
  I5: green rice 2
  K5: blue lantern 4
  N5: blue boat 1
  P5: blue boat 2
  W5: green boat 2
  I6: green boat 3
  K6: green draw
  L6: green cat 2
  O6: blue rice 4
  U6: green lantern 4
  V6: green blossom 3
  K7: blue copy facing L6
  M7: blue move
  N7: green move
  P7: blue blossom 2
  Q7: blue cat 1
  S7: blue cat 2
  T7: green cat 4
  U7: blue cat 3
  K8: blue lantern 2
  M8: green lantern 2
  O8: blue blossom 4
  Q8: green blossom 4
  R8: blue draw
  S8: blue rice 2
  U8: green cat 2
  O9: green lantern 3
  Q9: green rice 4
  Q10: blue lantern 3
  P11: blue boat 3
hands:
  blue: [cat 2, cat 1, cat 4, rice 3, cover]
  green: [blossom 2, boat 1, cat 1, cat 3, copy]
piles:
  blue: []
  green: []
collected:
  blue: {blossom: 4, lantern: 2, rice: 2}
  green: {blossom: 2, lantern: 1, rice: 2}
ties: [lantern, rice]
abilities: {green: torii}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: medium
themes: [torii, empty-type, tie-break]
solution: torii rice P6 with lantern P10, cat 3 at P9
tries:
  - move: cat 3 at P9
    reason: You take the blossom at P8 (7 to 6), the lantern at P8 (6 to 0) and the rice at P8 (7 to 0), and blue takes the lantern at P10 (6 to 3). The game ends. You lead in rice, and blue leads in blossom and lantern, so blue wins by 2 points to 1.
  - move: torii rice P6 with lantern P10, copy at P9 facing Q9
    reason: You take the lantern at P8 (3 to 0), the rice at P8 (8 to 0) and the rice at P10 (4 to 3), and blue takes the blossom at P8 (6 to 4). The game ends. You lead in rice, blue leads in blossom, and nobody leads in lantern, so blue wins the second tie-break, on all tokens, 9 to 8.
  - move: torii rice P6 with lantern P10, blossom 2 at P9
    reason: You take the lantern at P8 (3 to 0) and the rice at P8 (4 to 0), blue takes the rice at P10 (3 to 0), and the blossom at P8 is tied (6 each). The game ends. Blue leads in blossom, and nobody leads in lantern or rice, so blue wins by 1 point to 0.
hints:
  - If the game ended now, blue would win. Look at the count in lantern and rice. Remember the tie-breaks.
  - The turn surrounds P8 and P10, and then no blossom or rice is left in the parks.
  - It takes your torii and one tile.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green]
  to_move: green
  tokens:
    G4: [blossom]
    I4: [lantern]
    J5: [blossom]
    L5: [rice]
    V5: [blossom]
    N6: [lantern]
    P6: [rice]
    T6: [blossom, lantern]
    J7: [rice]
    L7: [lantern, rice]
    R7: [rice]
    V7: [lantern]
    N8: [blossom]
    P8: [blossom, lantern, rice]
    T8: [rice]
    R9: [blossom]
    P10: [lantern]
  tiles: {}
  hands:
    blue: [lantern 3, boat 3, cat 1, rice 2, lantern 4]
    green: [cat 2, rice 3, boat 2, cat 1, rice 4]
  piles:
    blue: [move, cat 2, draw, lantern 2, cat 3, blossom 3, boat 2, copy, boat 1, blossom 4, blossom 2, rice 4, cat 2, cat 1, cat 4, rice 3, cover]
    green: [blossom 4, rice 2, cover, cat 2, boat 3, blossom 3, move, lantern 4, lantern 2, draw, cat 4, lantern 3, blossom 2, boat 1, cat 1, cat 3, copy]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: torii, green: torii}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - green: cat 2 at U8
    - blue: lantern 3 at Q10, boat 3 at P11, cat 1 at Q7
    - green: rice 3 at H4, boat 2 at W5, cat 1 at J4
    - blue: rice 2 at S8
    - green: rice 4 at Q9
    - blue: lantern 4 at M7
    - green: blossom 4 at Q8
    - blue: move M7 to K5
    - green: rice 2 at I5, cover at J4
    - blue: cat 2 at S7, draw at R8
    - green: cat 2 at L6, boat 3 at I6
    - blue: lantern 2 at K8
    - green: blossom 3 at N7
    - blue: cat 3 at U7
    - green: move N7 to V6
    - blue: torii lantern I4 with rice L5, blossom 3 at H3, boat 2 at P5
    - green: lantern 4 at U6
    - blue: copy at K7 facing L6, boat 1 at N5
    - green: lantern 2 at M8, draw at K6
    - blue: blossom 4 at O8
    - green: cat 4 at T7
    - blue: blossom 2 at P7
    - green: lantern 3 at O9
    - blue: rice 4 at O6
