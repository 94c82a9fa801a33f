title: Under the option keep-direction, a copy can be moved to an islet
rules: [must-place, move]
reasoning: >-
  It may point off the board, so blue has a legal move and cannot pass.
game: hanami
board:
  map: |
    . 1 - - .
players: [blue, green]
partial: true
tiles:
  A1: blue copy facing B1
hands: {blue: [move]}
options: {moved_copy: keep-direction}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
