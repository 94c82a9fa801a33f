title: A face-down tile still blocks its space
rules: [empty, rainy-day]
reasoning: >-
  Turning a tile over takes away its strength, not its place.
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
  A2: green rice 2 face down
play:
  - blue: rice 3 at A2
expect:
  legal: false
  illegal: {step: 1, rule: empty}
