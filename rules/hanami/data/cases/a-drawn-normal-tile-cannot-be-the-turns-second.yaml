title: A drawn normal tile cannot be the turn's second
rules: [draw, one-normal]
reasoning: >-
  Drawing gives a tile, not another placement.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [draw, rice 2]}
piles: {blue: [rice 4]}
play:
  - blue: rice 2 at A2, draw at B1, rice 4 at C2
expect:
  legal: false
  illegal: {step: 1, rule: one-normal}
