title: A face-down tile cannot be moved
rules: [move, rainy-day]
reasoning: >-
  We read a face-down tile as doing nothing but fill its space.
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
  A2: blue rice 2 face down
play:
  - blue: move A2 to B1
expect:
  legal: false
  illegal: {step: 1, rule: move}
