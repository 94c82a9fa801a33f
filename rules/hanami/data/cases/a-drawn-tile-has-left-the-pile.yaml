title: A drawn tile has left the pile
rules: [draw, hand]
reasoning: >-
  The rice 4 was drawn and placed, so the refill cannot bring it again.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [draw, cat 2]}
piles: {blue: [rice 4]}
play:
  - blue: draw at C1, rice 4 at D1
  - green: cat 2 at E1
  - blue: rice 4 at D2
expect:
  legal: false
  illegal: {step: 3, rule: hand}
