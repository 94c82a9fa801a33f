title: A player cannot be skipped
rules: [turn-order]
reasoning: >-
  Play goes clockwise, so green comes between blue and yellow.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
tokens: {B2: [rice]}
play:
  - blue: rice 2 at A2
  - yellow: rice 3 at B1
expect:
  legal: false
  illegal: {step: 2, rule: turn-order}
