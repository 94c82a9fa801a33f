game: hanami
format: 1
title: Moonlight in the orchard
id: hanami-v1-s1-0003
board: nihon
players: [blue, green]
to_move: green
tokens:
  J5: [blossom]
  L5: [rice]
  N6: [blossom]
  P6: [lantern]
  N8: [blossom]
  P8: [blossom, lantern, rice]
tiles:
  H3: green cat 2
  H4: blue move
  J4: green cat 2
  I5: green blossom 4
  P5: blue boat 3
  I6: blue boat 2
  L6: blue rice 4
  Q6: blue boat 1
  U6: blue blossom 3
  V6: blue copy facing U7
  K7: green cat 1
  M7: blue blossom 2
  O7: blue blossom 4
  P7: blue lantern 3
  Q7: green cat 4
  S7: blue cat 3
  T7: green rice 2
  U7: blue cat 4
  K8: blue draw
  M8: green copy facing M7
  Q8: green draw
  R8: blue cat 2
  S8: green rice 3
  U8: green blossom 3
  O9: green lantern 2
  P9: blue cat 2
  Q9: blue cover over cat 1
  Q10: green lantern 3
hands:
  blue: [rice 3, rice 2, lantern 2, cat 1, lantern 4]
  green: [cat 1, cover, lantern 4, move, rice 4]
piles:
  blue: []
  green: [boat 3, cat 3, boat 2, boat 1, blossom 2]
collected:
  blue: {blossom: 2, lantern: 2, rice: 2}
  green: {blossom: 1, lantern: 2, rice: 2}
ties: [rice, lantern]
abilities: {green: rainy-day}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: expert
themes: [cover, move, two-parks, empty-type, gift]
solution: move Q7 to O8, cat 1 at O6, cover at Q8
tries:
  - move: rice 4 at K5, cat 1 at K6
    reason: 'You take the blossom at J5 (7 to 2) and the rice at L5 (5 to 4). But the game goes on: all three types are still in the parks, and two tie spaces are still free.'
  - move: move Q7 to O8, cat 1 at O6, cover at O9
    reason: You take the blossom at P8 (8 to 5) and the rice at P8 (8 to 5), blue takes the lantern at P6 (7 to 1), and the lantern at P8 is tied (8 each). The game ends. You lead in rice, blue leads in lantern, and nobody leads in blossom, so you and blue only share the victory, level on both tie-breaks.
  - move: rice 4 at O8, cat 1 at O6, cover at Q8
    reason: You take the rice at P8 (7 to 5), and blue takes the lantern at P6 (7 to 5), the blossom at P8 (5 to 3) and the lantern at P8 (8 to 5). The game ends. You lead in rice, and blue leads in blossom and lantern, so blue wins by 2 points to 1.
hints:
  - If the game ended now, blue would win. Look at the count in blossom and rice. You need not take every token yourself.
  - The turn surrounds P6 and P8, and then no lantern is left in the parks.
  - It takes the move tile, the cover tile and one other tile.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green]
  to_move: blue
  tokens:
    G4: [lantern]
    I4: [rice]
    J5: [blossom]
    L5: [rice]
    V5: [blossom]
    N6: [blossom]
    P6: [lantern]
    T6: [lantern, rice]
    J7: [rice]
    L7: [lantern, rice]
    R7: [rice]
    V7: [lantern]
    N8: [blossom]
    P8: [blossom, lantern, rice]
    T8: [blossom]
    R9: [blossom]
    P10: [lantern]
  tiles: {}
  hands:
    blue: [lantern 3, cat 1, cat 4, blossom 4, cover]
    green: [rice 2, blossom 3, rice 3, lantern 3, draw]
  piles:
    blue: [cat 3, boat 3, boat 1, cat 2, cat 2, draw, copy, boat 2, blossom 2, move, blossom 3, rice 4, rice 3, rice 2, lantern 2, cat 1, lantern 4]
    green: [lantern 2, cat 1, copy, cat 2, cat 4, cat 2, blossom 4, cat 1, cover, lantern 4, move, rice 4, boat 3, cat 3, boat 2, boat 1, blossom 2]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: fruit-sandwich, green: rainy-day}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - blue: lantern 3 at P7, cat 1 at Q9
    - green: rice 2 at T7
    - blue: cat 4 at U7
    - green: blossom 3 at U8
    - blue: blossom 4 at O7, cover at Q9
    - green: rice 3 at S8
    - blue: cat 3 at S7, boat 3 at P5, boat 1 at Q6
    - green: lantern 3 at Q10, draw at Q8
    - blue: cat 2 at P9
    - green: lantern 2 at O9, cat 1 at K7
    - blue: cat 2 at R8, draw at K8
    - green: copy at M8 facing M7
    - blue: fruit-sandwich blossom V5 with lantern V7, copy at V6 facing U7, boat 2 at I6
    - green: cat 2 at J4
    - blue: blossom 2 at H4
    - green: cat 4 at Q7
    - blue: move H4 to M7
    - green: cat 2 at H3
    - blue: blossom 3 at U6
    - green: blossom 4 at I5
    - blue: rice 4 at L6
