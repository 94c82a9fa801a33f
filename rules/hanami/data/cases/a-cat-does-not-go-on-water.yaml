title: A cat does not go on water
rules: [terrain]
reasoning: >-
  A cat counts for every type, as a boat does, but it is a land tile.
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
  - blue: cat 3 at A3
expect:
  legal: false
  illegal: {step: 1, rule: terrain}
