title: A tile that is on the board cannot be drawn
rules: [draw]
reasoning: >-
  The order of the pile is unknown, but blue's only rice 4 is already at A2.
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
  A2: blue rice 4
hands: {blue: [draw]}
play:
  - blue: draw at B1 drawing rice 4
expect:
  legal: false
  illegal: {step: 1, rule: draw}
