game: hanami
format: 1
title: Four parks and two blossoms in south-east Nihon
id: hanami-v2-s1-0010
board: nihon
players: [blue, green]
to_move: blue
tokens:
  T6: [blossom, lantern]
  R7: [lantern]
  T8: [rice]
  R9: [blossom]
tiles:
  H3: blue draw
  H4: green cat 2
  J4: blue cover over cat 1
  I5: green cat 2
  K5: green move
  P5: blue boat 2
  K6: green cover over draw
  L6: green blossom 4
  O6: green cat 1
  R6: green boat 2
  U6: blue lantern 3
  V6: blue rice 4
  K7: blue cat 3
  M7: green rice 2
  N7: green lantern 3
  O7: blue blossom 4
  P7: blue lantern 4
  Q7: green lantern 2
  S7: blue blossom 2
  U7: blue cat 4
  J8: blue boat 3
  K8: green blossom 2
  M8: blue move
  O8: green rice 4
  Q8: green lantern 4
  S8: green cat 4
  U8: blue rice 2
  O9: green copy facing O8
  P9: blue cat 2
  Q9: blue cat 2
  S9: green boat 1
  Q10: green cat 3
hands:
  blue: [rice 3, blossom 3, cat 1, lantern 2, boat 1]
  green: [rice 3, blossom 3, cat 1, boat 3]
piles:
  blue: [copy]
  green: []
collected:
  blue: {blossom: 1, lantern: 1, rice: 4}
  green: {blossom: 3, lantern: 4, rice: 1}
ties: [rice, blossom]
abilities: {blue: green-tea, green: taiyaki}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: hard
themes: [green-tea, two-parks, empty-type, tie-break]
solution: green-tea V6 with U8, cat 1 at T7, blossom 3 at R8
idea: 'Swap your rice 4 in for your rice 2 to tie the last rice: the blossoms run out, and the game ends with you ahead on the tie-break.'
explanation:
  - If the game ended now, green would win, with the lead in blossoms and lanterns. It ends once the last blossom tokens, at T6 and R9, are gone.
  - Green tea brings your rice 4 to U8, and your rice 2 to V6. The cat 1 at T7 fills the last gap at T6 and T8, and adds 1 at each. The blossom 3 at R8 fills the last gap at R9, and adds 3 there. Without the green tea, green would take the rice at T8, 5 to 3.
  - You take the blossom tokens at T6 and R9, so green gets no point for blossoms, as the lead is shared at 3 tokens. You take the lantern at T6, 8 to 0, and you need it for the tie-break. The rice at T8 is tied, 5 all. Had green taken it, you would not win the tie-break. At the end you lead in rice, and green leads in lanterns. With the points level, you win the tie-break on other tokens, 5 to 4.
figures:
  header: [Token, Before, After, Goes to]
  rows:
    - [blossom at T6, you 6, you 7, you]
    - [lantern at T6, you 7, you 8, you]
    - [lantern at R7, 'you 0, green 12', 'you 0, green 12', green]
    - [rice at T8, 'you 2, green 5', 'you 5, green 5', tied]
    - [blossom at R9, 'you 2, green 4', 'you 5, green 4', you]
tries:
  - move: cat 1 at T7, blossom 3 at R8
    reason: Green takes the rice at T8, 5 to 3. Clearing the blossoms ends the game, and green wins the second tie-break, on all tokens, 10 to 9.
  - move: rice 3 at T7, boat 1 at U9
    reason: The blossom at R9 stays in its park, so green still leads in blossoms. Clearing the rice ends the game, and green wins by 2 points to 1.
  - move: green-tea V6 with U8, cat 1 at T7, lantern 2 at R8
    reason: Green takes the blossom at R9, 4 to 2, so green still leads in blossoms. Clearing the blossoms ends the game, and green wins by 2 points to 1.
hints:
  - Look at the race for blossoms. Then ask which type could run out.
  - 'Take the blossom tokens at T6 and R9: the blossoms run out, and the game ends with green''s blossom lead gone.'
  - Begin with your ability. Green tea brings your rice 4 to U8, and your rice 2 to V6.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green]
  to_move: green
  tokens:
    G4: [blossom]
    I4: [rice]
    J5: [blossom]
    L5: [lantern]
    V5: [blossom]
    N6: [lantern]
    P6: [rice]
    T6: [blossom, lantern]
    J7: [rice]
    L7: [blossom, rice]
    R7: [lantern]
    V7: [rice]
    N8: [lantern]
    P8: [blossom, lantern, rice]
    T8: [rice]
    R9: [blossom]
    P10: [lantern]
  tiles: {}
  hands:
    blue: [lantern 4, move, cat 2, cat 2, rice 4]
    green: [cat 4, draw, move, cover, blossom 2]
  piles:
    blue: [cat 1, blossom 4, cover, blossom 2, cat 4, boat 3, draw, cat 3, rice 2, lantern 3, boat 2, rice 3, blossom 3, cat 1, lantern 2, boat 1, copy]
    green: [boat 1, rice 2, blossom 4, cat 3, cat 1, cat 2, cat 2, lantern 4, lantern 3, boat 2, copy, rice 4, lantern 2, rice 3, blossom 3, cat 1, boat 3]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: green-tea, green: taiyaki}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - green: cat 4 at K5, draw at K6
    - blue: lantern 4 at M8
    - green: move K5 to S8, cover at K6
    - blue: move M8 to P7
    - green: blossom 2 at K8, boat 1 at S9
    - blue: cat 2 at Q9
    - green: rice 2 at M7
    - blue: cat 2 at P9
    - green: blossom 4 at L6
    - blue: rice 4 at V6, cat 1 at J4
    - green: cat 3 at Q10, cat 1 at O6
    - blue: blossom 4 at O7, cover at J4
    - green: cat 2 at I5
    - blue: blossom 2 at S7
    - green: cat 2 at H4
    - blue: cat 4 at U7, boat 3 at J8, draw at H3
    - green: lantern 4 at Q8
    - blue: cat 3 at K7
    - green: lantern 3 at N7, boat 2 at R6
    - blue: rice 2 at U8
    - green: copy at O9 facing O8
    - blue: lantern 3 at U6
    - green: rice 4 at O8
    - blue: boat 2 at P5
    - green: lantern 2 at Q7
