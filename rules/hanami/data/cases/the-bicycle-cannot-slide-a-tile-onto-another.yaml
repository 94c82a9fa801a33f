title: The bicycle cannot slide a tile onto another
rules: [bicycle]
reasoning: >-
  B1 is adjacent land, but it is not empty.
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
  B1: blue rice 2
abilities: {blue: bicycle}
play:
  - blue: bicycle A2 to B1, rice 3 at C2
expect:
  legal: false
  illegal: {step: 1, rule: bicycle}
