title: Rainy day cannot turn a tile on water
rules: [rainy-day, taiyaki]
reasoning: >-
  A rice 2 placed by taiyaki is a boat.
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
  A3: green rice 2 as boat
abilities: {blue: rainy-day}
play:
  - blue: rainy-day A3, rice 3 at C2
expect:
  legal: false
  illegal: {step: 1, rule: rainy-day}
