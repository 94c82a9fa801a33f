title: The bicycle cannot slide a tile into a park
rules: [bicycle]
reasoning: >-
  It must go to empty land.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: bicycle}
tiles:
  A2: green rice 2
play:
  - blue: bicycle A2 to B2, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: bicycle}
