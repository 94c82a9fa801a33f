title: The drawn tile is the top one
rules: [draw]
reasoning: >-
  The record says that the boat was drawn, but the cat lies on top of it.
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
piles: {blue: [cat 4, boat 2]}
play:
  - blue: draw at B1 drawing boat 2
expect:
  legal: false
  illegal: {step: 1, rule: draw}
