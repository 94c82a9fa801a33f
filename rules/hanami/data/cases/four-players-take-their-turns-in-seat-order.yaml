title: Four players take their turns in seat order
rules: [turn-order]
reasoning: >-
  Each plays once, and then it is blue's turn again. A turn of one fast tile is a turn like any
  other.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green, yellow, red]
partial: true
tokens: {B2: [rice]}
play:
  - blue: cat 1 at C1
  - green: rice 2 at D1
  - yellow: rice 2 at E1
  - red: rice 2 at D2
  - blue: rice 2 at E2
expect:
  legal: true
  over: false
  position:
    to_move: green
