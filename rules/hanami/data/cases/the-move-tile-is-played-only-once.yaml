title: The move tile is played only once
rules: [hand, move]
reasoning: >-
  It stays on the space that it took, and does not come back to the hand.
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
  B1: blue rice 3
hands: {blue: [move, rice 2]}
play:
  - blue: move B1 to D1
  - green: cat 2 at E1
  - blue: move D1 to D2
expect:
  legal: false
  illegal: {step: 3, rule: hand}
