title: An inland park needs all six neighbours
rules: [surrounded]
reasoning: >-
  Five tiles are not enough when all six spaces are land.
game: hanami
board:
  map: |
    - . -
    . 1 .
    . . .
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: blue rice 2
  B1: blue rice 3
  C2: green rice 2
  C3: green rice 3
play:
  - blue: rice 4 at B3
expect:
  legal: true
  over: false
  position:
    tokens: {B2: [rice]}
