title: Rainy day cannot turn the move tile
rules: [rainy-day]
reasoning: >-
  Its strength is below 2, but it is not a typed tile.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: rainy-day}
tiles:
  A2: green move
play:
  - blue: rainy-day A2, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: rainy-day}
