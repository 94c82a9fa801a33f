title: Only a copy is moved with a facing
rules: [move]
reasoning: >-
  A rice tile has no arrow to point.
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
  - blue: move A2 to B1 facing C2
expect:
  legal: false
  illegal: {step: 1, rule: move}
