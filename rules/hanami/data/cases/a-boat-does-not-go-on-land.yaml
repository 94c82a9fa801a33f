title: A boat does not go on land
rules: [terrain]
reasoning: >-
  Boats go only on water, and A2 is land.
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
  - blue: boat 2 at A2
expect:
  legal: false
  illegal: {step: 1, rule: terrain}
