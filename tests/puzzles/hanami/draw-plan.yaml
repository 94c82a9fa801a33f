game: hanami
format: 1
title: A draw tile on the wrong space fails in two ways
board: nihon
players: [blue, green]
to_move: blue
tokens:
  R7: [lantern]
  P8: [blossom, lantern, rice]
  R9: [lantern]
  P10: [rice]
tiles:
  H3: green cat 1
  H4: blue blossom 3
  J4: green cover over draw
  I5: blue cat 2
  K5: green rice 4
  K6: blue cover over cat 1
  L6: green rice 2
  O6: blue blossom 2
  R6: green boat 1
  U6: blue rice 4
  V6: green copy facing U6
  K7: green blossom 3
  M7: blue lantern 2
  N7: blue lantern 3
  O7: blue cat 1
  P7: blue blossom 4
  Q7: green cat 2
  S7: green cat 4
  T7: blue lantern 4
  U7: blue cat 2
  K8: blue rice 3
  M8: green move
  O8: green lantern 3
  Q8: blue rice 2
  S8: green lantern 2
  U8: green cat 3
  O9: green blossom 4
  Q9: green cat 2
  O10: green boat 2
  Q10: blue copy facing Q9
  R10: green boat 3
hands:
  blue: [draw, boat 3, boat 2, boat 1, move]
  green: [cat 1, rice 3, lantern 4, blossom 2]
piles:
  blue: [cat 3, cat 4]
  green: []
collected:
  blue: {blossom: 3, lantern: 1, rice: 2}
  green: {blossom: 3, lantern: 1, rice: 3}
ties: [lantern, lantern]
abilities: {blue: rainy-day, green: takoyaki}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: false
