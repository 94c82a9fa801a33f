title: A fast cat does not go on water
rules: [terrain]
reasoning: >-
  It is fast and counts for every type, as a boat does, but it is a land tile.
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
  - blue: cat 1 at A3
expect:
  legal: false
  illegal: {step: 1, rule: terrain}
