title: Placing a tile starts the count of passes again
rules: [stalemate]
reasoning: >-
  Blue passes twice, but green places a tile in between.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: []}
piles: {blue: []}
play:
  - blue: pass
  - green: boat 1 at A3
  - blue: pass
expect:
  legal: true
  over: false
  position:
    passes: 1
    tokens: {B2: [rice]}
