title: A tile that needs no facing can be moved to an islet
rules: [must-place, move]
reasoning: >-
  A rice tile needs no neighbour, so blue has a legal move and cannot pass.
game: hanami
board:
  map: |
    . 1 - - .
players: [blue, green]
partial: true
tiles:
  A1: blue rice 2
hands: {blue: [move]}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
