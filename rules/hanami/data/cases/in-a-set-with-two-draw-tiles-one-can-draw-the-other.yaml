title: In a set with two draw tiles one can draw the other
rules: [draw]
reasoning: >-
  This file has a tile set of its own. One draw tile is in the hand, so the other is in the pile.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tile_set: [{tile: draw, strength: 1, fast: true, count: 2}]
hands: {blue: [draw]}
play:
  - blue: draw at B1 drawing draw
expect:
  legal: true
  over: false
  position:
    hands: {blue: [draw]}
    tokens: {B2: [rice]}
