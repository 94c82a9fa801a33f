title: Rainy day needs a tile to turn
rules: [rainy-day]
reasoning: >-
  A2 is empty.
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
play:
  - blue: rainy-day A2, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: rainy-day}
