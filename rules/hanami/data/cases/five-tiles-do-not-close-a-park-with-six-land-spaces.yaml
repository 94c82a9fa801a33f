title: Five tiles do not close a park with six land spaces
rules: [surrounded]
reasoning: >-
  A2, to the north-west, is still empty.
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
  B1: blue rice 4
  C2: blue rice 3
  C3: green rice 2
  B3: green cat 2
play:
  - blue: cat 4 at A3
expect:
  legal: true
  over: false
  position:
    tokens: {B2: [rice]}
