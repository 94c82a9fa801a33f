title: The bicycle cannot slide a tile into the water
rules: [bicycle]
reasoning: >-
  A3 is adjacent and empty, but it is not land.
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
  A2: green rice 4
abilities: {blue: bicycle}
play:
  - blue: bicycle A2 to A3, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: bicycle}
