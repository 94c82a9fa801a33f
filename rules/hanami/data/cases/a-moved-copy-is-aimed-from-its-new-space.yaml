title: A moved copy is aimed from its new space
rules: [move, copy]
reasoning: >-
  B1 is next to C2, though not to E1. The copy is then worth 3, and blue has 3 + 1 against 3.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  E1: blue copy facing E2
  B1: green rice 3
  A2: green lantern 2
play:
  - blue: move E1 to C2 facing B1, boat 1 at A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
