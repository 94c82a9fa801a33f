title: A player who holds only a boat must place it
rules: [must-place]
reasoning: >-
  A fast tile is a tile, and there is water for it.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [boat 1]}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
