title: A boat cannot be moved ashore
rules: [move]
reasoning: >-
  Boats are fast.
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
  A3: blue boat 3
play:
  - blue: move A3 to B1
expect:
  legal: false
  illegal: {step: 1, rule: move}
