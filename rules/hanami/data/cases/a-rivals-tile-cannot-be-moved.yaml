title: A rival's tile cannot be moved
rules: [move]
reasoning: >-
  The move tile takes only one of its owner's tiles.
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
  A2: green rice 3
play:
  - blue: move A2 to B1
expect:
  legal: false
  illegal: {step: 1, rule: move}
