game: hanami
format: 1
board: nihon
players: [blue, green]
to_move: green
tokens:
  J5: [rice]
  L5: [lantern]
  L7: [lantern, rice]
  N8: [blossom]
tiles:
  H3: green draw
  H4: blue move
  J4: blue copy facing K5
  I5: green cat 2
  K5: green rice 4
  I6: blue boat 1
  J6: blue boat 2
  L6: green rice 2
  O6: green lantern 4
  U6: green copy facing V6
  V6: green lantern 2
  W6: green boat 1
  K7: blue rice 4
  M7: blue cat 4
  N7: blue cat 1
  O7: green blossom 3
  P7: blue lantern 2
  Q7: green move
  S7: green blossom 2
  T7: blue cover over draw
  U7: green cat 1
  K8: blue rice 3
  O8: blue blossom 3
  Q8: green cover over cat 1
  R8: blue lantern 4
  S8: blue blossom 4
  U8: green lantern 3
  M9: blue boat 3
  O9: green cat 2
  P9: blue lantern 3
  Q9: blue cat 1
  Q10: blue cat 2
hands:
  blue: [blossom 2, cat 2, rice 2, cat 3]
  green: [cat 3, boat 2, cat 4, rice 3, blossom 4]
piles:
  blue: []
  green: [boat 3]
collected:
  blue: {blossom: 1, lantern: 3, rice: 2}
  green: {blossom: 4, lantern: 0, rice: 3}
ties: [blossom, lantern, lantern]
abilities: {blue: torii}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
solution: rice 3 at K6
