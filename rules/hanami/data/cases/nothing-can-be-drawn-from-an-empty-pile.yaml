title: Nothing can be drawn from an empty pile
rules: [draw]
reasoning: >-
  The record names a drawn tile, but blue's pile has none.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [draw]}
piles: {blue: []}
play:
  - blue: draw at B1 drawing boat 2
expect:
  legal: false
  illegal: {step: 1, rule: draw}
