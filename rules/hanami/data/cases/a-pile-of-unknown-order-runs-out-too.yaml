title: A pile of unknown order runs out too
rules: [refill]
reasoning: >-
  This file has a set of two tiles. Blue holds both, so there is nothing to draw.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tile_set: [{tile: rice 2}, {tile: rice 3}]
hands: {blue: [rice 2, "?"]}
play:
  - blue: rice 2 at A2
expect:
  legal: true
  over: false
  position:
    hands: {blue: ["?"]}
    tokens: {B2: [rice]}
