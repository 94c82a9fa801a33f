title: The move tile blocks its space
rules: [empty, move]
reasoning: >-
  It counts for nothing, but its space is not empty.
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
  B1: blue move
play:
  - blue: rice 3 at B1
expect:
  legal: false
  illegal: {step: 1, rule: empty}
