game: hanami
format: 1
title: Takoyaki and the last rice ball in east Nihon
id: hanami-v2-s5-0000-3p-late-copy
board: nihon
players: [blue, green, yellow]
to_move: green
tokens:
  T6: [lantern, rice]
  R7: [blossom]
  V7: [blossom]
  T8: [lantern]
tiles:
  D2: yellow cat 1
  C3: green cat 2
  D3: yellow rice 2
  H3: green blossom 4
  B4: blue cat 2
  C4: green draw
  E4: green rice 2
  H4: yellow blossom 3
  J4: yellow move
  C5: blue cat 1
  I5: green lantern 4
  K5: green move
  T5: blue boat 2
  E6: yellow draw
  F6: green cover over cat 1
  G6: blue rice 4
  K6: blue cat 3
  L6: blue lantern 3
  O6: blue blossom 2
  S6: yellow boat 2
  U6: yellow cat 2
  V6: blue cover over draw
  F7: blue move
  G7: yellow cat 1
  H7: yellow rice 4
  K7: blue cat 4
  M7: green lantern 2
  N7: yellow cat 4
  O7: blue blossom 3
  P7: green blossom 2
  Q7: green cat 2
  T7: green rice 3
  U7: blue cat 1
  K8: blue blossom 4
  M8: blue rice 2
  O8: yellow cat 3
  Q8: yellow copy facing R8
  R8: green cat 4
  S8: yellow blossom 4
  N9: blue boat 1
  O9: yellow lantern 3
  P9: green cat 3
  Q9: yellow blossom 2
  S9: yellow boat 3
  T9: green boat 1
  Q10: blue rice 3
hands:
  blue: [cat 2, lantern 4, copy, lantern 2, boat 3]
  green: [boat 2, blossom 3, cat 1, copy, rice 4]
  yellow: [cover, boat 1, cat 2, lantern 4, lantern 2]
piles:
  blue: []
  green: [lantern 3, boat 3]
  yellow: [rice 3]
collected:
  blue: {blossom: 3, lantern: 3, rice: 2}
  green: {blossom: 2, lantern: 2, rice: 3}
  yellow: {blossom: 3, lantern: 3, rice: 2}
ties: [rice, rice]
abilities: {blue: bicycle, green: takoyaki, yellow: rainy-day}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: medium
themes: [copy, late-copy, boats, two-parks, fill-ties, forced-tie]
solution: copy at U8 facing V8, boat 2 at V8
idea: 'Copy the boat 2 that you play this turn to tie the blossom at V7 and the lantern at T8: the ties end the game while you lead.'
explanation:
  - If the game ended now, you would win, with the lead in rice. Two more ties will end it.
  - The boat 2 at V8 adds 2 at V7, and gives the copy its target. The copy at U8 faces your boat 2 at V8, and gives you 2 for every type. That also fills the last gap at V7 and T8. Without the boat 2, blue would take the blossom at V7, 4 to 0.
  - The blossom at V7 is tied, 4 all, which fills a tie space. Had blue taken it, blue would lead in blossoms. The lantern at T8 is tied, 3 all, which ends the game. Had yellow taken it, yellow would lead in lanterns. At the end you lead in rice, so you win by 1 point to 0.
figures:
  header: [Token, Before, After, Goes to]
  rows:
    - [blossom at V7, 'you 0, blue 4', 'you 4, blue 4', tied]
    - [lantern at T8, 'you 1, yellow 3', 'you 3, yellow 3', tied]
tries:
  - move: copy at S7 facing S6
    reason: Yellow takes the lantern at T6, 4 to 3, so yellow leads in lanterns. Clearing the rice ends the game, and yellow wins the tie-break on other tokens, 5 to 4.
  - move: takoyaki blossom for rice, blossom 3 at S7
    reason: Yellow takes the lantern and rice at T6. Letting yellow have the last rice ends the game, but yellow takes the lead in lanterns. The points are level, and yellow wins the tie-break on other tokens, 6 to 4.
  - move: blossom 3 at S7
    reason: Letting yellow have the last rice ends the game, but yellow takes the lead in lanterns, and yellow draws level with you in rice, so yellow wins by 1 point to 0.
hints:
  - Score the game as it stands, and see what you can afford to lose. Then ask where you could make the strengths equal.
  - 'Tie the blossom at V7 and the lantern at T8: the ties end the game while you lead.'
  - Begin with the copy tile at U8, facing V8.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green, yellow]
  to_move: green
  tokens:
    C2: [rice]
    B3: [lantern]
    E3: [blossom]
    D4: [rice]
    G4: [blossom]
    I4: [rice]
    B5: [lantern]
    F5: [rice]
    J5: [lantern]
    L5: [blossom]
    V5: [lantern]
    H6: [rice]
    N6: [lantern]
    P6: [blossom]
    T6: [lantern, rice]
    E7: [blossom]
    J7: [blossom]
    L7: [lantern, rice]
    R7: [blossom]
    V7: [blossom]
    G8: [lantern]
    N8: [blossom]
    P8: [blossom, lantern, rice]
    T8: [lantern]
    R9: [rice]
    P10: [rice]
  tiles: {}
  hands:
    blue: [cat 2, boat 1, move, lantern 3, cat 1]
    green: [rice 2, cat 1, move, cover, blossom 2]
    yellow: [rice 2, move, cat 1, blossom 3, cat 1]
  piles:
    blue: [cat 4, draw, rice 4, blossom 4, cover, rice 2, blossom 2, cat 1, cat 3, boat 2, blossom 3, rice 3, cat 2, lantern 4, copy, lantern 2, boat 3]
    green: [cat 2, lantern 4, blossom 4, draw, lantern 2, cat 4, boat 1, cat 3, cat 2, rice 3, boat 2, blossom 3, cat 1, copy, rice 4, lantern 3, boat 3]
    yellow: [boat 3, rice 4, cat 3, draw, blossom 2, boat 2, copy, cat 4, lantern 3, blossom 4, cat 2, cover, boat 1, cat 2, lantern 4, lantern 2, rice 3]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
    yellow: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: bicycle, green: takoyaki, yellow: rainy-day}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - green: rice 2 at K5, cat 1 at F6
    - yellow: rice 2 at J4
    - blue: cat 2 at F7, boat 1 at N9
    - green: move K5 to E4, cover at F6
    - yellow: move J4 to D3, cat 1 at D2
    - blue: move F7 to B4
    - green: blossom 2 at P7
    - yellow: blossom 3 at H4, cat 1 at G7, boat 3 at S9
    - blue: lantern 3 at L6, cat 1 at C5
    - green: cat 2 at C3
    - yellow: rice 4 at H7
    - blue: cat 4 at K7, draw at V6
    - green: lantern 4 at I5
    - yellow: cat 3 at O8, draw at E6
    - blue: rice 4 at G6
    - green: blossom 4 at H3, draw at C4
    - yellow: blossom 2 at Q9, boat 2 at S6
    - blue: blossom 4 at K8, cover at V6
    - green: lantern 2 at M7
    - yellow: copy at Q8 facing R8
    - blue: rice 2 at M8
    - green: cat 4 at R8, boat 1 at T9
    - yellow: cat 4 at N7
    - blue: blossom 2 at O6, cat 1 at U7
    - green: cat 3 at P9
    - yellow: lantern 3 at O9
    - blue: cat 3 at K6, boat 2 at T5
    - green: cat 2 at Q7
    - yellow: blossom 4 at S8
    - blue: blossom 3 at O7
    - green: rice 3 at T7
    - yellow: cat 2 at U6
    - blue: rice 3 at Q10
