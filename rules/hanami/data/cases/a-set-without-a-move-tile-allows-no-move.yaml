title: A set without a move tile allows no move
rules: [hand, move]
reasoning: >-
  This file's set has only two rice tiles, so blue's unseen tile is not the move tile.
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
  A2: blue rice 2
tile_set: [{tile: rice 2}, {tile: rice 3}]
hands: {blue: ["?"]}
play:
  - blue: move A2 to B1
expect:
  legal: false
  illegal: {step: 1, rule: hand}
