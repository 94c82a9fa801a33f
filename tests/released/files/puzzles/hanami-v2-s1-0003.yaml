game: hanami
format: 1
title: One tie and two lanterns in south-west Tokyo
id: hanami-v2-s1-0003
board: tokyo
players: [blue, green]
to_move: green
tokens:
  L6: [blossom, lantern, rice]
  J7: [blossom]
  L8: [lantern]
tiles:
  K3: blue rice 2
  I4: blue lantern 2
  J4: blue lantern 4
  K4: blue rice 3
  M4: blue copy facing N4
  N4: blue blossom 2
  Q4: blue cat 2
  R4: blue draw
  H5: blue rice 4
  L5: blue lantern 3
  O5: green lantern 4
  Q5: green rice 2
  S5: green cat 4
  T5: green move
  I6: green cat 3
  M6: green cat 1
  N6: blue blossom 4
  R6: green lantern 3
  S6: green blossom 2
  I7: blue cat 1
  K7: green blossom 4
  L7: green rice 3
  M7: blue cat 4
  O7: blue move
  S7: green blossom 3
  M8: green cat 2
  N8: blue boat 3
  Q8: green lantern 2
  R8: green rice 4
  L9: green boat 1
  O9: green draw
  P9: blue blossom 3
  Q9: blue cat 2
hands:
  blue: [cat 1, cat 3, boat 2, cover, boat 1]
  green: [copy, cat 1, cat 2, cover, boat 2]
piles:
  blue: []
  green: [boat 3]
collected:
  blue: {blossom: 3, lantern: 2, rice: 4}
  green: {blossom: 1, lantern: 3, rice: 2}
ties: [blossom]
abilities: {blue: dango, green: taiyaki}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: expert
themes: [copy, late-copy, cover, two-parks, empty-type, forced-tie, tie-break]
solution: copy at K6 facing K7, cat 1 at I8, cover at K7
idea: 'Copy the cover tile that you play this turn to take the blossom at L6, and take the blossom at J7: the game ends with you ahead.'
explanation:
  - If the game ended now, blue would win, with the lead in blossoms and rice. It ends once the last blossom tokens, at L6 and J7, are gone.
  - The cat 1 at I8 fills the last gap at J7. The cover goes on your blossom 4 at K7, and counts 3 for every type in its place. The copy at K6 faces your cover tile at K7, and gives you 3 for every type. That also fills the last gap at L6. Without the cover tile, the rice at L6 would be tied, 4 all.
  - You take the blossom tokens at L6 and J7, so blue gets no point for blossoms, as the lead is shared at 3 tokens. You take the rice at L6, 10 to 4, and you need it for the tie-break. The lantern at L6 is tied, 7 all. Had blue taken it, you would not lead in lanterns. At the end you lead in lanterns, and blue leads in rice. With the points level, you win the tie-break on other tokens, 6 to 5.
figures:
  header: [Token, Before, After, Goes to]
  rows:
    - [blossom at L6, 'you 5, blue 4', 'you 7, blue 4', you]
    - [lantern at L6, 'you 1, blue 7', 'you 7, blue 7', tied]
    - [rice at L6, 'you 4, blue 4', 'you 10, blue 4', you]
    - [blossom at J7, 'you 4, blue 1', 'you 4, blue 1', you]
tries:
  - move: copy at K6 facing K7, cat 1 at I8, cover at M6
    reason: Blue takes the lantern at L6, 7 to 3, so nobody leads in lanterns. Clearing the blossoms ends the game, and blue wins by 1 point to 0.
  - move: copy at K6 facing K7, cover at K7
    reason: The blossom at J7 stays in its park, so blue still leads in blossoms. Clearing the rice ends the game, and blue wins by 2 points to 1.
  - move: copy at K6 facing L5, cat 1 at I8, cover at K7
    reason: The blossom at L6 is tied, 4 all, so blue still leads in blossoms. Clearing the blossoms ends the game, and blue wins by 2 points to 1.
hints:
  - Look at the race for blossoms. Then ask which type could run out.
  - 'Take the blossom tokens at L6 and J7: the blossoms run out, and the game ends with blue''s blossom lead gone.'
  - Begin with the copy tile at K6, facing K7.
proof_game:
  game: hanami
  format: 1
  board: tokyo
  players: [blue, green]
  to_move: blue
  tokens:
    J3: [blossom, rice]
    L3: [rice]
    N3: [blossom]
    P4: [lantern]
    T4: [rice]
    I5: [lantern]
    N5: [blossom]
    R5: [lantern, rice]
    H6: [rice]
    L6: [blossom, lantern, rice]
    T6: [blossom]
    J7: [blossom]
    N7: [blossom]
    R7: [lantern]
    L8: [lantern]
    P8: [rice]
    R9: [lantern]
  tiles: {}
  hands:
    blue: [rice 2, draw, move, blossom 3, blossom 4]
    green: [cat 4, boat 1, move, draw, blossom 2]
  piles:
    blue: [cat 1, cat 2, rice 3, rice 4, boat 3, cat 4, cat 2, blossom 2, copy, lantern 2, lantern 4, lantern 3, cat 1, cat 3, boat 2, cover, boat 1]
    green: [blossom 3, rice 4, lantern 2, blossom 4, lantern 3, rice 2, cat 2, cat 1, rice 3, lantern 4, cat 3, copy, cat 1, cat 2, cover, boat 2, boat 3]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: dango, green: taiyaki}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - blue: rice 2 at O7, draw at R4
    - green: cat 4 at T5, boat 1 at L9
    - blue: move O7 to K3
    - green: move T5 to S5, draw at O9
    - blue: blossom 3 at P9
    - green: blossom 2 at S6
    - blue: blossom 4 at N6, cat 1 at I7
    - green: blossom 3 at S7
    - blue: cat 2 at Q9
    - green: rice 4 at R8
    - blue: rice 3 at K4
    - green: lantern 2 at Q8
    - blue: rice 4 at H5, boat 3 at N8
    - green: blossom 4 at K7
    - blue: cat 4 at M7
    - green: lantern 3 at R6
    - blue: cat 2 at Q4
    - green: rice 2 at Q5
    - blue: blossom 2 at N4
    - green: cat 2 at M8, cat 1 at M6
    - blue: copy at M4 facing N4
    - green: rice 3 at L7
    - blue: lantern 2 at I4
    - green: lantern 4 at O5
    - blue: lantern 4 at J4
    - green: cat 3 at I6
    - blue: lantern 3 at L5
