title: The bicycle can slide the move tile
rules: [bicycle]
reasoning: >-
  It is a tile on land like any other.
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
  A2: green move
play:
  - blue: bicycle A2 to B1, rice 2 at A2
expect:
  legal: true
  over: false
  position:
    tiles: {B1: green move}
