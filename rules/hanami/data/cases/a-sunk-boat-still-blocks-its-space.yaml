title: A sunk boat still blocks its space
rules: [akkorokamui, empty]
reasoning: >-
  It is turned over, and not removed.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: akkorokamui}
tiles:
  A3: green boat 3
play:
  - blue: akkorokamui A3, boat 1 at A3
expect:
  legal: false
  illegal: {step: 1, rule: empty}
