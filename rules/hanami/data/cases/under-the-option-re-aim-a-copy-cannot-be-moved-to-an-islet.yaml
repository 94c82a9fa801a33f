title: Under the option re-aim, a copy cannot be moved to an islet
rules: [must-place, move, copy-aim]
reasoning: >-
  A moved copy must face a space, and the only empty land has no neighbour. So blue may pass.
game: hanami
board:
  map: |
    . 1 - - .
players: [blue, green]
partial: true
tiles:
  A1: blue copy facing B1
hands: {blue: [move]}
piles: {blue: []}
play:
  - blue: pass
expect:
  legal: true
  over: false
  position:
    passes: 1
