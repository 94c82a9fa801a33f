title: A cover cannot go on a rival's boat
rules: [cover]
reasoning: >-
  The tile under a cover must be your own, on water as on land.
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
  A3: green boat 3
  B3: blue boat 1
play:
  - blue: cover at A3
expect:
  legal: false
  illegal: {step: 1, rule: cover}
