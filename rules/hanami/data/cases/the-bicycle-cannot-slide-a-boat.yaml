title: The bicycle cannot slide a boat
rules: [bicycle]
reasoning: >-
  It takes only a tile on land.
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
  A3: green boat 3
abilities: {blue: bicycle}
play:
  - blue: bicycle A3 to A2, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: bicycle}
