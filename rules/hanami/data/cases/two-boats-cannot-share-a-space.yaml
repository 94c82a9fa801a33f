title: Two boats cannot share a space
rules: [empty]
reasoning: >-
  The first boat fills A3 at once, so the second has to go elsewhere.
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
  - blue: boat 1 at A3, boat 2 at A3
expect:
  legal: false
  illegal: {step: 1, rule: empty}
