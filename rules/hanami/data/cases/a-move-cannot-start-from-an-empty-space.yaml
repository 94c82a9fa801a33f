title: A move cannot start from an empty space
rules: [move]
reasoning: >-
  There is no tile at A2 for the move tile to replace.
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
  - blue: move A2 to B1
expect:
  legal: false
  illegal: {step: 1, rule: move}
