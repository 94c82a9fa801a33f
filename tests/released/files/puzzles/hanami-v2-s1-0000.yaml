game: hanami
format: 1
title: Three ties and two rice balls in central Nihon
id: hanami-v2-s1-0000
board: nihon
players: [blue, green]
to_move: green
tokens:
  N6: [rice]
  P6: [blossom]
  L7: [lantern, rice]
  N8: [lantern]
tiles:
  H3: blue cat 2
  I3: green boat 2
  H4: blue rice 3
  J4: green draw
  I5: green copy facing H4
  K5: blue cover over draw
  N5: blue boat 2
  P5: blue boat 3
  K6: blue lantern 3
  L6: blue cat 1
  O6: green rice 4
  Q6: green boat 1
  U6: green blossom 4
  V6: blue lantern 4
  K7: blue copy facing K6
  N7: blue cat 3
  P7: green cat 1
  Q7: blue cat 4
  S7: green lantern 4
  T7: green move
  U7: green blossom 2
  K8: green cat 2
  O8: green lantern 3
  Q8: blue cat 2
  R8: green cover over cat 1
  S8: green rice 2
  U8: blue blossom 3
  M9: blue boat 1
  O9: blue lantern 2
  P9: green blossom 3
  Q9: blue blossom 2
  Q10: blue move
hands:
  blue: [blossom 4, cat 1, rice 2, rice 4]
  green: [cat 2, lantern 2, cat 4, rice 3, boat 3]
piles:
  blue: []
  green: [cat 3]
collected:
  blue: {blossom: 2, lantern: 3, rice: 1}
  green: {blossom: 3, lantern: 1, rice: 3}
ties: [rice, blossom, lantern]
abilities: {}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: easy
themes: [boats, fill-ties]
solution: rice 3 at M8, boat 3 at N9
idea: 'Add the boat 3 from the water to tie the lantern at N8: that fourth tie ends the game while you lead.'
explanation:
  - If the game ended now, you would win, with the lead in blossoms and rice. One more tie will end it.
  - The rice 3 at M8 fills the last gap at N8, and adds nothing for the lantern at N8. The boat 3 at N9 adds 3 at N8. Without the boat 3, blue would take the lantern at N8, 6 to 3.
  - The lantern at N8 is tied, 6 all, which ends the game. At the end you lead in blossoms and rice, and blue leads in lanterns, so you win by 2 points to 1.
figures:
  header: [Token, Before, After, Goes to]
  rows:
    - [lantern at N8, 'you 3, blue 6', 'you 6, blue 6', tied]
tries:
  - move: cat 4 at O7
    reason: Blue takes the blossom at P6, 7 to 6, so nobody leads in blossoms. Letting blue have the last blossom ends the game, and you and blue only share the victory, level on both tie-breaks.
  - move: cat 4 at M8
    reason: You take the lantern at N8, 7 to 6. With no tie there, the game goes on.
hints:
  - Score the game as it stands, and see what you can afford to lose. Then ask where you could make the strengths equal.
  - 'Add the boat 3 from the water to tie the lantern at N8: that fourth tie ends the game while you lead.'
  - Begin with the rice 3 at M8.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green]
  to_move: blue
  tokens:
    G4: [blossom]
    I4: [blossom]
    J5: [blossom]
    L5: [rice]
    V5: [lantern]
    N6: [lantern]
    P6: [lantern]
    T6: [blossom, rice]
    J7: [rice]
    L7: [lantern, rice]
    R7: [lantern]
    V7: [lantern]
    N8: [blossom]
    P8: [blossom, lantern, rice]
    T8: [rice]
    R9: [rice]
    P10: [blossom]
  tiles: {}
  hands:
    blue: [lantern 4, draw, cat 2, cover, move]
    green: [blossom 2, move, lantern 4, draw, cat 1]
  piles:
    blue: [boat 3, rice 3, blossom 2, boat 2, lantern 2, cat 2, blossom 3, boat 1, lantern 3, copy, cat 4, cat 1, cat 3, blossom 4, cat 1, rice 2, rice 4]
    green: [cat 2, cover, blossom 4, rice 2, boat 2, blossom 3, copy, cat 1, rice 4, lantern 3, boat 1, cat 2, lantern 2, cat 4, rice 3, boat 3, cat 3]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: torii, green: torii}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - blue: lantern 4 at V6, draw at K5
    - green: blossom 2 at T7
    - blue: cat 2 at Q10, cover at K5
    - green: move T7 to U7
    - blue: move Q10 to Q8, boat 3 at P5
    - green: lantern 4 at S7, draw at J4, cat 1 at R8
    - blue: rice 3 at H4
    - green: cat 2 at K8, cover at R8
    - blue: blossom 2 at Q9, boat 2 at N5
    - green: blossom 4 at U6
    - blue: lantern 2 at O9
    - green: rice 2 at S8, boat 2 at I3
    - blue: cat 2 at H3
    - green: blossom 3 at P9
    - blue: torii rice L5 with lantern N6, blossom 3 at U8, boat 1 at M9
    - green: copy at I5 facing H4, cat 1 at P7
    - blue: lantern 3 at K6
    - green: rice 4 at O6
    - blue: copy at K7 facing K6
    - green: lantern 3 at O8
    - blue: cat 4 at Q7, cat 1 at L6
    - green: torii lantern P6 with blossom N8, boat 1 at Q6
    - blue: cat 3 at N7
