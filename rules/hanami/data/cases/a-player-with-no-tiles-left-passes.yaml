title: A player with no tiles left passes
rules: [must-place]
reasoning: >-
  Blue has nothing to place. One pass does not end a game of two.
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
expect:
  legal: true
  over: false
  position:
    passes: 1
    to_move: green
    tokens: {B2: [rice]}
