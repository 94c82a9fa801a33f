game: hanami
format: 1
title: Does blue's copy take the rice?
reasoning: Legal. The game goes on.
rules: [turn-order, surrounded, strength]
board:
  map: |
    - . . . .
    . 1 . . .
    ~ . ~ ~ .
players: [blue, green]
to_move: blue
tokens:
  B2: [rice]
tiles:
  B1: green rice 3
  A2: green lantern 2
  B3: blue blossom 2
hands: {}
piles: {}
collected:
  blue: {blossom: 0, lantern: 0, rice: 0}
  green: {blossom: 0, lantern: 0, rice: 0}
ties: []
abilities: {}
passes: 0
options: {moved_copy: re-aim, same_turn_target: allowed}
partial: true
play:
  - blue: copy at C2 facing C3, boat 3 at C3, boat 1 at A3
expect:
  legal: true
  over: false
  winners: []
  position:
    to_move: green
    tokens:
      B2: []
    tiles:
      B1: green rice 3
      A2: green lantern 2
      C2: blue copy facing C3
      A3: blue boat 1
      B3: blue blossom 2
      C3: blue boat 3
    collected:
      blue: {blossom: 0, lantern: 0, rice: 1}
      green: {blossom: 0, lantern: 0, rice: 0}
