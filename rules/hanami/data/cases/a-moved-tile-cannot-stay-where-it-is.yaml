title: A moved tile cannot stay where it is
rules: [move]
reasoning: >-
  The move tile takes that space.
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
  B1: blue rice 3
play:
  - blue: move B1 to B1
expect:
  legal: false
  illegal: {step: 1, rule: move}
