game: hanami
format: 1
title: The last blossom and five parks in west Tokyo
id: hanami-v2-s4402-0030-hard
board: tokyo
players: [blue, green]
to_move: blue
tokens:
  J3: [lantern, rice]
  I5: [rice]
  H6: [lantern]
  L6: [blossom, lantern, rice]
  J7: [lantern]
tiles:
  K3: blue lantern 2
  J4: blue lantern 4
  K4: green lantern 3
  M4: blue blossom 4
  N4: green blossom 2
  Q4: green rice 2
  R4: blue cat 1
  J5: green boat 1
  L5: green rice 3
  O5: blue draw
  Q5: green move
  S5: green blossom 3
  T5: green cat 2
  I6: green cat 2
  M6: green copy facing N6
  N6: green rice 4
  R6: green draw
  S6: blue blossom 3
  H7: green boat 3
  K7: green cat 4
  L7: blue lantern 3
  M7: green cover over cat 1
  O7: green lantern 2
  S7: blue blossom 2
  I8: blue cat 3
  M8: green lantern 4
  Q8: green blossom 4
  R8: blue rice 3
  M9: blue cat 4
  O9: blue rice 2
  P9: blue rice 4
  Q9: blue cat 2
  S9: blue boat 2
hands:
  blue: [boat 3, cat 2, move, copy, cat 1]
  green: [boat 2, cat 1, cat 3]
piles:
  blue: [cover, boat 1]
  green: []
collected:
  blue: {blossom: 1, lantern: 3, rice: 0}
  green: {blossom: 4, lantern: 0, rice: 2}
ties: [blossom, rice, rice]
abilities: {blue: akkorokamui, green: bicycle}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: hard
themes: [move, boats, two-parks, fill-ties, forced-tie, tie-break]
solution: move J4 to H5, cat 1 at I4, boat 3 at H4
idea: 'Move your lantern 4 away to tie the lantern at J3: that fourth tie ends the game with you ahead on the tie-break.'
explanation:
  - If the game ended now, green would win, with the lead in blossoms and rice. One more tie will end it.
  - The move tile sends your lantern 4 from J4 to H5, and takes its place. That also fills a gap at I5. The cat 1 at I4 fills the last gap at J3 and I5, and adds 1 at each. The boat 3 at H4 adds 3 at I5. Without the boat 3, green would take the rice at I5, 3 to 1.
  - You take the rice tokens at J3 and I5, so green gets no point for rice, as the lead is shared at 2 tokens. The lantern at J3 is tied, 3 all, which ends the game. At the end you lead in lanterns, and green leads in blossoms. With the points level, you win the tie-break on other tokens, 3 to 2.
figures:
  header: [Token, Before, After, Goes to]
  rows:
    - [lantern at J3, 'you 6, green 3', 'you 3, green 3', tied]
    - [rice at J3, you 0, you 1, you]
    - [rice at I5, 'you 0, green 3', 'you 4, green 3', you]
tries:
  - move: move J4 to H5, cat 1 at I4
    reason: Green takes the rice at I5, 3 to 1, so green still leads in rice. Tying the lantern at J3 ends the game, and green wins by 2 points to 1.
  - move: move J4 to I4
    reason: The rice at J3 is tied, with no strength there, so green still leads in rice. That tie ends the game, and green wins by 2 points to 1.
  - move: copy at K6 facing K7
    reason: Letting green have the last blossom ends the game, but green still leads in rice, so green wins by 2 points to 1.
hints:
  - Look at the race for rice. Then ask where you could make the strengths equal.
  - 'Take the rice tokens at J3 and I5: tying the lantern at J3 ends the game with green''s rice lead gone.'
  - Begin with the move tile, from J4 to H5.
proof_game:
  game: hanami
  format: 1
  board: tokyo
  players: [blue, green]
  to_move: green
  tokens:
    J3: [lantern, rice]
    L3: [rice]
    N3: [blossom]
    P4: [lantern]
    T4: [blossom]
    I5: [rice]
    N5: [rice]
    R5: [blossom, rice]
    H6: [lantern]
    L6: [blossom, lantern, rice]
    T6: [rice]
    J7: [lantern]
    N7: [blossom]
    R7: [blossom]
    L8: [lantern]
    P8: [blossom]
    R9: [lantern]
  tiles: {}
  hands:
    blue: [rice 4, blossom 3, cat 4, draw, lantern 3]
    green: [lantern 4, cat 1, move, cover, rice 2]
  piles:
    blue: [blossom 2, cat 1, cat 3, blossom 4, rice 3, rice 2, lantern 4, lantern 2, boat 2, cat 2, boat 3, cat 2, move, copy, cat 1, cover, boat 1]
    green: [blossom 4, blossom 3, lantern 2, cat 2, rice 4, boat 3, cat 4, rice 3, cat 2, draw, blossom 2, boat 1, lantern 3, copy, boat 2, cat 1, cat 3]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: akkorokamui, green: bicycle}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - green: lantern 4 at Q5, cat 1 at M7
    - blue: rice 4 at P9
    - green: move Q5 to M8, cover at M7
    - blue: blossom 3 at S6
    - green: rice 2 at Q4
    - blue: cat 4 at M9, draw at O5
    - green: blossom 4 at Q8
    - blue: lantern 3 at L7
    - green: blossom 3 at S5
    - blue: blossom 2 at S7, cat 1 at R4
    - green: lantern 2 at O7
    - blue: cat 3 at I8
    - green: cat 2 at T5
    - blue: blossom 4 at M4
    - green: rice 4 at N6, boat 3 at H7
    - blue: rice 3 at R8
    - green: cat 4 at K7
    - blue: rice 2 at O9
    - green: rice 3 at L5
    - blue: lantern 4 at J4
    - green: cat 2 at I6, draw at R6
    - blue: lantern 2 at K3
    - green: blossom 2 at N4, boat 1 at J5
    - blue: boat 2 at S9
    - green: lantern 3 at K4
    - blue: cat 2 at Q9
    - green: copy at M6 facing N6
