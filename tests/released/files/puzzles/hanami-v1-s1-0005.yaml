game: hanami
format: 1
title: A late frost along the canal
id: hanami-v1-s1-0005
board: nihon
players: [blue, green]
to_move: green
tokens:
  G4: [rice]
  I4: [rice]
  J5: [blossom]
  L5: [blossom]
  L7: [lantern, rice]
tiles:
  H4: blue cat 2
  M5: green boat 2
  U5: blue boat 3
  I6: green boat 3
  K6: blue cat 3
  M6: blue boat 1
  O6: green cover over cat 1
  U6: green lantern 3
  V6: blue rice 3
  K7: green cat 1
  M7: blue cover over draw
  N7: green rice 2
  O7: green lantern 2
  P7: green cat 2
  Q7: green copy facing P7
  S7: green cat 3
  T7: blue lantern 2
  U7: green cat 2
  K8: blue cat 4
  M8: blue cat 2
  O8: blue lantern 4
  Q8: blue rice 4
  R8: blue move
  S8: green blossom 2
  U8: green rice 3
  N9: blue boat 2
  O9: blue blossom 2
  P9: blue lantern 3
  Q9: blue cat 1
  Q10: green move
hands:
  blue: [rice 2, copy, blossom 4, blossom 3, cat 1]
  green: [blossom 3, blossom 4, boat 1, draw, lantern 4]
piles:
  blue: []
  green: [cat 4, rice 4]
collected:
  blue: {blossom: 1, lantern: 4, rice: 1}
  green: {blossom: 4, lantern: 1, rice: 2}
ties: [rice, lantern]
abilities: {blue: taiyaki, green: akkorokamui}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
difficulty: hard
themes: [two-parks, empty-type, gift, draw-plan]
solution:
  actions: [draw at L6]
  then:
    cat 4: [cat 4 at H3]
    rice 4: [rice 4 at H3]
tries:
  - move: blossom 4 at L6
    reason: Blue takes the lantern at L7 (9 to 1) and the rice at L7 (9 to 1). The game ends. You lead in blossom, blue leads in lantern, and nobody leads in rice, so blue wins the second tie-break, on all tokens, 8 to 7.
  - move: draw at L6, blossom 3 at H3
    reason: Blue takes the rice at G4 (2 to 0), the lantern at L7 (9 to 2) and the rice at L7 (9 to 2). The game ends. You lead in blossom, and blue leads in lantern and rice, so blue wins by 2 points to 1.
  - move: draw at H3
    reason: Whatever the draw brings, nothing wins after draw at H3. Say that you draw the cat 4, and play cat 4 at L6. Blue takes the rice at G4 (2 to 1), the lantern at L7 (9 to 5) and the rice at L7 (9 to 5). The game ends. You lead in blossom, and blue leads in lantern and rice, so blue wins by 2 points to 1.
hints:
  - You are ahead already. How can the game end without costing you the lead? You need not take every token yourself.
  - The turn surrounds G4 and L7, and then no lantern is left in the parks.
  - Place the draw tile before your other tiles, with an answer ready for every draw.
proof_game:
  game: hanami
  format: 1
  board: nihon
  players: [blue, green]
  to_move: blue
  tokens:
    G4: [rice]
    I4: [rice]
    J5: [blossom]
    L5: [blossom]
    V5: [lantern]
    N6: [rice]
    P6: [blossom]
    T6: [blossom, lantern]
    J7: [lantern]
    L7: [lantern, rice]
    R7: [blossom]
    V7: [rice]
    N8: [lantern]
    P8: [blossom, lantern, rice]
    T8: [blossom]
    R9: [lantern]
    P10: [rice]
  tiles: {}
  hands:
    blue: [lantern 3, draw, cat 3, cover, move]
    green: [rice 3, move, cat 3, cat 1, copy]
  piles:
    blue: [lantern 4, cat 1, rice 4, lantern 2, blossom 2, boat 1, rice 3, cat 4, boat 2, cat 2, boat 3, cat 2, rice 2, copy, blossom 4, blossom 3, cat 1]
    green: [lantern 2, cover, cat 1, cat 2, rice 2, boat 2, blossom 2, cat 2, boat 3, lantern 3, blossom 3, blossom 4, boat 1, draw, lantern 4, cat 4, rice 4]
  collected:
    blue: {blossom: 0, lantern: 0, rice: 0}
    green: {blossom: 0, lantern: 0, rice: 0}
  ties: []
  abilities: {blue: taiyaki, green: akkorokamui}
  passes: 0
  options: {moved_copy: re-aim, same_turn_target: allowed}
  partial: false
  play:
    - blue: lantern 3 at R8, draw at M7
    - green: rice 3 at Q10
    - blue: cat 3 at K6, cover at M7
    - green: move Q10 to U8
    - blue: move R8 to P9
    - green: cat 3 at S7, cat 1 at O6
    - blue: lantern 4 at O8, cat 1 at Q9
    - green: copy at Q7 facing P7
    - blue: rice 4 at Q8
    - green: lantern 2 at O7, cover at O6, cat 1 at K7
    - blue: lantern 2 at T7
    - green: cat 2 at P7
    - blue: blossom 2 at O9, boat 1 at M6
    - green: rice 2 at N7, boat 2 at M5
    - blue: rice 3 at V6
    - green: blossom 2 at S8
    - blue: cat 4 at K8, boat 2 at N9
    - green: cat 2 at U7, boat 3 at I6
    - blue: cat 2 at M8, boat 3 at U5
    - green: lantern 3 at U6
    - blue: cat 2 at H4
