title: A move tile with only fast tiles to move lets you pass
rules: [must-place, move]
reasoning: >-
  Blue's only tile on the board is fast, so the move tile cannot be placed.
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
  B1: blue cat 1
hands: {blue: [move]}
play:
  - blue: pass
expect:
  legal: true
  over: false
  position:
    passes: 1
