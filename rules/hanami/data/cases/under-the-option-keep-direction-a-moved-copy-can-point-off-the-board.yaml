title: Under the option keep-direction, a moved copy can point off the board
rules: [move, copy]
reasoning: >-
  North-east of C2 there is no space, so the copy counts for nothing and green's 4 beats the boat.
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
options: {moved_copy: keep-direction}
play:
  - blue: move A2 to C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 1}}
    ties: []
