title: The refill does not bring a sixth tile
rules: [refill, hand]
reasoning: >-
  Blue placed one of five and draws only the cat 3.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [rice 2, rice 3, rice 4, lantern 2, lantern 3]}
piles: {blue: [cat 3, cat 4]}
play:
  - blue: rice 2 at D1
  - green: cat 2 at E1
  - blue: cat 4 at D2
expect:
  legal: false
  illegal: {step: 3, rule: hand}
