title: The draw tile can be placed when the pile is empty
rules: [draw]
reasoning: >-
  It draws nothing, and is placed like any fast tile.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [draw, rice 2]}
piles: {blue: []}
play:
  - blue: draw at A2
expect:
  legal: true
  over: false
  position:
    hands: {blue: [rice 2]}
    tiles: {A2: blue draw}
    tokens: {B2: [rice]}
