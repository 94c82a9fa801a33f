title: The bicycle takes a cover along with what it covers
rules: [bicycle, cover]
reasoning: >-
  Unlike the move tile, the bicycle can slide a fast tile.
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
  A2: blue cover over lantern 2
abilities: {blue: bicycle}
play:
  - blue: bicycle A2 to B1, boat 1 at A3
expect:
  legal: true
  over: false
  position:
    tiles: {A2: null, B1: blue cover over lantern 2}
    tokens: {B2: [rice]}
