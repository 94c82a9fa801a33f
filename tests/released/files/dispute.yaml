game: hanami
title: Does blue's copy take the rice?
board:
  map: |
    - . . . .
    . 1 . . .
    ~ . ~ ~ .
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  B1: green rice 3
  A2: green lantern 2
  B3: blue blossom 2
play:
  - blue: copy at C2 facing C3, boat 3 at C3, boat 1 at A3
