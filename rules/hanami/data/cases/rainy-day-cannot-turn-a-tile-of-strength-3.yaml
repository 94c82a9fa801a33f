title: Rainy day cannot turn a tile of strength 3
rules: [rainy-day]
reasoning: >-
  Its limit is 2.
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
  A2: green rice 3
abilities: {blue: rainy-day}
play:
  - blue: rainy-day A2, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: rainy-day}
