title: A move tile with no empty land lets you pass
rules: [must-place, move]
reasoning: >-
  Blue has a tile that could be moved, but every land space is full.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tiles:
  A2: blue rice 4
  B1: green rice 2
  C2: green rice 3
hands: {blue: [move, cat 2, copy]}
piles: {blue: []}
play:
  - blue: pass
expect:
  legal: true
  over: false
  position:
    passes: 1
