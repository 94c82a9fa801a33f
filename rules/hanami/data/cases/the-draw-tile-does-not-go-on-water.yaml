title: The draw tile does not go on water
rules: [terrain]
reasoning: >-
  It is fast, but it is no boat.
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
  - blue: draw at A3
expect:
  legal: false
  illegal: {step: 1, rule: terrain}
