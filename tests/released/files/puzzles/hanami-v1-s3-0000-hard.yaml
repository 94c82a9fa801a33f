game: hanami
format: 1
title: Dawn by the river
id: hanami-v1-s3-0000-hard
board: nihon
players: [blue, green]
to_move: blue
tokens:
  N8: [lantern]
  P8: [blossom, lantern, rice]
  P10: [blossom]
tiles:
  H3: green move
  H4: green cat 1
  J4: blue lantern 2
  I5: green lantern 3
  K5: green copy facing K6
  T5: blue boat 3
  K6: blue lantern 3
  L6: blue move
  O6: blue blossom 4
  U6: green cat 1
  V6: green cover over draw
  K7: blue cat 3
  M7: blue copy facing N7
  N7: green cat 2
  O7: blue lantern 4
  P7: green lantern 4
  Q7: blue cat 4
  S7: green blossom 3
  T7: blue draw
  U7: blue rice 2
  K8: blue cat 2
  M8: blue cat 1
  Q8: green rice 2
  R8: blue blossom 3
  S8: blue rice 4
  U8: green blossom 2
  M9: green boat 2
  O9: green cat 3
  Q9: green blossom 4
  Q10: green cat 2
  P11: blue boat 1
hands:
  blue: [blossom 2, boat 2, cat 2, cover, rice 3]
  green: [boat 3, rice 4, lantern 2, boat 1, cat 4]
piles:
  blue: [cat 1]
  green: [rice 3]
collected:
  blue: {blossom: 2, lantern: 3, rice: 1}
  green: {blossom: 1, lantern: 2, rice: 4}
ties: [blossom, blossom, rice]
abilities: {}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: hard
themes: [cover, boats, fill-ties, forced-tie]
solution: cat 2 at O8, boat 2 at N9, cover at M8
tries:
  - move: blossom 2 at P9
    reason: 'You take the blossom at P10 (3 to 2). But the game goes on: all three types are still in the parks, and one tie space is still free.'
hints:
  - You are ahead already. How can the game end without costing you the lead? A lantern token has to be tied.
  - The turn surrounds N8, and then the four tie spaces are full.
  - It takes the cover tile and two other tiles.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green]
  to_move: blue
  tokens:
    G4: [rice]
    I4: [rice]
    J5: [lantern]
    L5: [lantern]
    V5: [blossom]
    N6: [rice]
    P6: [lantern]
    T6: [blossom, lantern]
    J7: [blossom]
    L7: [blossom, lantern]
    R7: [rice]
    V7: [rice]
    N8: [lantern]
    P8: [blossom, lantern, rice]
    T8: [rice]
    R9: [blossom]
    P10: [blossom]
  tiles: {}
  hands:
    blue: [lantern 2, cat 3, boat 3, draw, move]
    green: [rice 2, draw, move, blossom 2, cover]
  piles:
    blue: [boat 1, rice 2, rice 4, lantern 4, lantern 3, cat 1, blossom 3, copy, cat 4, blossom 4, cat 2, blossom 2, boat 2, cat 2, cover, rice 3, cat 1]
    green: [copy, blossom 4, lantern 4, cat 1, cat 2, lantern 3, cat 1, blossom 3, cat 3, cat 2, boat 2, boat 3, rice 4, lantern 2, boat 1, cat 4, rice 3]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: torii, green: torii}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - blue: lantern 2 at J4
    - green: rice 2 at H3, draw at V6
    - blue: cat 3 at L6, boat 3 at T5, draw at T7
    - green: move H3 to Q8
    - blue: move L6 to K7, boat 1 at P11
    - green: blossom 2 at U8, cover at V6
    - blue: torii blossom V5 with rice T8, rice 2 at U7
    - green: copy at K5 facing K6
    - blue: rice 4 at S8
    - green: blossom 4 at Q9
    - blue: lantern 4 at O7
    - green: torii lantern L5 with blossom R9, lantern 4 at P7, cat 1 at H4
    - blue: lantern 3 at K6, cat 1 at M8
    - green: cat 2 at Q10
    - blue: blossom 3 at R8
    - green: lantern 3 at I5, cat 1 at U6
    - blue: copy at M7 facing N7
    - green: blossom 3 at S7
    - blue: cat 4 at Q7
    - green: cat 3 at O9
    - blue: blossom 4 at O6
    - green: cat 2 at N7
    - blue: cat 2 at K8
    - green: boat 2 at M9
