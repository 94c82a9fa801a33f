title: A typed tile does not go on water
rules: [terrain]
reasoning: >-
  Only boats go on water.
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
  - blue: rice 3 at A3
expect:
  legal: false
  illegal: {step: 1, rule: terrain}
