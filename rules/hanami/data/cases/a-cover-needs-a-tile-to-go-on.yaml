title: A cover needs a tile to go on
rules: [cover]
reasoning: >-
  It cannot be placed on empty land as if it were a plain cat.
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
  A2: blue rice 2
play:
  - blue: cover at B1
expect:
  legal: false
  illegal: {step: 1, rule: cover}
