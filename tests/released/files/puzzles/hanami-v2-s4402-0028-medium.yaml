game: hanami
format: 1
title: The last rice ball and green's boats in west Tokyo
id: hanami-v2-s4402-0028-medium
board: tokyo
players: [blue, green]
to_move: blue
tokens:
  I5: [lantern]
  H6: [blossom]
  L6: [blossom, lantern, rice]
  J7: [lantern]
tiles:
  K3: green blossom 3
  Q3: blue boat 1
  I4: green lantern 2
  J4: green move
  K4: green rice 4
  M4: blue rice 3
  N4: blue rice 2
  Q4: green cover over cat 1
  R4: blue lantern 3
  H5: green cat 4
  L5: green cat 2
  O5: green lantern 3
  Q5: blue rice 4
  S5: green draw
  T5: blue copy facing S6
  M6: green lantern 4
  N6: green cat 3
  R6: blue cat 3
  S6: green cat 1
  H7: green boat 2
  I7: green cat 2
  K7: blue lantern 2
  L7: green rice 3
  M7: blue blossom 3
  O7: green blossom 4
  S7: green blossom 2
  J8: green boat 1
  K8: green boat 3
  M8: green rice 2
  Q8: blue lantern 4
  R8: blue draw
  M9: blue cover over cat 1
  O9: blue move
  P9: blue blossom 4
  Q9: blue cat 4
  S10: blue boat 2
hands:
  blue: [blossom 2, cat 1, cat 2, boat 3, cat 2]
  green: [copy]
piles:
  blue: []
  green: []
collected:
  blue: {blossom: 2, lantern: 2, rice: 1}
  green: {blossom: 2, lantern: 1, rice: 4}
ties: [lantern, rice, blossom]
abilities: {blue: rainy-day, green: akkorokamui}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: medium
themes: [boats, two-parks, empty-type, gift]
solution: cat 1 at K6, cat 2 at I8, boat 3 at J6
idea: 'Add the boat 3 from the water to take the lantern at J7: the rice runs out, and the game ends with you ahead in lanterns.'
explanation:
  - If the game ended now, green would win, on a tie-break. It ends once the last rice, at L6, is gone.
  - The cat 1 at K6 fills the last gap at L6. The cat 2 at I8 fills the last gap at J7, and adds 2 there. The boat 3 at J6 adds 3 at J7. Without the boat 3, green would take the lantern at J7, 6 to 4.
  - You take the blossom at L6, 4 to 2, and so lead in blossoms, by 3 tokens to 2. You take the lantern at J7, 7 to 6, and so lead in lanterns, by 3 tokens to 2. Green takes the rice at L6, 5 to 1, and no rice is left. You can spare it. At the end you lead in blossoms and lanterns, and green leads in rice, so you win by 2 points to 1.
figures:
  header: [Token, Before, After, Goes to]
  rows:
    - [blossom at L6, 'you 3, green 2', 'you 4, green 2', you]
    - [lantern at L6, 'you 2, green 6', 'you 3, green 6', green]
    - [rice at L6, 'you 0, green 5', 'you 1, green 5', green]
    - [lantern at J7, 'you 2, green 6', 'you 7, green 6', you]
tries:
  - move: cat 1 at I8, cat 2 at K6, boat 3 at J6
    reason: The lantern at J7 is tied, 6 all, and green takes the lantern at L6, so nobody leads in lanterns. Letting green have the last rice ends the game, and green wins the tie-break on other tokens, 4 to 3.
  - move: cat 1 at I8, boat 3 at J6
    reason: The blossom at L6 stays in its park, so nobody leads in blossoms. Tying the lantern at J7 ends the game, and green wins the second tie-break, on all tokens, 7 to 5.
  - move: cat 2 at K6
    reason: The lantern at J7 stays in its park, and green takes the lantern at L6, so nobody leads in lanterns. Letting green have the last rice ends the game, and green wins the tie-break on other tokens, 4 to 3.
hints:
  - Look at the race for blossoms. Then ask which type could run out.
  - 'Add the boat 3 from the water to take the lantern at J7: the rice runs out, and the game ends with you ahead in lanterns.'
  - Begin with the cat 1 at K6.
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
    P4: [lantern]
    T4: [lantern]
    I5: [lantern]
    N5: [rice]
    R5: [blossom, lantern]
    H6: [blossom]
    L6: [blossom, lantern, rice]
    T6: [rice]
    J7: [lantern]
    N7: [blossom]
    R7: [lantern]
    L8: [rice]
    P8: [blossom]
    R9: [rice]
  tiles: {}
  hands:
    blue: [blossom 3, move, cat 1, lantern 3, cover]
    green: [blossom 2, cat 1, cat 3, cover, lantern 3]
  piles:
    blue: [lantern 4, rice 4, cat 3, blossom 4, cat 4, boat 1, boat 2, copy, rice 2, rice 3, lantern 2, draw, blossom 2, cat 1, cat 2, boat 3, cat 2]
    green: [cat 1, draw, rice 2, blossom 3, cat 2, boat 1, blossom 4, boat 3, rice 3, boat 2, lantern 4, cat 2, cat 4, rice 4, move, lantern 2, copy]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: rainy-day, green: akkorokamui}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - green: blossom 2 at S7, cat 1 at Q4
    - blue: blossom 3 at O9
    - green: cat 3 at N6, cover at Q4
    - blue: move O9 to M7, cat 1 at M9
    - green: lantern 3 at O5, cat 1 at S6, draw at S5
    - blue: lantern 3 at R4, cover at M9
    - green: rice 2 at M8
    - blue: lantern 4 at Q8
    - green: blossom 3 at K3
    - blue: rice 4 at Q5
    - green: cat 2 at L5, boat 1 at J8
    - blue: cat 3 at R6
    - green: blossom 4 at O7, boat 3 at K8
    - blue: blossom 4 at P9
    - green: rice 3 at L7, boat 2 at H7
    - blue: cat 4 at Q9, boat 1 at Q3, boat 2 at S10
    - green: lantern 4 at M6
    - blue: copy at T5 facing S6
    - green: cat 2 at I7
    - blue: rice 2 at N4
    - green: cat 4 at H5
    - blue: rice 3 at M4
    - green: rice 4 at J4
    - blue: lantern 2 at K7
    - green: move J4 to K4
    - blue: draw at R8
    - green: lantern 2 at I4
