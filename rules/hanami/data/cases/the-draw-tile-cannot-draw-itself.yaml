title: The draw tile cannot draw itself
rules: [draw]
reasoning: >-
  The set has one draw tile, and blue has just placed it.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
play:
  - blue: draw at B1 drawing draw
expect:
  legal: false
  illegal: {step: 1, rule: draw}
