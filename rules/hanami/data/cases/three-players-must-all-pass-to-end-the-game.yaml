title: Three players must all pass to end the game
rules: [stalemate]
reasoning: >-
  Two passes in a row are not enough in a game of three.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
tokens: {B2: [rice]}
hands: {blue: [], green: []}
piles: {blue: [], green: []}
play:
  - blue: pass
  - green: pass
expect:
  legal: true
  over: false
  position:
    passes: 2
    tokens: {B2: [rice]}
