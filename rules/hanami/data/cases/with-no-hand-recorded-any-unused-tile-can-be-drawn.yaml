title: With no hand recorded any unused tile can be drawn
rules: [draw]
reasoning: >-
  The record does not show what blue holds, so its list of the pile has no effect either.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
piles: {blue: []}
play:
  - blue: draw at B1 drawing rice 4
expect:
  legal: true
  over: false
  position:
    tiles: {B1: blue draw}
    tokens: {B2: [rice]}
