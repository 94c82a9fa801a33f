title: Rainy day cannot turn a boat
rules: [rainy-day]
reasoning: >-
  It reaches only typed tiles on land.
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
  A3: green boat 1
play:
  - blue: rainy-day A3, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: rainy-day}
