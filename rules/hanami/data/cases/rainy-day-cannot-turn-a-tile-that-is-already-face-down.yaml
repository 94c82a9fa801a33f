title: Rainy day cannot turn a tile that is already face down
rules: [rainy-day]
reasoning: >-
  There is nothing left to turn.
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
  A2: green rice 2 face down
play:
  - blue: rainy-day A2, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: rainy-day}
