title: The draw tile cannot be moved
rules: [move]
reasoning: >-
  It is fast.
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
  A2: blue draw
play:
  - blue: move A2 to B1
expect:
  legal: false
  illegal: {step: 1, rule: move}
