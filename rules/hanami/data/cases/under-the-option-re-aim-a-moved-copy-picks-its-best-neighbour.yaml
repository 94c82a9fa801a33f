title: Under the option re-aim, a moved copy picks its best neighbour
rules: [move, copy]
reasoning: >-
  The copy pointed north-east. At C2 it turns to green's rice 4, and with the boat blue has 5
  against 4.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: blue copy facing B1
  B1: green rice 4
  A3: blue boat 1
options: {moved_copy: re-aim}
play:
  - blue: move A2 to C2 facing B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
