title: A copy with nothing to face lets you pass
rules: [must-place, copy-aim]
reasoning: >-
  The only empty land is an islet with no neighbour in play, so no placement of the copy is legal.
game: hanami
board:
  map: |
    . 1 - - .
players: [blue, green]
partial: true
tiles:
  A1: green rice 2
hands: {blue: [copy]}
piles: {blue: []}
play:
  - blue: pass
expect:
  legal: true
  over: false
  position:
    passes: 1
