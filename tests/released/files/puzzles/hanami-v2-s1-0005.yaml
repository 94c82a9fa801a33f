game: hanami
format: 1
title: Blue's cats and four lanterns in north-west Nihon
id: hanami-v2-s1-0005
board: nihon
players: [blue, green]
to_move: green
tokens:
  G4: [lantern]
  I4: [blossom]
  J5: [lantern]
  L5: [rice]
  J7: [lantern]
  L7: [blossom, lantern]
tiles:
  H3: blue blossom 2
  J4: blue blossom 3
  I5: green cat 2
  I6: blue boat 2
  J6: blue boat 3
  K6: blue rice 3
  L6: blue cat 2
  O6: blue cat 1
  U6: blue move
  V6: green lantern 3
  K7: blue lantern 4
  M7: blue cat 3
  N7: green cover over cat 1
  O7: green move
  P7: blue lantern 3
  Q7: blue cat 1
  S7: green cat 1
  T7: blue blossom 4
  U7: green rice 2
  M8: blue cat 4
  O8: blue lantern 2
  Q8: green blossom 3
  R8: green lantern 4
  S8: blue copy facing R8
  U8: green rice 3
  O9: green blossom 2
  P9: green copy facing Q10
  Q9: green blossom 4
  Q10: green cat 2
  P11: green boat 3
hands:
  blue: [draw, cat 2, rice 4, boat 1, cover]
  green: [rice 4, boat 1, lantern 2, boat 2, draw]
piles:
  blue: [rice 2]
  green: [cat 3, cat 4]
collected:
  blue: {blossom: 4, lantern: 1, rice: 1}
  green: {blossom: 1, lantern: 1, rice: 4}
ties: [rice, lantern]
abilities: {blue: rainy-day, green: dango}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: hard
themes: [empty-type, draw-plan]
solution:
  actions: [draw at H4]
  then:
    cat 3: [cat 3 at K5]
    cat 4: [cat 4 at K5]
idea: 'Your hand alone cannot win, so draw first, and only then choose how to finish: every tile in the pile has its own win.'
explanation:
  - If the game ended now, you and blue would share the victory. It ends once the last rice, at L5, is gone. Your hand alone cannot win, so you must draw.
  - The draw tile at H4 fills the last gap at G4, and adds 1 at G4 and I4. Suppose that you draw the cat 3. The cat 3 at K5 fills the last gap at J5 and L5, and adds 3 at each.
  - You take the lantern at G4, 1 to 0, and so lead in lanterns, by 2 tokens to 1. The lantern at J5 is tied, 5 all. Had blue taken it, you would not lead in lanterns. Blue takes the rice at L5, 5 to 3, and no rice is left. You can spare it. At the end you lead in lanterns and rice, and blue leads in blossoms, so you win by 2 points to 1.
  - If you draw the cat 4, play cat 4 at K5.
figures:
  header: [Token, Before, 'After, with the cat 3', Goes to]
  rows:
    - [lantern at G4, you 0, you 1, you]
    - [blossom at I4, 'you 2, blue 5', 'you 3, blue 5', blue]
    - [lantern at J5, 'you 2, blue 5', 'you 5, blue 5', tied]
    - [rice at L5, 'you 0, blue 5', 'you 3, blue 5', blue]
tries:
  - move: draw at H4, rice 4 at K5
    reason: Blue takes the lantern at J5, 5 to 2, so nobody leads in lanterns. Letting blue have the last rice ends the game, and blue wins the tie-break on other tokens, 4 to 3.
  - move: rice 4 at H4, boat 1 at I3, boat 2 at J3
    reason: The lantern at G4 is tied, with no strength there, so nobody leads in lanterns. Tying the lantern at G4 and the blossom at I4 ends the game, and you and blue only share the victory, level on both tie-breaks.
  - move: draw at K5
    reason: Whatever the draw brings, nothing wins. Say that you draw the cat 3, and play cat 3 at H4. Blue takes the lantern at J5, 5 to 3, so nobody leads in lanterns. Letting blue have the last rice ends the game, and blue wins the tie-break on other tokens, 4 to 3.
hints:
  - Look at the race for lanterns. Then ask which type could run out.
  - 'Your hand alone cannot win, so draw first, and only then choose how to finish: every tile in the pile has its own win.'
  - Begin with the draw tile at H4.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green]
  to_move: blue
  tokens:
    G4: [lantern]
    I4: [blossom]
    J5: [lantern]
    L5: [rice]
    V5: [rice]
    N6: [blossom]
    P6: [blossom]
    T6: [blossom, rice]
    J7: [lantern]
    L7: [blossom, lantern]
    R7: [lantern]
    V7: [rice]
    N8: [rice]
    P8: [blossom, lantern, rice]
    T8: [blossom]
    R9: [lantern]
    P10: [rice]
  tiles: {}
  hands:
    blue: [lantern 2, move, lantern 3, cat 3, cat 1]
    green: [rice 3, cat 1, move, blossom 4, cover]
  piles:
    blue: [copy, lantern 4, cat 4, cat 1, blossom 4, boat 3, rice 3, boat 2, cat 2, blossom 2, blossom 3, draw, cat 2, rice 4, boat 1, cover, rice 2]
    green: [boat 3, blossom 2, lantern 4, blossom 3, lantern 3, cat 2, cat 1, rice 2, copy, cat 2, rice 4, boat 1, lantern 2, boat 2, draw, cat 3, cat 4]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: rainy-day, green: dango}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - blue: lantern 2 at U6
    - green: rice 3 at O7, cat 1 at N7
    - blue: move U6 to O8
    - green: move O7 to U8
    - blue: lantern 3 at P7
    - green: blossom 4 at Q9, cover at N7, boat 3 at P11
    - blue: cat 3 at M7, cat 1 at Q7
    - green: blossom 2 at O9
    - blue: copy at S8 facing R8
    - green: lantern 4 at R8
    - blue: lantern 4 at K7
    - green: blossom 3 at Q8
    - blue: cat 4 at M8, cat 1 at O6
    - green: lantern 3 at V6
    - blue: blossom 4 at T7, boat 3 at J6
    - green: cat 2 at Q10, cat 1 at S7
    - blue: rice 3 at K6, boat 2 at I6
    - green: rice 2 at U7
    - blue: cat 2 at L6
    - green: copy at P9 facing Q10
    - blue: blossom 2 at H3
    - green: cat 2 at I5
    - blue: blossom 3 at J4
