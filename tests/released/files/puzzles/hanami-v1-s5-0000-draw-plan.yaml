game: hanami
format: 1
title: Dawn by the river
id: hanami-v1-s5-0000-draw-plan
board: nihon
players: [blue, green]
to_move: green
tokens:
  L7: [blossom, rice]
  N8: [rice]
  P8: [blossom, lantern, rice]
  R9: [blossom]
  P10: [lantern]
tiles:
  H3: blue move
  H4: green cat 2
  J4: blue cover over cat 1
  I5: blue rice 2
  K5: green move
  K6: blue blossom 4
  L6: green blossom 4
  O6: green copy facing O7
  U6: green lantern 2
  V6: green lantern 3
  K7: blue cat 2
  M7: green blossom 3
  N7: green cat 1
  O7: blue cat 4
  P7: green rice 2
  Q7: blue copy facing P7
  S7: blue blossom 3
  T7: blue cat 2
  U7: blue blossom 2
  K8: green cover over cat 1
  L8: blue boat 3
  Q8: blue lantern 3
  R8: green cat 2
  S8: blue lantern 2
  U8: green rice 3
  M9: blue boat 2
  N9: green boat 1
  S9: blue boat 1
  Q10: blue draw
hands:
  blue: [rice 3, lantern 4, rice 4, cat 1, cat 3]
  green: [blossom 2, boat 2, boat 3, draw, lantern 4]
piles:
  blue: []
  green: [rice 4, cat 4, cat 3]
collected:
  blue: {blossom: 2, lantern: 1, rice: 2}
  green: {blossom: 0, lantern: 4, rice: 1}
ties: [rice, blossom, blossom]
abilities: {blue: torii}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: hard
themes: [two-parks, fill-ties, forced-tie, tie-break, draw-plan]
solution:
  actions: [draw at P9]
  then:
    cat 3: [cat 3 at M8]
    cat 4: [cat 4 at M8]
    rice 4: [rice 4 at M8]
tries:
  - move: lantern 4 at M8
    reason: 'You take the blossom at L7 (10 to 5), and blue takes the rice at L7 (5 to 3). But the game goes on: all three types are still in the parks, and one tie space is still free.'
  - move: draw at P9, blossom 2 at M8
    reason: You take the blossom at L7 (12 to 5), blue takes the rice at L7 (5 to 3), and the lantern at P10 is tied (1 each). The game ends. You lead in lantern, and blue leads in blossom and rice, so blue wins by 2 points to 1.
  - move: draw at M8
    reason: 'Whatever the draw brings, nothing wins after draw at M8. Say that you draw the cat 3, and play cat 3 at P9. You take the blossom at L7 (11 to 5) and the lantern at P10 (3 to 1), and blue takes the rice at L7 (5 to 4). But the game goes on: all three types are still in the parks, and one tie space is still free.'
hints:
  - If the game ended now, blue would win. Look at the count in rice. A lantern token has to be tied.
  - The turn surrounds L7 and P10, and then the four tie spaces are full.
  - Place the draw tile before your other tiles, with an answer ready for every draw.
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
    L5: [blossom]
    V5: [lantern]
    N6: [lantern]
    P6: [blossom]
    T6: [blossom, rice]
    J7: [rice]
    L7: [blossom, lantern]
    R7: [lantern]
    V7: [lantern]
    N8: [rice]
    P8: [blossom, lantern, rice]
    T8: [rice]
    R9: [blossom]
    P10: [rice]
  tiles: {}
  hands:
    blue: [blossom 3, boat 1, move, lantern 2, draw]
    green: [rice 3, lantern 3, cat 1, blossom 4, cover]
  piles:
    blue: [cat 1, cat 2, cat 4, cover, rice 2, boat 3, blossom 2, boat 2, lantern 3, copy, blossom 4, cat 2, rice 3, lantern 4, rice 4, cat 1, cat 3]
    green: [move, boat 1, lantern 2, rice 2, cat 2, cat 1, copy, cat 2, blossom 3, blossom 2, boat 2, boat 3, draw, lantern 4, rice 4, cat 4, cat 3]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: torii, green: torii}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - blue: blossom 3 at H3, boat 1 at S9
    - green: rice 3 at U8
    - blue: move H3 to S7
    - green: lantern 3 at V6, cat 1 at K8
    - blue: lantern 2 at S8, draw at Q10, cat 1 at J4
    - green: blossom 4 at K5, cover at K8
    - blue: cat 2 at T7
    - green: move K5 to L6, boat 1 at N9
    - blue: cat 4 at O7, cover at J4
    - green: lantern 2 at U6
    - blue: rice 2 at I5, boat 3 at L8
    - green: rice 2 at P7
    - blue: blossom 2 at U7, boat 2 at M9
    - green: cat 2 at R8, cat 1 at N7
    - blue: lantern 3 at Q8
    - green: copy at O6 facing O7
    - blue: copy at Q7 facing P7
    - green: cat 2 at H4
    - blue: blossom 4 at K6
    - green: torii lantern L7 with rice P10, blossom 3 at M7
    - blue: cat 2 at K7
