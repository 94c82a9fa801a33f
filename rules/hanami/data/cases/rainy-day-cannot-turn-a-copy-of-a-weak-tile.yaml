title: Rainy day cannot turn a copy of a weak tile
rules: [rainy-day, copy]
reasoning: >-
  A copy counts as the faced tile only when a park is resolved. Until then it is not a typed tile.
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
  A2: green copy facing B1
  B1: green rice 2
abilities: {blue: rainy-day}
play:
  - blue: rainy-day A2, rice 3 at C2
expect:
  legal: false
  illegal: {step: 1, rule: rainy-day}
